/** Characters in a line, a CSV row, an XML tag or a JSON record. A 100x100 grid with every candidate fits. */
export const MAX_LINE_LENGTH = 4 << 20;

/** Levels of JSON or XML. */
export const MAX_NESTING = 32;

/** Values in a JSON record, or columns in a row. */
export const MAX_VALUES = 200_000;

/** Lines of prose in a row, after which an input is taken for some other kind of text. */
export const MAX_PROSE_LINES = 10_000;
