import { plain } from '../../engine/words.ts';
import { withBody } from '../../games/d100/body.ts';
import { strikeRank } from '../../games/legend/strike-rank.ts';
import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { fact, lineOf, written } from '../../sheet-reader/facts.ts';
import type { Item } from '../../sheet-reader/items.ts';
import { percentFact, percentIn } from '../../sheet-reader/percent.ts';
import { fitted } from './rules/sheet.ts';
import { knownAt, STARTERS, withSpell } from './rules/spells.ts';
import { skillsOf, withSkills } from './state.ts';

const ROMAN = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

const romanIn = (name: string): number => ROMAN.indexOf(name.split(' ').slice(1).at(-1) ?? '');

/** "Fire/Frost 3 45%" is three levels known, at 45%. */
function grimoireSpell(typed: string, item: Item): Fact[] | undefined {
  const roman = item.quoted || item.numerals.length > 1 ? -1 : romanIn(typed);
  const bare = roman < 0 ? typed : typed.replace(/ \S+$/, '');
  const name = STARTERS.find((each) => plain(each) === plain(bare)) ?? bare;
  const skill = item.numerals.length > 1 || item.numerals[0]?.percent ? percentIn(item) : undefined;
  const noted = Number(/\d+/.exec(item.notes.join())?.[0]) || roman + 1 || 1;
  const levels =
    (item.numerals.length > 1
      ? item.numerals.find(({ percent }) => !percent)?.value
      : skill === undefined
        ? item.numerals[0]?.value
        : undefined) ?? noted;
  if (skill === undefined) return;
  const key = `grimoire/${plain(name)}`;
  return [
    fact(`${key}/levels`, `${name} levels`, levels, item, (now) => now),
    fact(key, name, skill, item, (now, value, other) =>
      withSpell(now, fitted(now, knownAt(name, other(`${key}/levels`) ?? 1, value))),
    ),
  ];
}

export const dialect: Dialect = {
  known(name, item) {
    if (/^sorcery(skill)?$/.test(name))
      return percentFact('sorcery', 'Sorcery', item, (now, sorcery) => withSkills(now, { sorcery }));
    if (name === 'strikerank' || name === 'sr')
      return percentFact('rank', 'Strike rank', item, (now, rank) =>
        strikeRank(now)?.most === rank ? now : withBody(now, { legend: { rank, armour: 0 } }),
      );
    const starter = STARTERS.find((each) => plain(each) === name);
    return starter ? grimoireSpell(starter, item) : undefined;
  },
  unknown(name, item) {
    const [levels, skill] = item.numerals;
    const spellLike =
      !item.section && (romanIn(name) >= 0 || (levels && !levels.percent && levels.value < 10 && skill?.percent));
    return item.section === 'spells' || spellLike ? grimoireSpell(name, item) : undefined;
  },
  write(sorcerer) {
    const { sorcery, spells } = skillsOf(sorcerer);
    const listed = spells.map(({ name, levels, skill }) => `${written(name)} ${levels} ${skill}%`);
    return [`Strike Rank ${strikeRank(sorcerer)?.most}`, `Sorcery ${sorcery}%`, ...lineOf('Spells', listed)];
  },
};
