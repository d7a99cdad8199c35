export type { SentenceView } from './rules/preview.ts';
export type { SkillsView } from './rules/sheet.ts';
