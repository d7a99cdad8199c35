import { plain } from '../../engine/words.ts';
import { levelFact, loreText, spellLines } from '../../games/gurps/sheet-text.ts';
import type { Dialect } from '../../sheet-reader/facts.ts';
import { lineOf, written } from '../../sheet-reader/facts.ts';
import { putByName } from '../../sorcerer/named.ts';
import { MANEUVERS, maneuversOf } from './state.ts';

export const dialect: Dialect = {
  winsTies: true,
  known: () => undefined,
  unknown: (name, item) =>
    item.section === 'maneuvers'
      ? levelFact(
          `maneuver/${plain(name)}`,
          `${name} maneuver`,
          item,
          (now, level) => putByName(now, MANEUVERS, { name, level })[0],
        )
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
