import { lastSetting } from '../../habits.ts';
import { linkTo, readLink } from '../../kit/link.ts';
import { total } from '../../kit/lists.ts';
import { capital, figure } from '../../kit/words.ts';
import type { Sorcerer } from '../../sorcerer.ts';
import type { Castable } from '../../tradition.ts';
import { runeSkill, skillKey, skillsOf, spellSkill } from './caster.ts';
import { capOf, chanceOf, hopeless, whatIsMissing } from './chance.ts';
import { leastPoints } from './dial.ts';
import {
  type Casting,
  costOf,
  effectsOf,
  type Manipulation,
  needsChaos,
  readCasting,
  runesIn,
  settingOf,
} from './draft.ts';
import { durationName } from './duration.ts';
import { fullName, glyphs, libraryOf } from './library.ts';
import type { Spell } from './spell.ts';

/** Law, unless the spell cannot be cast without Chaos or the sorcerer knows nothing else. */
function usualManipulation(sorcerer: Sorcerer, casting: Casting): Manipulation {
  const onlyChaos = runeSkill(sorcerer, 'law') === 0 && runeSkill(sorcerer, 'chaos') > 0;
  return needsChaos(casting) || onlyChaos ? 'chaos' : 'law';
}

function tooFewPoints(sorcerer: Sorcerer, casting: Casting): string | undefined {
  const least = total(casting.spell.dials.map(leastPoints));
  const [law, chaos] = [needsChaos(casting) ? -1 : capOf(sorcerer, 'law'), capOf(sorcerer, 'chaos')];
  const best = chaos > law ? 'chaos' : 'law';
  if (best === 'chaos' && runeSkill(sorcerer, 'chaos') === 0) return 'needs the Chaos rune';
  return least > Math.max(law, chaos)
    ? `needs ${least} points; ${capital(best)} allows ${Math.max(law, chaos)}`
    : undefined;
}

function castable(sorcerer: Sorcerer, spell: Spell, species: string): Castable {
  const key = skillKey(spell.id, species);
  if (!spell.runes.length) {
    const link = linkTo(`spells/${spell.id}/edit`);
    return {
      key,
      name: spell.name,
      group: 'known',
      runes: [],
      note: 'not in the book: tap to complete it',
      figure: '–',
      rank: 0,
      link,
    };
  }
  const last = lastSetting(sorcerer, key);
  const link = readLink(last ?? { species });
  const casting = readCasting(sorcerer, spell, link);
  const manipulation = link.oneOf('with', ['law', 'chaos'], usualManipulation(sorcerer, casting));
  const chance = chanceOf(sorcerer, { with: manipulation, castings: [casting], modifiers: [] }, casting);
  const lacks = hopeless(chance) ? whatIsMissing(chance) : tooFewPoints(sorcerer, casting);
  const setting = `${costOf(casting)} MP, ${effectsOf(casting)[0] ?? durationName(sorcerer, spell, casting.duration)}`;
  const usual = chance.known
    ? setting
    : spellSkill(sorcerer, spell.id, species)
      ? 'known, but not in mind'
      : `difficulty ${spell.difficulty}`;
  const group = chance.known ? 'known' : lacks ? 'beyond' : 'improvised';
  return {
    key,
    name: fullName(spell, species),
    aka: spell.aka,
    group,
    runes: glyphs(sorcerer, runesIn(casting)),
    note: lacks ?? (last ? `again: ${setting}${manipulation === 'chaos' ? ', Chaos' : ''}` : usual),
    figure: group === 'beyond' ? '–' : `${figure(chance.sum.total)}%`,
    // Nearest first among those out of reach: the fewest runes to learn.
    rank: chance.sum.total - 1000 * chance.missing.length,
    link: linkTo(`cast/${spell.id}`, last ?? settingOf(manipulation, casting)),
  };
}

/** Every known spell in the sheet's order, then the rest of the book. */
export function castables(sorcerer: Sorcerer, only: (spell: Spell) => boolean = () => true): Castable[] {
  const { spells } = libraryOf(sorcerer);
  const known = skillsOf(sorcerer).spells.flatMap(({ spell: id, species }) => {
    const spell = spells.get(id);
    return spell && only(spell) ? [castable(sorcerer, spell, species)] : [];
  });
  const listed = new Set(known.map(({ key }) => key));
  const rest = [...spells.values()].filter(
    (spell) => only(spell) && !listed.has(skillKey(spell.id, spell.species ?? '')),
  );
  return [...known, ...rest.map((spell) => castable(sorcerer, spell, spell.species ?? ''))];
}
