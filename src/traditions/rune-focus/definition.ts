export type { FocusView } from './rules/preview.ts';
