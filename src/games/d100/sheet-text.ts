import { plain } from '../../engine/words.ts';
import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { fact, lineOf, written } from '../../sheet-reader/facts.ts';
import type { Item } from '../../sheet-reader/items.ts';
import { percentFact } from '../../sheet-reader/percent.ts';
import { putByName } from '../../sorcerer/named.ts';
import { SKILLS } from '../../sorcerer/skills.ts';
import type { D100Body } from './body.ts';
import { bodyOf, magicBonus, STATS, withBody } from './body.ts';
import { workedHitPoints } from './hit-points.ts';

const FULL_NAMES = ['strength', 'constitution', 'size', 'intelligence', 'power', 'dexterity'];

const DETAILS: [RegExp, string, keyof D100Body][] = [
  [/^(enc|encumbe?rance|totalenc)$/, 'ENC', 'enc'],
  [/^age$/, 'Age', 'age'],
  [/^(hp|(total)?hitpoints)$/, 'Hit points', 'hitPoints'],
  [/^speciesmax(imum)?(pow)?$/, 'Species maximum', 'speciesMaxPow'],
];

export const skillFact = (name: string, item: Item): Fact[] | undefined =>
  percentFact(`other/${plain(name)}`, name, item, (now, skill) => putByName(now, SKILLS, { name, skill })[0]);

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
          ...fact(field, label, first.value, item, (now, value) =>
            withBody(now, {
              [field]: field === 'hitPoints' && value === workedHitPoints(bodyOf(now).stats) ? 'worked' : value,
            }),
          ),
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
  unknown: (name, item) => (item.section === 'otherskills' ? skillFact(name, item) : undefined),
  write(sorcerer) {
    const { stats, age, enc, hitPoints, speciesMaxPow, magicBonus: bonus } = bodyOf(sorcerer);
    return [
      STATS.map((stat) => `${stat} ${stats[stat]}`).join(' '),
      age !== null && `Age ${age}`,
      enc > 0 && `ENC ${enc}`,
      typeof hitPoints === 'number' && `HP ${hitPoints}`,
      speciesMaxPow !== 21 && `Species maximum ${speciesMaxPow}`,
      bonus !== null && `Magic bonus ${bonus}`,
    ].filter((line) => line !== false);
  },

  writeLast: (sorcerer) =>
    lineOf(
      'Other skills',
      SKILLS.of(sorcerer).map(({ name, skill }) => `${written(name)} ${skill}%`),
    ),
};
