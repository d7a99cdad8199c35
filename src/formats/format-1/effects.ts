import type { Intent } from '../../engine/action.ts';
import { WEEK } from '../../engine/time.ts';
import { slug } from '../../engine/words.ts';
import { ME } from '../../sorcerer/people/people.ts';
import { phraseKey } from '../../traditions/runecraft/rules/inscription.ts';
import { RECIPES } from '../../traditions/runecraft/rules/recipe-book.ts';
import type { OldEffect } from '../format-2/schema.ts';
import { idNamed } from './books.ts';
import type { Names } from './names.ts';
import type { OldFollowUp, OldSorcerer } from './schema.ts';

const FOLLOW_UPS: Record<OldFollowUp['kind'], [of: string, action: string]> = {
  dice: ['common', 'dice'],
  resist: ['d100', 'resist'],
  strike: ['d100', 'strike'],
  location: ['d100', 'location'],
  'catch-fire': ['d100', 'catchFire'],
  'against-armour': ['law-and-chaos', 'againstArmour'],
  'gm-table': ['law-and-chaos', 'gmTable'],
  'pick-friend': ['law-and-chaos', 'pickFriend'],
  'keep-sanity': ['law-and-chaos', 'keepSanity'],
};

export function followUpOf({ kind, ...given }: OldFollowUp): Intent {
  const [of, action] = FOLLOW_UPS[kind];
  return { of, action, given: Object.keys(given).length ? given : null };
}

/** What was forgotten had only its name: a spell's, a Runesmith's rune's, a recipe's or a phrase of runes. */
function forgotten(name: string, old: OldSorcerer, names: Names): string {
  const [spell, technique] = [idNamed(names.gurpsSpells, name), idNamed(names.techniques, name)];
  if (spell || name === 'Spell') return `spell/${spell ?? 'typed'}`;
  if (technique) return `technique/${technique}`;
  const own = [...(old.book.runecraft?.recipes ?? []), ...old.satchel].find((each) => each.name === name)?.inscription
    ?.runes;
  const runes =
    own ??
    RECIPES.find((recipe) => recipe.name === name)?.inscription.runes.map((rune) => rune.name) ??
    name.split(' + ');
  return runes.length > 1
    ? phraseKey({ runes: runes.map((rune) => ({ id: names.eranRune(rune), name: rune })) })
    : `enchantment/${slug(name)}`;
}

export function effectsOf(old: OldSorcerer, names: Names): OldEffect[] {
  const melds = [...names.houseSpells.values()].flatMap(({ name, quirk }) => (quirk === 'meld' ? name : []));
  return old.play.effects.map(({ rolls, atEnd, stops, everyRound, ...effect }) => ({
    ...effect,
    ...(melds.includes(effect.name) && { tag: 'meld' }),
    ...(effect.name === 'Open to challenge' && { tag: 'challenges' }),
    ...(stops && { stops: forgotten(stops, old, names) }),
    ...(rolls && { rolls: rolls.map(followUpOf) }),
    ...(everyRound && rolls?.[0] && { eachRound: followUpOf(rolls[0]) }),
    ...(effect.name === 'On fire' && { tag: 'burning', on: ME.id }),
    ...(effect.name.startsWith('Ward against Fire') &&
      rolls?.[0]?.kind === 'dice' && { ward: { dice: rolls[0].dice } }),
    ...(old.sheet.body.game === 'gurps' &&
      (stops || effect.name === 'Stunned') && {
        eachRound: { of: 'gurps', action: 'recover', given: null },
        ...(stops && { every: WEEK }),
      }),
    ...(atEnd && { atEnd: followUpOf(atEnd) }),
  }));
}
