import { plain, sameName, slug } from '../../engine/words.ts';
import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { lineOf, written } from '../../sheet-reader/facts.ts';
import { noteOf, oneOf, percentFact, runesNoted, withoutRune } from '../../sheet-reader/percent.ts';
import { putByName } from '../../sorcerer/named.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Named } from '../../sorcerer/state.ts';
import { skillIn, withRuneSkill } from './rules/rune-skills.ts';
import { ALIASES, findRune, RUNES as SENTENCE_RUNES } from './rules/runes.ts';
import { DIFFICULTIES, KINDS, OWN_RUNES, SPELLS, skillsOf } from './state.ts';

const sentenceRune = (name: string): (typeof SENTENCE_RUNES)[number] | undefined =>
  SENTENCE_RUNES.find(({ id }) => plain(id) === (ALIASES.get(name) ?? name));

const runeCalled = (sorcerer: Sorcerer, name: string): Named | undefined =>
  sentenceRune(plain(name)) ?? OWN_RUNES.of(sorcerer).find((own) => sameName(own.name, name));

/** A Spell may name a rune before the sheet lists it, or one that the sheet never lists. */
const withRuneCalled = (sorcerer: Sorcerer, name: string): Sorcerer =>
  runeCalled(sorcerer, name)
    ? sorcerer
    : putByName(sorcerer, OWN_RUNES, { name, kind: 'power', difficulty: 'hard' })[0];

export const dialect: Dialect = {
  known(name, item) {
    const rune = runesNoted(item).length ? undefined : sentenceRune(withoutRune(name));
    return (
      rune &&
      percentFact(`runic/${rune.id}`, `${rune.name} rune`, item, (now, skill) => withRuneSkill(now, rune.id, skill))
    );
  },
  unknown(name, item) {
    const runes = runesNoted(item);
    if (runes.length || item.section === 'spells') {
      const apply: Fact['apply'] = (before, skill) => {
        const now = runes.reduce(withRuneCalled, before);
        const ids = runes.flatMap((rune) => runeCalled(now, rune)?.id ?? []);
        return putByName(now, SPELLS, { name, runes: ids, params: {}, skill, says: '' })[0];
      };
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
    const apply: Fact['apply'] = (now, skill) => {
      const [written, { id }] = putByName(now, OWN_RUNES, rune);
      return withRuneSkill(written, id, skill);
    };
    return percentFact(`runic/${slug(name)}`, `${name} rune`, item, apply, 'a rune of your own');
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
