import * as v from 'valibot';
import { head, type Procedure, refuse } from '../../../engine/action.ts';
import { LABEL_LENGTH } from '../../../engine/link.ts';
import { isPinned, withPin } from '../../../sorcerer/casting/shortcuts.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { isTicked, tick, untick } from '../../../sorcerer/sheet/ticks.ts';
import { Learnt, type Spell, skillsOf, withSkills } from '../state.ts';
import { fullName, libraryOf } from './library.ts';
import { speciesName } from './runes.ts';
import { skillKey, spellSkill } from './skills.ts';

// Some spells are a separate skill for each species, so they are never learnt without one.

export const lacksSpecies = (spell: Spell, species: string): boolean => spell.species !== undefined && !species;

export const nameTheSpecies = ({ name }: Spell): string => `${name} is learnt for one species. Name it.`;

/** A blank answer means the spell's usual species, if it has one. */
export function* askSpecies(key: string, spell: Spell): Procedure<string> {
  if (spell.species === undefined) return '';
  const { value } = yield {
    kind: 'note',
    key: `${key}:${spell.id}:species`,
    label: `${spell.name}: which species?`,
    otherwise: `Make it ${spell.species}`,
    most: LABEL_LENGTH,
    required: !spell.species,
  };
  return speciesName(`${value}`) || spell.species;
}

/** A skill from a typed sheet may have come with no species. Its tick and its pin go with it. */
export const nameSpecies = action(
  v.pick(Learnt, ['spell', 'species']),
  function* (sorcerer, given): Procedure<Sorcerer> {
    const spell = libraryOf(sorcerer).spells.get(given.spell);
    const species = speciesName(given.species);
    if (!spell || !spellSkill(sorcerer, spell.id, '')) return yield* refuse('That spell already has its species.');
    if (!species) return yield* refuse(nameTheSpecies(spell));
    if (spellSkill(sorcerer, spell.id, species)) return yield* refuse(`You already know ${fullName(spell, species)}.`);
    yield head({ title: `${spell.name} is for ${species}` });
    const [was, key] = [skillKey(spell.id, ''), skillKey(spell.id, species)];
    const spells = skillsOf(sorcerer).spells.map((each) =>
      each.spell === spell.id && !each.species ? { ...each, species } : each,
    );
    const moved = withPin(withPin(withSkills(sorcerer, { spells }), was, false), key, isPinned(sorcerer, was));
    const projects = sorcerer.projects.map((project) =>
      project.params.skill === was ? { ...project, params: { ...project.params, skill: key } } : project,
    );
    return { ...(isTicked(sorcerer, was) ? tick(untick(moved, [was]), key) : moved), projects };
  },
);
