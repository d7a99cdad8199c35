import { type Procedure, roll, rollRaw, say, show } from '../../engine/action.ts';
import { D100, d, odds } from '../../engine/dice.ts';
import { plus, type Sum, sum, term, working } from '../../engine/sum.ts';
import { percent } from '../../engine/words.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { bodyOf, magicBonus } from './body.ts';
import { changeStat } from './characteristics.ts';

export const SKILL_GAIN = d(1, 6);
/** The chance is `each` for every point below the species maximum. */
export const POW_GAIN = { each: 5, dice: d(1, 3) };

const withBonus = (sorcerer: Sorcerer, rolled: number, own?: number): Sum =>
  sum(
    term('d100', rolled, 'experience'),
    own === undefined ? term('magic bonus', magicBonus(bodyOf(sorcerer)).total, 'magic-bonus') : term('bonus', own),
  );

const toBeat = (skill: number): number => Math.min(100, skill);

export const experienceOdds = (sorcerer: Sorcerer, skill: number, bonus?: number): string =>
  percent(odds(D100, (rolled) => withBonus(sorcerer, rolled, bonus).total > toBeat(skill)));

/** A skill can rise if d100 plus its bonus is over it, or over 100. */
export function* gainsFromExperience(
  key: string,
  sorcerer: Sorcerer,
  name: string,
  skill: number,
  bonus?: number,
): Procedure<boolean> {
  const { total, modifiers } = yield* rollRaw({
    key,
    label: name,
    dice: D100,
    hint: `to pass ${toBeat(skill)}, with your bonus`,
    follows: true,
  });
  const rolled = plus(withBonus(sorcerer, total, bonus), ...modifiers);
  yield show(name, rolled);
  if (rolled.total <= toBeat(skill)) yield say(`${name} stays at ${skill}%.`);
  return rolled.total > toBeat(skill);
}

export function powGainChance(sorcerer: Sorcerer): Sum {
  const { speciesMaxPow, stats } = bodyOf(sorcerer);
  const { each } = POW_GAIN;
  return sum(
    working(
      `${each} × (maximum ${speciesMaxPow} − POW ${stats.POW})`,
      each * Math.max(0, speciesMaxPow - stats.POW),
      'pow-gain',
    ),
  );
}

export function* powGain(sorcerer: Sorcerer): Procedure<Sorcerer> {
  const { speciesMaxPow, stats } = bodyOf(sorcerer);
  if (stats.POW >= speciesMaxPow) {
    yield say('Your POW is already at your species maximum.');
    return sorcerer;
  }
  const base = powGainChance(sorcerer);
  const { total, modifiers } = yield* rollRaw({
    key: 'pow',
    label: 'POW gain',
    dice: D100,
    target: base.total,
    follows: true,
  });
  const chance = plus(base, ...modifiers);
  yield show('POW gain', chance, '%');
  if (total <= chance.total)
    return yield* changeStat(
      sorcerer,
      'POW',
      Math.min(speciesMaxPow - stats.POW, yield* roll('pow:gain', 'POW gained', POW_GAIN.dice, undefined, true)),
    );
  yield say(`POW stays at ${stats.POW}.`);
  return sorcerer;
}
