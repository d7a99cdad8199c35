import * as v from 'valibot';
import { Id, read } from '../../engine/schema.ts';
import { step } from '../../engine/step.ts';
import { endWhatIsOver } from '../../sorcerer/effects/effects.ts';
import type { Rulebook, Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { playOf } from './play.ts';
import type { OldParts } from './schema.ts';

/** The parts in format 3, less any effect whose time had come, though format 2 could not tell. */
export function sorcererOf(old: OldParts, rulebook: Rulebook, what: string): Sorcerer {
  const schema = v.strictObject({ id: Id, ...rulebook.parts });
  const sorcerer = { ...read(schema, { ...old, play: playOf(old).play }, what), rulebook };
  const ended = step(endWhatIsOver(sorcerer), []);
  return ended.kind === 'done' ? ended.state : sorcerer;
}
