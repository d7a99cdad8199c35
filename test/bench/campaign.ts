import { SPELLS } from '../../src/rules/traditions/law-and-chaos/book/index.ts';
import { withTim } from '../worker/table.ts';

export const SIZES = { new: 0, veteran: 1, 'ten times': 10 };

/** A backup of the samples after a long campaign: at scale 1, 100 house spells and 5,000 journal entries. */
export async function campaign(scale) {
  const phone = await withTim();
  await phone.cast('fire-bolt', 'effect=5', 30);
  const backup = JSON.parse(await phone.api.backUp());
  const [tim] = backup.shelf;
  const spells = Array.from({ length: 100 * scale }, (_, n) => {
    const model = SPELLS[(n * 7) % SPELLS.length];
    return { ...model, id: `house-${n}`, name: `${model.name} of the ${n + 1}th House` };
  });
  tim.sorcerer.book['law-and-chaos'] = { spells, runes: [] };
  const learnt = spells
    .filter((_, n) => n % 5 === 0)
    .map(({ id, species = '' }) => ({ spell: id, species, skill: 50 }));
  tim.sorcerer.sheet.practices['law-and-chaos'].spells.push(...learnt);
  // Enough MP that no cast in a run is refused.
  tim.sorcerer.sheet.body.stores.push({ id: 'store-1', name: 'Crystal', most: 999, living: false });
  tim.journal = Array.from({ length: 5000 * scale || 1 }, (_, n) => ({ ...tim.journal[0], n: n + 1 }));
  return JSON.stringify(backup);
}
