import type { Tradition } from '../../../sorcerer/tradition.ts';
import { adopted, shared } from '../state.ts';
import { abort, cast } from './cast.ts';
import { preview } from './preview.ts';
import { figures, memorise, saveSpell, setTraits, skills, skillsInUse, train } from './sheet.ts';
import { analyse, useSorcery } from './sorcery.ts';
import { hitStaff, strike } from './staff.ts';

/** A New Sorcery, by Clint Staples. */
export const grimoire = {
  actions: { cast, abort, memorise, strike, hitStaff, useSorcery, analyse, train, saveSpell, setTraits },
  views: { preview, skills },
  switches: [],
  figures,
  skillsInUse,
  shared,
  adopted,
} satisfies Tradition;
