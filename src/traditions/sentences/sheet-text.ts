import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { lineOf, putNamed, written } from '../../sheet-reader/facts.ts';
import { plain } from '../../sheet-reader/items.ts';
import { noteOf, oneOf, percentFact, runesNoted, withoutRune } from '../../sheet-reader/percent.ts';
import { ALIASES, DIFFICULTIES, findRune, idOf, KINDS, RUNES as SENTENCE_RUNES } from './rules/runes.ts';
import { houseBookOf, skillIn, skillsOf, withHouseBook, withRuneSkill, withSkills } from './state.ts';

const sentenceRune = (name: string): (typeof SENTENCE_RUNES)[number] | undefined =>
  SENTENCE_RUNES.find(({ id }) => plain(id) === (ALIASES.get(name) ?? name));

export const sentences: Dialect = {
  known(name, item) {
    const rune = runesNoted(item).length ? undefined : sentenceRune(withoutRune(name));
    return (
      rune &&
      percentFact(`runic/${rune.id}`, `${rune.name} rune`, item, (now, skill) => withRuneSkill(now, rune.id, skill))
    );
  },
  unknown(name, item) {
    const runes = runesNoted(item).map((rune) => sentenceRune(plain(rune))?.id ?? idOf(rune));
    if (runes.length || item.section === 'spells') {
      const apply: Fact['apply'] = (now, skill) =>
        withSkills(now, { spells: putNamed(skillsOf(now).spells, { name, runes, skill, says: '' }) });
      return percentFact(
        `formal/${plain(name)}`,
        name,
        item,
        apply,
        runes.length ? undefined : 'its runes are not given: complete it after importing',
      );
    }
    if (item.section !== 'runes') return;
    const rune = { name, kind: oneOf(KINDS, item) ?? 'power', difficulty: oneOf(DIFFICULTIES, item) ?? 'hard' };
    const apply: Fact['apply'] = (now, skill) =>
      withRuneSkill(withHouseBook(now, { runes: putNamed(houseBookOf(now).runes, rune) }), idOf(name), skill);
    return percentFact(`runic/${idOf(name)}`, `${name} rune`, item, apply, 'a rune of your own');
  },
  write(sorcerer) {
    const { runes, spells, selfTrained } = skillsOf(sorcerer);
    const nameOf = (id: string): string => findRune(sorcerer, id)?.name ?? id;
    const runeText = (id: string): string => {
      const rune = findRune(sorcerer, id);
      return `${written(nameOf(id))}${!rune || sentenceRune(plain(id)) ? '' : ` (${rune.kind}, ${rune.difficulty})`} ${skillIn(sorcerer, id)}%`;
    };
    return [
      ...lineOf('Runes', [...runes.map(({ rune }) => rune), ...(selfTrained ? ['self'] : [])].map(runeText)),
      ...lineOf(
        'Spells',
        spells.map(({ name, runes, skill }) => `${written(name)} ${noteOf(runes.map(nameOf))} ${skill}%`),
      ),
    ];
  },
};
