import type { Procedure } from '../engine/action.ts';
import { head, refuse } from '../engine/action.ts';
import type { Edition } from '../games/gurps/body.ts';
import { NO_SKILLS as NO_LEARNING } from '../traditions/grimoire/state.ts';
import { NO_SKILLS } from '../traditions/law-and-chaos/state.ts';
import { NO_SKILLS as NO_MANEUVERS } from '../traditions/rune-focus/state.ts';
import { NO_SKILLS as NO_CRAFT } from '../traditions/runecraft/state.ts';
import { NO_SKILLS as NO_LORE } from '../traditions/sentences/state.ts';
import type { Body, Practices, Sorcerer, TraditionId } from './sorcerer.ts';
import { practised, withPractice, withSheet } from './sorcerer.ts';
import type { Module } from './tradition.ts';

/** Each tradition's name, its family of games, and a newcomer's part of the sheet. */
export const BEGINNINGS: {
  [Id in TraditionId]: {
    name: string;
    game: Body['game'];
    practice: Required<Practices>[Id];
    legend?: true;
    edition?: Edition;
  };
} = {
  'law-and-chaos': { name: 'Rune-Based Sorcery', game: 'd100', practice: NO_SKILLS },
  sentences: { name: 'Runic Sorcery', game: 'd100', practice: NO_LORE },
  grimoire: { name: 'A New Sorcery', game: 'd100', practice: NO_LEARNING, legend: true },
  runecraft: { name: 'Éran Rune Magic', game: 'gurps', practice: NO_CRAFT },
  'rune-focus': { name: 'Rage’s Rune Rules', game: 'gurps', practice: NO_MANEUVERS, edition: '3e' },
};

/** A d100 sorcerer has Legend's pools for as long as they practise a Legend tradition. */
export function suitBody(sorcerer: Sorcerer): Sorcerer {
  const { body } = sorcerer.sheet;
  if (body.game !== 'd100') return sorcerer;
  const legend = practised(sorcerer).some((id) => BEGINNINGS[id].legend)
    ? (body.legend ?? { rank: null, armour: 0 })
    : null;
  return withSheet(sorcerer, { body: { ...body, legend } });
}

function* takeUp(sorcerer: Sorcerer, { id }: { id: TraditionId }): Procedure<Sorcerer> {
  const { name, game, practice } = BEGINNINGS[id];
  if (game !== sorcerer.sheet.body.game) return yield* refuse(`${name} is for another game than this sorcerer’s.`);
  yield head({ title: `Take up ${name}` });
  return suitBody(withPractice(sorcerer, id, sorcerer.sheet.practices[id] ?? practice));
}

function* giveUp(sorcerer: Sorcerer, { id }: { id: TraditionId }): Procedure<Sorcerer> {
  if (practised(sorcerer).length < 2) return yield* refuse('A sorcerer needs at least one tradition.');
  yield head({ title: `Give up ${BEGINNINGS[id].name}` });
  const { [id]: _, ...kept } = sorcerer.sheet.practices;
  return suitBody(withSheet(sorcerer, { practices: kept }));
}

export const practices = { actions: { takeUp, giveUp }, views: {} } satisfies Module;
