export { grade, type GradeOptions, type Report } from './report.ts';
