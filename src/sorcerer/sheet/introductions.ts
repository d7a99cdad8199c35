import type { Introduction, Rulebook, Sorcerer } from '../model/sorcerer.ts';

export type Introduced = Omit<Introduction, 'apprentice'> & { apprentice: { name: string; says: string } };

/** By tradition. One that has no sample has no entry. */
export async function introductions(
  _sorcerer: Sorcerer | null,
  _given: null,
  { traditions }: Rulebook,
): Promise<Record<string, Introduced | undefined>> {
  const entries = traditions.map(async ({ id, sample }) => {
    const { introduction } = (await sample?.load()) ?? {};
    const { name, says } = introduction?.apprentice ?? {};
    return [id, introduction && { ...introduction, apprentice: { name, says } }];
  });
  return Object.fromEntries(await Promise.all(entries));
}
