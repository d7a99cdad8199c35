import { readLink } from '../../../engine/link.ts';
import type { Params, Patch } from '../../../engine/params.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { practises } from '../../../sorcerer/model/in-force.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { MEANINGS } from '../meanings.ts';
import { ID, type Spell } from '../state.ts';
import { glyphs, libraryOf } from './library.ts';
import { asKept, readMadeUp } from './made-up.ts';
import type { Rune } from './runes.ts';
import { runeSkill } from './skills.ts';
import type { BookRow } from './spell-book.ts';

const MOST_GUIDES = 8;

export interface MakingView {
  spell: Spell;
  palette: (Rune & { skill: number; picked: boolean; tap: Patch; meaning?: string })[];
  /** The book's spells that have the most of these runes, easiest first. */
  guides: BookRow[];
  alike: boolean;
  kept: boolean;
  faults: Refusal[];
}

export function makingUp(sorcerer: Sorcerer | null, params: Params): MakingView | null {
  if (!sorcerer || !practises(sorcerer, ID)) return null;
  const link = readLink(params);
  const spell = readMadeUp(sorcerer, link);
  const { spells, runes } = libraryOf(sorcerer);
  const book = [...spells.values()];
  const shared = (other: Spell): number => spell.runes.filter((id) => other.runes.includes(id)).length;
  const most = Math.max(1, ...book.map(shared));
  const nearest = book.filter((other) => shared(other) === most).sort((a, b) => a.difficulty - b.difficulty);
  // Too many are thinned evenly, so that the easiest and the hardest both stay.
  const stride = Math.max(1, (nearest.length - 1) / (MOST_GUIDES - 1));
  return {
    spell,
    palette: [...runes.values()]
      .filter(({ id }) => id !== 'law')
      .map((rune) => {
        const picked = spell.runes.includes(rune.id);
        const next = picked ? spell.runes.filter((id) => id !== rune.id) : [...spell.runes, rune.id];
        const tap = { runes: next.join() || null };
        return { ...rune, picked, tap, skill: runeSkill(sorcerer, rune.id), meaning: MEANINGS[rune.id] };
      }),
    guides: nearest
      .filter((_, n) => Math.round(Math.round(n / stride) * stride) === n)
      .map(({ id, name, summary, difficulty, runes }) => ({
        id,
        name,
        summary,
        difficulty,
        runes: glyphs(sorcerer, runes),
      })),
    alike: most === spell.runes.length,
    kept: asKept(sorcerer, spell) !== spell,
    faults: link.faults,
  };
}
