export type { SkillsView } from './rules/sheet.ts';
