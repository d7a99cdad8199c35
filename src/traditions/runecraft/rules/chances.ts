import type { PrintedRow } from '../../../sorcerer/model/descriptions.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { skillsOf } from '../state.ts';
import { activatePreview } from './activate.ts';
import { inscribePreview } from './inscribe.ts';
import { runeOf } from './runes.ts';

/** Activating a two-rune inscription, and inscribing each verb that is known with each noun. */
export function chances(sorcerer: Sorcerer): PrintedRow[] {
  const known = skillsOf(sorcerer).runes.map(({ rune }) => runeOf(sorcerer, rune));
  const [verbs = [], nouns = []] = ['verb', 'noun'].map((kind) => known.filter(({ word }) => word === kind));
  const activating = Object.entries({ me: 'your own', other: 'another’s' }).flatMap(([by, whose]) => {
    const { chance, refusals } = activatePreview(sorcerer, { runes: 'create,fire', by });
    return refusals.length
      ? []
      : { name: `Activate ${whose}`, note: 'two runes', chance: chance?.toString() ?? null, runes: [] };
  });
  const inscribing = verbs.flatMap((verb) =>
    nouns.map((noun) => {
      const { thing, chance, cost, phrase } = inscribePreview(sorcerer, {
        runes: `${verb.id},${noun.id}`,
        effect: '1',
      });
      return {
        name: `Inscribe ${thing.name}`,
        note: `${cost} at effect 1`,
        chance: chance?.toString() ?? null,
        runes: phrase,
      };
    }),
  );
  return [...activating, ...inscribing];
}
