import * as v from 'valibot';
import { head, type Procedure, refuse } from '../../../engine/action.ts';
import { whole } from '../../../engine/schema.ts';
import { counted, sameName, slug } from '../../../engine/words.ts';
import { ifD100 } from '../../../games/d100/body.ts';
import { putItem } from '../../../sorcerer/model/named.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { type RuneOffer, type SpellOffers, SpellPicks } from '../../../sorcerer/sheet/starting.ts';
import { MEANINGS } from '../meanings.ts';
import { type FormalSpell, SPELLS } from '../state.ts';
import { castables } from './castables.ts';
import { EXAMPLES } from './examples.ts';
import { formulation } from './reckoning.ts';
import { skillIn } from './rune-skills.ts';
import { runesOf } from './runes.ts';
import { readSentence } from './sentence.ts';

export const runeOffers = (sorcerer: Sorcerer | null): RuneOffer[] =>
  runesOf(sorcerer).map((rune) => ({
    ...rune,
    group: `${rune.kind}s`,
    means: MEANINGS[rune.id],
    skill: sorcerer && ifD100(sorcerer) ? skillIn(sorcerer, rune.id) : 0,
  }));

/** The text's examples as Spells. Nobody can learn one without all of its runes, which also give its first skill. */
const learnable = (sorcerer: Sorcerer, skill: number | null): Omit<FormalSpell, 'id'>[] =>
  EXAMPLES.filter(({ name }) => !SPELLS.of(sorcerer).some((known) => sameName(known.name, name))).flatMap(
    ({ name, says, ways }) =>
      ways
        .map(({ runes = '' }) => formulation(sorcerer, readSentence(sorcerer, { runes })))
        .filter(({ missing }) => !missing.length)
        .slice(0, 1)
        .map((formal) => ({ name, says, runes: formal.runes, params: formal.setting, skill: skill ?? formal.skill })),
  );

export function spellOffers(anyone: Sorcerer | null, { skill }: { skill: number | null }): SpellOffers | null {
  const sorcerer = ifD100(anyone);
  if (!sorcerer) return null;
  const spells = learnable(sorcerer, skill).map((spell) => ({ ...spell, id: slug(spell.name) }));
  const rows = castables(SPELLS.set(sorcerer, spells));
  return {
    spells: spells.map(({ id, name, says }, n) => {
      const { runes = [], chance = '' } = rows[n]?.line() ?? {};
      return { id, name, says, runes, chance };
    }),
  };
}

export const learnSpells = action(
  v.strictObject({ picks: SpellPicks, skill: v.nullable(whole(1, 9999)) }),
  function* (sorcerer, { picks, skill }): Procedure<Sorcerer> {
    const spells = learnable(sorcerer, skill).filter(({ name }) => picks.some(({ id }) => id === slug(name)));
    if (!spells.length) return yield* refuse('You know those already, or lack their runes.');
    yield head({ title: `Add ${counted(spells.length, 'Spell')}` });
    return spells.reduce((now, spell) => putItem(now, SPELLS, spell)[0], sorcerer);
  },
);
