import { useState } from 'preact/hooks';
import type { Seen } from '../../worker/types.ts';

export const seenAs = (name: string, was: unknown): Seen => ({
  was,
  ifChanged: `${name} has changed since you opened this, so nothing was saved. Close it, and open it again.`,
  ifGone: `${name} has been removed since you opened this, so nothing was saved.`,
});

/** A form sends what it was opened on, so that saving cannot undo what has been done since. */
export const useSeen = (name: string, was: unknown): Seen => useState(() => seenAs(name, was))[0];
