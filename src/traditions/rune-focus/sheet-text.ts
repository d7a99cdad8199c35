import { plain } from '../../engine/words.ts';
import { levelFacts, loreText, spellLines } from '../../games/gurps/sheet/sheet-text.ts';
import { type Dialect, lineOf, putByName, written } from '../../sheet-reader/facts.ts';
import { MANEUVERS, maneuversOf } from './state.ts';

export const dialect: Dialect = {
  winsTies: true,
  names: { rune: [], skill: ['Rune Lore'] },
  known: () => undefined,
  unknown: (name, item) =>
    item.section === 'maneuvers' || item.section === 'runes'
      ? levelFacts(item, {
          kind: 'rune',
          key: `maneuver/${plain(name)}`,
          label: `${name} maneuver`,
          apply: (now, level) => putByName(now, MANEUVERS, { name, level })[0],
        })
      : undefined,
  write: (sorcerer) => [
    ...lineOf('Skills', loreText(sorcerer)),
    ...lineOf(
      'Maneuvers',
      maneuversOf(sorcerer).map(({ name, level }) => `${written(name)}-${level}`),
    ),
    ...spellLines(sorcerer),
  ],
};
