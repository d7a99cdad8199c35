export type { Dial } from './rules/dial.ts';
export type { CastingView, CastView } from './rules/preview.ts';
export type { SkillsView } from './rules/sheet.ts';
export type { Spell } from './rules/spell.ts';
export type { BookRow } from './rules/spell-book.ts';
export type { HouseRune } from './state.ts';
