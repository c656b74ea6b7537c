export { type RenderedReport, type Report, renderReport } from "./report.js";
