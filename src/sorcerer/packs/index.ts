import * as v from 'valibot';
import { type Beat, head, type Procedure, refuse, say } from '../../engine/action.ts';
import { Id, read } from '../../engine/schema.ts';
import { capital } from '../../engine/words.ts';
import { action, type Module, type Sorcerer } from '../model/sorcerer.ts';
import type { TakenPack } from '../model/state.ts';
import { withoutPack, withPack } from './layer.ts';
import { Pack, packSchema } from './pack.ts';

const MOST_TOLD = 30;

function tell(changes: string[]): Beat {
  const more = changes.length > MOST_TOLD ? `, and ${changes.length - MOST_TOLD} more` : '';
  return say(`${changes.slice(0, MOST_TOLD).join('. ') || 'Your book stays as it is'}${more}.`);
}

const titleOf = ({ name }: TakenPack): string => (name ? `the house pack of ${name}` : 'a house pack');

const take = action(Pack, function* (sorcerer, given): Procedure<Sorcerer> {
  const pack = read(packSchema(sorcerer.rulebook), given, 'This house pack is damaged');
  const { sorcerer: taken, changes } = withPack(sorcerer, pack);
  if (!changes.length) return yield* refuse('You already have everything in this pack.');
  yield head({ title: `Take the house pack of ${pack.name}` });
  yield tell(changes);
  return taken;
});

const lift = action(v.strictObject({ id: Id }), function* (sorcerer, { id }): Procedure<Sorcerer> {
  const pack =
    sorcerer.book.packs.find((each) => each.id === id) ?? (yield* refuse('That pack has already been lifted off.'));
  const { sorcerer: lifted, changes } = withoutPack(sorcerer, pack);
  yield head({ title: `Lift off ${titleOf(pack)}` });
  yield tell(changes);
  return lifted;
});

const taken = (sorcerer: Sorcerer | null): { id: string; title: string; made: number }[] =>
  sorcerer?.book.packs.map((pack) => ({ id: pack.id, title: capital(titleOf(pack)), made: pack.made })) ?? [];

export const packs = { actions: { take, lift }, views: { taken } } satisfies Module;
