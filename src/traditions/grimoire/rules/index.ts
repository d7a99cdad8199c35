import type { Rules } from '../../../sorcerer/model/sorcerer.ts';
import { skillsOf } from '../state.ts';
import { abort, cast } from './cast.ts';
import { adopted, inEffect, named, shared } from './listings.ts';
import { portrait } from './portrait.ts';
import { preview } from './preview.ts';
import { figures, memorise, saveSpell, setTraits, skills, skillsInUse, train } from './sheet.ts';
import { analyse, useSorcery } from './sorcery.ts';
import { hitStaff, strike } from './staff.ts';

export const rules = {
  ...portrait,
  actions: { cast, abort, memorise, strike, hitStaff, useSorcery, analyse, train, saveSpell, setTraits },
  views: { preview, skills },

  figures,
  skills: (sorcerer) => [{ id: 'sorcery', name: 'Sorcery', skill: skillsOf(sorcerer).sorcery }],
  skillsInUse,
  named,
  shared,
  inEffect,
  adopted,
} satisfies Rules;
