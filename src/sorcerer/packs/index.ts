import type { Procedure } from '../../engine/action.ts';
import { head, refuse, say } from '../../engine/action.ts';
import { read } from '../../engine/schema.ts';
import type { Module, Sorcerer } from '../sorcerer.ts';
import { action } from '../sorcerer.ts';
import { withPack } from './merge.ts';
import { Pack, packSchema } from './pack.ts';

const MOST_TOLD = 30;

const take = action(Pack, function* (sorcerer, given): Procedure<Sorcerer> {
  const pack = read(packSchema(sorcerer.rulebook), given, 'This house pack is damaged');
  const { sorcerer: taken, changes } = withPack(sorcerer, pack);
  if (!changes.length) return yield* refuse('You already have everything in this pack.');
  yield head({ title: `Take the house pack of ${pack.name}` });
  const more = changes.length > MOST_TOLD ? `, and ${changes.length - MOST_TOLD} more` : '';
  yield say(`${changes.slice(0, MOST_TOLD).join('. ')}${more}.`);
  return taken;
});

export const packs = { actions: { take }, views: {} } satisfies Module;
