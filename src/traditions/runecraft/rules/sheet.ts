import type { Procedure } from '../../../engine/action.ts';
import { head, refuse } from '../../../engine/action.ts';
import { put } from '../../../engine/lists.ts';
import { ifGurps } from '../../../games/gurps/body.ts';
import type { Rating } from '../../../games/gurps/skill.ts';
import { hardTechniqueCost } from '../../../games/gurps/skill.ts';
import type { Figure } from '../../../sorcerer/game.ts';
import type { Edit } from '../../../sorcerer/named.ts';
import { editNamed } from '../../../sorcerer/named.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { withBook } from '../../../sorcerer/sorcerer.ts';
import type { CraftSkill, Skills, Technique } from '../state.ts';
import { houseBookOf, skillsOf, withSkills } from '../state.ts';
import { craftLevel, runeLevel } from './levels.ts';
import type { OwnRune, Rune } from './runes.ts';
import { RUNES, runeId, runeNamed, runesOf } from './runes.ts';
import { POINTS_A_RANK, prerequisites, RANKS, symbolDrawingOf, techniqueSkill } from './runesmith.ts';

export function* setRune(
  sorcerer: Sorcerer,
  { rune, rating }: { rune: string; rating: Rating | null },
): Procedure<Sorcerer> {
  yield head({ title: `Edit ${runeNamed(sorcerer, rune).name}` });
  const { runes } = skillsOf(sorcerer);
  return withSkills(sorcerer, {
    runes: rating
      ? put(runes, { rune, rating }, (known) => known.rune === rune)
      : runes.filter((known) => known.rune !== rune),
  });
}

export function* setTraits(
  sorcerer: Sorcerer,
  traits: Partial<Pick<Skills, 'runeMaster' | 'runesmith' | 'rank' | 'symbolDrawing'>>,
): Procedure<Sorcerer> {
  yield head({ title: 'Edit the sheet' });
  return withSkills(sorcerer, traits);
}

export function* saveCraft(sorcerer: Sorcerer, { was, next }: Edit<CraftSkill>): Procedure<Sorcerer> {
  return withSkills(sorcerer, { crafts: yield* editNamed(skillsOf(sorcerer).crafts, { was, next }) });
}

export function* saveTechnique(sorcerer: Sorcerer, { was, next }: Edit<Technique>): Procedure<Sorcerer> {
  if (next && next.bought > next.below)
    return yield* refuse(`A rune cannot pass Symbol Drawing, so at most ${next.below} levels can be bought.`);
  return withSkills(sorcerer, { techniques: yield* editNamed(skillsOf(sorcerer).techniques, { was, next }) });
}

export function* saveRune(sorcerer: Sorcerer, { was, next }: Edit<OwnRune>): Procedure<Sorcerer> {
  const id = runeId(next?.name.trim() ?? '');
  if (id.includes(',')) return yield* refuse('A rune’s name cannot hold a comma.');
  if (RUNES.some((rune) => rune.id === id)) return yield* refuse(`There is already a rune called ${next?.name}.`);
  const book = houseBookOf(sorcerer);
  const edited = withBook(sorcerer, 'runecraft', { ...book, runes: yield* editNamed(book.runes, { was, next }) });
  // The skill follows the rune to its new name, or goes with it.
  const runes = skillsOf(sorcerer).runes.flatMap((known) =>
    known.rune !== runeId(was) ? known : next ? { ...known, rune: id } : [],
  );
  return withSkills(edited, { runes });
}

export interface SkillsView {
  craft: Skills;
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
  const craft = skillsOf(sorcerer);
  const ratingOf = (id: string): Rating | null => craft.runes.find(({ rune }) => rune === id)?.rating ?? null;
  return {
    craft,
    runes: runesOf(sorcerer).map((rune) => ({ ...rune, rating: ratingOf(rune.id), level: runeLevel(sorcerer, rune) })),
    ownRunes: houseBookOf(sorcerer).runes,
    craftLevels: craft.crafts.map((skill) => craftLevel(sorcerer, skill)),
    ranks: RANKS.map((title, rank) => (rank ? `${rank}: ${title}, ${rank * POINTS_A_RANK} points` : title)),
    prerequisites: prerequisites(sorcerer),
    symbolDrawing: symbolDrawingOf(sorcerer),
    techniques: craft.techniques.map(
      (each) => `${techniqueSkill(sorcerer, each).total} with rank, ${hardTechniqueCost(each.bought)} points`,
    ),
  };
}

export function figures(sorcerer: Sorcerer): Figure[] {
  const { runeMaster, runesmith, rank, runes, crafts, techniques } = skillsOf(sorcerer);
  return [
    ['Rune Master', runeMaster ? 'yes' : 'no'],
    ['Runesmith', runesmith ? 'yes' : 'no'],
    ['Runesmith rank', rank],
    ['Symbol Drawing', symbolDrawingOf(sorcerer)],
    ...runes
      .map(({ rune }) => runeNamed(sorcerer, rune))
      .map((rune): Figure => [`${rune.name} rune`, runeLevel(sorcerer, rune) ?? 0]),
    ...crafts.map((craft): Figure => [craft.name, craftLevel(sorcerer, craft)]),
    ...techniques.map(
      (technique): Figure => [`${technique.name} technique`, techniqueSkill(sorcerer, technique).total],
    ),
  ];
}
