import { equal } from '../../engine/equal.ts';
import { Refused } from '../../engine/refusal.ts';

/** What a move was made against, and what the player is told if that is no longer there. */
export interface Seen {
  was: unknown;
  ifChanged: string;
  ifGone?: string;
}

/** Refuses a move from a stale screen, as it would undo what has been done since. A move with no `seen` opts out. */
export function mustBeAsSeen(seen: Seen | undefined, now: unknown): void {
  if (seen && !equal(seen.was, now)) throw new Refused((now === undefined && seen.ifGone) || seen.ifChanged);
}
