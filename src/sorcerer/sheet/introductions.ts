import { loaded } from '../../engine/on-demand.ts';
import type { Introduction, Rulebook, Sorcerer } from '../model/sorcerer.ts';

export type Introduced = Omit<Introduction, 'apprentice'> & { apprentice: { name: string; says: string } };

/** A tradition with no sample has no entry. */
export function introductions(
  _sorcerer: Sorcerer | null,
  _given: null,
  { traditions }: Rulebook,
): Record<string, Introduced | undefined> {
  const entries = traditions.map(({ id, rules }) => {
    const { introduction } = loaded(rules).sample ?? {};
    const { name, says } = introduction?.apprentice ?? {};
    return [id, introduction && { ...introduction, apprentice: { name, says } }];
  });
  return Object.fromEntries(entries);
}
