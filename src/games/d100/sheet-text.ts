import type { Dialect } from '../../sheet-reader/facts.ts';
import { fact } from '../../sheet-reader/facts.ts';
import type { D100Body } from './body.ts';
import { bodyOf, magicBonus, STATS, withBody } from './body.ts';

const FULL_NAMES = ['strength', 'constitution', 'size', 'intelligence', 'power', 'dexterity'];

const DETAILS: [RegExp, string, keyof D100Body][] = [
  [/^(enc|encumbe?rance|totalenc)$/, 'ENC', 'enc'],
  [/^age$/, 'Age', 'age'],
  [/^(hp|(total)?hitpoints)$/, 'Hit points', 'hitPoints'],
  [/^speciesmax(imum)?(pow)?$/, 'Species maximum', 'speciesMaxPow'],
];

/** The characteristics, which all d100 traditions share. */
export const dialect: Dialect = {
  known(name, item) {
    const [first] = item.numerals.filter(({ wrap }) => wrap !== '[');
    const stat = STATS.find((each, n) => name === each.toLowerCase() || name === FULL_NAMES[n]);
    if (!first || (first.sign === '+' && name !== 'magicbonus')) return;
    if (stat && !first.percent)
      return [
        fact(stat, stat, first.value, item, (now, value) =>
          withBody(now, { stats: { ...bodyOf(now).stats, [stat]: value } }),
        ),
      ];
    const [, label, field] = DETAILS.find(([spelt]) => spelt.test(name)) ?? [];
    if (label && field)
      return [
        {
          ...fact(field, label, first.value, item, (now, value) => withBody(now, { [field]: value })),
          first: field === 'age',
        },
      ];
    if (name !== 'magicbonus') return;
    const typed = first.sign === '-' ? -first.value : first.value;
    return [
      fact('bonus', 'Magic bonus', typed, item, (now, value) =>
        magicBonus(bodyOf(now)).total === value ? now : withBody(now, { magicBonus: value }),
      ),
    ];
  },
  unknown: () => undefined,
  write(sorcerer) {
    const { stats, age, enc, hitPoints, speciesMaxPow, magicBonus: bonus } = bodyOf(sorcerer);
    return [
      STATS.map((stat) => `${stat} ${stats[stat]}`).join(' '),
      age !== null && `Age ${age}`,
      enc > 0 && `ENC ${enc}`,
      hitPoints !== null && `HP ${hitPoints}`,
      speciesMaxPow !== 21 && `Species maximum ${speciesMaxPow}`,
      bonus !== null && `Magic bonus ${bonus}`,
    ].filter((line) => line !== false);
  },
};
