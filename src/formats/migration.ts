import type { Rulebook } from '../sorcerer/model/sorcerer.ts';

/** Takes each kind of stored thing from one format to the next. `what` begins the message for one that is damaged. */
export type Migration = Record<'save' | 'pack' | 'giving', (raw: unknown, what: string, rulebook: Rulebook) => unknown>;
