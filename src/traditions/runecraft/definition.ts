export type { InscribeView } from './rules/inscribe.ts';
export type { PhraseView } from './rules/phrase.ts';
export type { SkillsView } from './rules/sheet.ts';
