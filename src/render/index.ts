export { type RenderedReport, type Report, renderReport } from "./report.js";
export { type ComparisonReportOptions, comparisonReport } from "./searches/comparison.js";
