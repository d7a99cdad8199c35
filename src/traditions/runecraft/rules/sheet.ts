import * as v from 'valibot';
import { head, type Procedure, refuse, say } from '../../../engine/action.ts';
import { Id } from '../../../engine/schema.ts';
import { sameName } from '../../../engine/words.ts';
import { hardTechniqueCost, Rating } from '../../../games/gurps/advancement/skill.ts';
import { ifGurps } from '../../../games/gurps/body/body.ts';
import type { Figure } from '../../../sorcerer/model/descriptions.ts';
import { editing, editList } from '../../../sorcerer/model/named.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import {
  CRAFTS,
  CraftSkill,
  houseBookOf,
  OWN_RUNES,
  OwnRune,
  Skills,
  skillsOf,
  TECHNIQUES,
  Technique,
  withRuneSkill,
  withSkills,
} from '../state.ts';
import { craftLevel, runeLevel } from './levels.ts';
import { withRunesRespelt } from './references.ts';
import { RUNES, type Rune, runeOf, runesOf } from './runes.ts';
import { POINTS_A_RANK, prerequisites, RANKS, symbolDrawingOf, techniqueSkill } from './runesmith.ts';

export const setRune = action(
  v.strictObject({ rune: Id, rating: v.nullable(Rating) }),
  function* (sorcerer, { rune, rating }): Procedure<Sorcerer> {
    const { name } =
      runesOf(sorcerer).find(({ id }) => id === rune) ?? (yield* refuse('That rune is not in the book.'));
    yield head({ title: `Edit ${name}`, figure: `${name} rune` });
    const { runes, runeMaster } = skillsOf(sorcerer);
    if (!rating || runes.length || runeMaster) return withRuneSkill(sorcerer, rune, rating);
    yield say('Only a Rune Master can use a rune, so that is now ticked.');
    return withRuneSkill(withSkills(sorcerer, { runeMaster: true }), rune, rating);
  },
);

export const setTraits = action(
  v.partial(v.pick(Skills, ['runeMaster', 'runesmith', 'rank', 'symbolDrawing'])),
  function* (sorcerer, traits): Procedure<Sorcerer> {
    yield head({ title: 'Edit the sheet' });
    return withSkills(sorcerer, traits);
  },
);

export const saveCraft = editing(CraftSkill, CRAFTS);

export const saveTechnique = editing(Technique, TECHNIQUES, function* (sorcerer, { was, next }): Procedure<Sorcerer> {
  if (next && next.bought > next.below)
    return yield* refuse(`A rune cannot pass Symbol Drawing, so at most ${next.below} levels can be bought.`);
  return yield* editList(sorcerer, TECHNIQUES, { was, next });
});

export const saveRune = editing(OwnRune, OWN_RUNES, function* (sorcerer, edit): Procedure<Sorcerer> {
  const { was, next } = edit;
  if (next?.name.includes(',')) return yield* refuse('A rune’s name cannot hold a comma.');
  const twin = RUNES.find(({ name }) => sameName(name, next?.name ?? ''));
  if (twin) return yield* refuse(`There is already a rune called ${twin.name}.`);
  const edited = yield* editList(sorcerer, OWN_RUNES, edit);
  return was && !next ? withRuneSkill(edited, was.id, null) : withRunesRespelt(edited);
});

export interface SkillsView {
  skills: Skills;
  runes: (Rune & { rating: Rating | null; level?: number })[];
  ownRunes: OwnRune[];
  craftLevels: number[];
  ranks: string[];
  prerequisites: ReturnType<typeof prerequisites>;
  symbolDrawing: number;
  techniques: string[];
}

export function skills(anyone: Sorcerer | null): SkillsView | null {
  const sorcerer = ifGurps(anyone);
  if (!sorcerer) return null;
  const skills = skillsOf(sorcerer);
  const ratingOf = (id: string): Rating | null => skills.runes.find(({ rune }) => rune === id)?.rating ?? null;
  return {
    skills,
    runes: runesOf(sorcerer).map((rune) => ({ ...rune, rating: ratingOf(rune.id), level: runeLevel(sorcerer, rune) })),
    ownRunes: houseBookOf(sorcerer).runes,
    craftLevels: skills.crafts.map((skill) => craftLevel(sorcerer, skill)),
    ranks: RANKS.map((title, rank) => (rank ? `${rank}: ${title}, ${rank * POINTS_A_RANK} points` : title)),
    prerequisites: prerequisites(sorcerer),
    symbolDrawing: symbolDrawingOf(sorcerer),
    techniques: skills.techniques.map(
      (each) => `${techniqueSkill(sorcerer, each).total} with rank, ${hardTechniqueCost(each.bought)} points`,
    ),
  };
}

export function figures(sorcerer: Sorcerer): Figure[] {
  const { runeMaster, runesmith, rank, runes, crafts, techniques } = skillsOf(sorcerer);
  return [
    ['Rune Master', runeMaster ? 'yes' : 'no', !runeMaster],
    ['Runesmith', runesmith ? 'yes' : 'no', !runesmith],
    ['Runesmith rank', rank],
    ['Symbol Drawing', symbolDrawingOf(sorcerer)],
    ...runes
      .map(({ rune }) => runeOf(sorcerer, rune))
      .map((rune): Figure => [`${rune.name} rune`, runeLevel(sorcerer, rune) ?? 0, true]),
    ...crafts.map((craft): Figure => [craft.name, craftLevel(sorcerer, craft)]),
    ...techniques.map(
      (technique): Figure => [`${technique.name} technique`, techniqueSkill(sorcerer, technique).total],
    ),
  ];
}
