import type { Spell } from '../../state.ts';
import { BEAST_SPELLS } from './beast.ts';
import { ELEMENT_SPELLS } from './elements.ts';
import { FIRE_SPELLS } from './fire.ts';
import { SPIRIT_SPELLS } from './spirit.ts';

/** The figures are Ken McKinney's, from Rune-Based Sorcery (1991). The summaries are ours. */
export const SPELLS: readonly Spell[] = [...BEAST_SPELLS, ...FIRE_SPELLS, ...ELEMENT_SPELLS, ...SPIRIT_SPELLS];
