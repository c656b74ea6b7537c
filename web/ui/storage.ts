// The browser's storage, which may be switched off or full.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`sudokulab.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a text, or with none removes it. False if the browser refuses. */
export function remember(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(`sudokulab.${key}`);
    else localStorage.setItem(`sudokulab.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
