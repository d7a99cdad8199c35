import { linkTo } from '../../engine/link.ts';
import type { Castable, CastLine } from '../../sorcerer/castable.ts';
import { known } from '../../sorcerer/castable.ts';
import { ruined, thingKey } from '../../sorcerer/satchel/thing.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { aimedAt, chosenTarget } from '../../sorcerer/target.ts';
import { bodyOf } from './body.ts';
import { spellKey, spellPreview } from './spell.ts';

const spellRows = (sorcerer: Sorcerer): Castable[] =>
  bodyOf(sorcerer).spells.map((spell) =>
    known(spellKey(spell), spell.name, () => {
      const params = { spell: spell.id, ...aimedAt(chosenTarget(sorcerer, 'anyone')) };
      const { figure, cost, aside } = spellPreview(sorcerer, params);
      return { runes: [], note: [cost, ...aside].join(', '), figure: figure ?? '–', link: linkTo('spell', params) };
    }),
  );

/** Nothing is rolled to use one, but it may be hit in a fight. */
const enchantedRows = ({ satchel }: Sorcerer): Castable[] =>
  satchel.flatMap((thing) => {
    const { id, name, magic, enchantments } = thing;
    if (magic || ruined(thing)) return [];
    const words = enchantments.map((each) => `${each.name}${each.broken ? ' (rune broken)' : ''}`).join(', ');
    const line = (): CastLine => ({ runes: [], note: words, figure: '', link: linkTo(`satchel/${id}`) });
    return { key: thingKey(thing), name, group: 'satchel', rank: 0, words, line };
  });

export const castables = (sorcerer: Sorcerer): Castable[] => [...spellRows(sorcerer), ...enchantedRows(sorcerer)];
