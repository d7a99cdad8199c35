import * as v from 'valibot';
import { head, type Procedure, refuse } from '../../../engine/action.ts';
import { whole } from '../../../engine/schema.ts';
import { search } from '../../../engine/search.ts';
import { counted, listed, numberText } from '../../../engine/words.ts';
import { ifD100 } from '../../../games/d100/body.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { type RuneOffer, type SpellOffer, type SpellOffers, SpellPicks } from '../../../sorcerer/sheet/starting.ts';
import { MEANINGS } from '../meanings.ts';
import { type Spell, withSkills } from '../state.ts';
import { chanceOf } from './chance.ts';
import { readDraft } from './draft.ts';
import { glyphs, libraryOf, wordsFor } from './library.ts';
import { speciesName } from './runes.ts';
import { firstSkill, runeSkill, spellSkill, withSpellSkill } from './skills.ts';
import { lacksSpecies, nameTheSpecies } from './species.ts';

const GROUPS = { manipulation: 'How you push a spell', empowering: 'What it does', form: 'What it acts on' };

export const runeOffers = (sorcerer: Sorcerer | null): RuneOffer[] =>
  [...libraryOf(sorcerer).runes.values()].map((rune) => ({
    ...rune,
    group: GROUPS[rune.kind],
    means: MEANINGS[rune.id],
    skill: sorcerer ? runeSkill(sorcerer, rune.id) : 0,
  }));

/** The spell as it would be once learnt. */
export function spellOffer(sorcerer: Sorcerer, spell: Spell, skill: number): SpellOffer[] {
  const { id, name, summary, species } = spell;
  const learnt = withSkills(sorcerer, { spells: [{ spell: id, species: species ?? '', skill }] });
  const draft = readDraft(learnt, spell, {});
  return draft.castings.map((casting) => {
    const chance = chanceOf(learnt, draft, casting);
    return {
      id,
      name,
      species,
      says: chance.missing.length ? `${summary} You lack ${listed(chance.missing)}, which counts as 0.` : summary,
      runes: glyphs(sorcerer, spell.runes),
      chance: `${numberText(chance.sum.total)}%`,
    };
  });
}

/** What is still to be learnt: first those whose runes the sorcerer has, and of those the likeliest. */
export function spellOffers(
  anyone: Sorcerer | null,
  { wanted, limit, skill: given }: { wanted: string; limit: number; skill: number | null },
): SpellOffers | null {
  const sorcerer = ifD100(anyone);
  if (!sorcerer) return null;
  const skill = given ?? firstSkill(sorcerer);
  const ease = ({ runes, difficulty }: Spell): number =>
    (Math.min(...runes.map((id) => runeSkill(sorcerer, id)), 9999) || -9999) - difficulty;
  let found = [...libraryOf(sorcerer).spells.values()]
    .filter(({ id, species }) => species !== undefined || !spellSkill(sorcerer, id, ''))
    .sort((a, b) => ease(b) - ease(a));
  if (wanted.trim())
    found = search(found, wanted, (spell) => `${spell.name} ${wordsFor(sorcerer, spell, spell.runes)}`);
  const spells = found.slice(0, limit).flatMap((spell) => spellOffer(sorcerer, spell, skill));
  return { usual: firstSkill(sorcerer), spells, more: found.length - spells.length };
}

export const learnSpells = action(
  v.strictObject({ picks: SpellPicks, skill: v.nullable(whole(1, 9999)) }),
  function* (sorcerer, { picks, skill }): Procedure<Sorcerer> {
    let now = sorcerer;
    for (const pick of picks) {
      const spell = libraryOf(sorcerer).spells.get(pick.id) ?? (yield* refuse('That spell is not in the book.'));
      const species = speciesName(pick.species) || (spell.species ?? '');
      if (lacksSpecies(spell, species)) return yield* refuse(nameTheSpecies(spell));
      if (spellSkill(now, spell.id, species)) return yield* refuse(`You already know ${spell.name}.`);
      now = withSpellSkill(now, { spell: spell.id, species, skill: skill ?? firstSkill(sorcerer) });
    }
    yield head({ title: `Add ${counted(picks.length, 'spell')}` });
    return now;
  },
);
