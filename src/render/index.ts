export type { PrintOptions } from "./print/book.js";
export { printSvg } from "./print/svg.js";
export { type RenderedReport, type Report, renderReport } from "./report.js";
export { type ComparisonReportOptions, comparisonReport } from "./searches/comparison.js";
export { type DrawStepOptions, drawStep, positionAfter } from "./step.js";
export { drawBackbone } from "./transition/backbone.js";
export { sweepReport } from "./transition/sweep-report.js";
export { walkthroughReport } from "./walkthrough.js";
