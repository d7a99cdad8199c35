import type { Procedure } from '../../../engine/action.ts';
import { head, refuse } from '../../../engine/action.ts';
import type { Params } from '../../../engine/link.ts';
import { withoutOneOffs } from '../../../engine/link.ts';
import { put } from '../../../engine/lists.ts';
import type { Figure } from '../../../sorcerer/game.ts';
import type { Edit } from '../../../sorcerer/named.ts';
import { editNamed, sameName } from '../../../sorcerer/named.ts';
import { forget, remember } from '../../../sorcerer/shortcuts.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import type { SkillInUse } from '../../../sorcerer/tradition.ts';
import type { FormalSpell, Method, SavedSentence, Skills } from '../state.ts';
import { houseBookOf, skillIn, skillsOf, withHouseBook, withRuneSkill, withSkills } from '../state.ts';
import { keyOf } from './cast.ts';
import { refusalsOf } from './checks.ts';
import { formulation } from './reckoning.ts';
import type { OwnRune, Rune } from './runes.ts';
import { ALIASES, difficultyFor, findRune, idOf, runesOf } from './runes.ts';
import type { Sentence } from './sentence.ts';
import { readSentence } from './sentence.ts';

export function* setRune(sorcerer: Sorcerer, { rune, skill }: { rune: string; skill: number }): Procedure<Sorcerer> {
  yield head({ title: `Edit ${findRune(sorcerer, rune)?.name ?? rune}` });
  return withRuneSkill(sorcerer, rune, skill);
}

export function* setTraits(sorcerer: Sorcerer, traits: Partial<Pick<Skills, 'ownRunes'>>): Procedure<Sorcerer> {
  yield head({ title: 'Edit the sheet' });
  return withSkills(sorcerer, traits);
}

export function* saveRune(sorcerer: Sorcerer, { was, next }: Edit<OwnRune>): Procedure<Sorcerer> {
  const [old, id] = [was && idOf(was), next && idOf(next.name)];
  if (id && id !== old && (findRune(sorcerer, id) || ALIASES.has(id)))
    return yield* refuse(`There is already a rune called ${next?.name}.`);
  const uses = [
    ...skillsOf(sorcerer).spells,
    ...houseBookOf(sorcerer).sentences.map(({ name, params }) => ({ name, runes: params.runes?.split(/[,:]/) ?? [] })),
  ];
  const user = old && id !== old && uses.find(({ runes }) => runes.includes(old));
  if (user) return yield* refuse(`${user.name} uses ${was}. Remove that first.`);
  // A true Name is always Very Hard.
  const rune = next?.kind === 'name' ? { ...next, difficulty: 'very hard' as const } : next;
  const edited = withHouseBook(sorcerer, {
    runes: yield* editNamed(houseBookOf(sorcerer).runes, { was, next: rune }),
  });
  if (!old || id === old) return edited;
  const cleared = withRuneSkill(edited, old, 0);
  return id ? withRuneSkill(cleared, id, skillIn(sorcerer, old)) : cleared;
}

export function* saveMethod(sorcerer: Sorcerer, edit: Edit<Method>): Procedure<Sorcerer> {
  return withSkills(sorcerer, { methods: yield* editNamed(skillsOf(sorcerer).methods, edit) });
}

export function* editSpell(sorcerer: Sorcerer, edit: Edit<FormalSpell>): Procedure<Sorcerer> {
  const spells = yield* editNamed(skillsOf(sorcerer).spells, edit);
  return withSkills(edit.next?.name === edit.was ? sorcerer : forget(sorcerer, `formal/${edit.was}`), { spells });
}

export function* editSentence(sorcerer: Sorcerer, edit: Edit<SavedSentence>): Procedure<Sorcerer> {
  const sentences = yield* editNamed(houseBookOf(sorcerer).sentences, edit);
  return withHouseBook(forget(sorcerer, keyOf({ name: edit.was })), { sentences });
}

/** The draft as a sentence that makes sense, though it may be past the sorcerer's powers today. */
function* soundSentence(sorcerer: Sorcerer, params: Params): Procedure<Sentence> {
  const sentence = readSentence(sorcerer, params);
  const fault = refusalsOf(sorcerer, sentence).refusals.find(({ allowable }) => !allowable);
  return fault ? yield* refuse(fault) : sentence;
}

export interface Keeping {
  params: Params;
  name: string;
  says: string;
}

export function* saveSentence(sorcerer: Sorcerer, given: Keeping): Procedure<Sorcerer> {
  const name = given.name.trim();
  yield* soundSentence(sorcerer, given.params);
  yield head({ title: `Save ${name}` });
  const { name: _, ...params } = withoutOneOffs(given.params);
  const sentences = put(houseBookOf(sorcerer).sentences, { name, params, says: given.says }, (other) =>
    sameName(other.name, name),
  );
  return withHouseBook(forget(sorcerer, keyOf({ name })), { sentences });
}

/** Writes a Spell that the sorcerer already knows onto the sheet. */
export function* knowSpell(
  sorcerer: Sorcerer,
  { params, name, says, skill }: Keeping & { skill?: number },
): Procedure<Sorcerer> {
  const formal = formulation(sorcerer, yield* soundSentence(sorcerer, params));
  if (formal.missing.length)
    return yield* refuse(`A Spell needs all of its runes, and you lack ${formal.missing.join(', ')}.`);
  // One that came in on a sheet with no runes is completed, and keeps its skill.
  const bare = skillsOf(sorcerer).spells.find((spell) => !spell.runes.length && sameName(spell.name, name.trim()));
  const next = { name: name.trim(), says, runes: formal.runes, skill: skill ?? bare?.skill ?? formal.skill };
  const knowing = yield* editSpell(sorcerer, { was: bare?.name ?? '', next });
  return remember(knowing, keyOf({ spell: next, name: next.name }), { spell: next.name, ...formal.setting });
}

export interface SkillsView {
  lore: Skills;
  runes: (Rune & { skill: number })[];
  ownRunes: OwnRune[];
  sentences: SavedSentence[];
  spellRunes: string[];
}

export function skills(sorcerer: Sorcerer | null): SkillsView | null {
  if (!sorcerer) return null;
  const lore = skillsOf(sorcerer);
  const { runes: ownRunes, sentences } = houseBookOf(sorcerer);
  return {
    lore,
    ownRunes,
    sentences,
    runes: runesOf(sorcerer).map((rune) => ({
      ...rune,
      difficulty: difficultyFor(sorcerer, rune),
      skill: skillIn(sorcerer, rune.id),
    })),
    spellRunes: lore.spells.map(({ runes }) => runes.map((id) => findRune(sorcerer, id)?.name ?? id).join(' + ')),
  };
}

export function figures(sorcerer: Sorcerer): Figure[] {
  const { runes, spells } = skillsOf(sorcerer);
  return [
    ...['self', ...runes.map(({ rune }) => rune)].map(
      (id): Figure => [`${findRune(sorcerer, id)?.name ?? id} (Runic)`, `${skillIn(sorcerer, id)}%`],
    ),
    ...spells.map(({ name, skill }): Figure => [`${name} Spell`, `${skill}%`]),
  ];
}

export const withSpellSkill = (sorcerer: Sorcerer, name: string, skill: number): Sorcerer =>
  withSkills(sorcerer, {
    spells: skillsOf(sorcerer).spells.map((spell) => (spell.name === name ? { ...spell, skill } : spell)),
  });

/** Only Spells: no rune rises by experience. */
export const skillsInUse = (sorcerer: Sorcerer): SkillInUse[] =>
  skillsOf(sorcerer).spells.map((spell) => ({
    name: spell.name,
    skill: spell.skill,
    ticks: [keyOf({ spell, name: spell.name })],
    raised: (now, skill) => withSpellSkill(now, spell.name, skill),
  }));
