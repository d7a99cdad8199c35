import * as v from 'valibot';
import { highlight, Intent, type Offer, offer, orInstead, type Procedure, say } from '../../engine/action.ts';
import { Count, Id, LongText, list, ShortText } from '../../engine/schema.ts';
import { remove } from '../effects/effects.ts';
import type { Sorcerer } from '../model/sorcerer.ts';
import { Person } from '../model/state.ts';
import { decides, offerOf, runFollowUp, SKIP } from './follow-ups.ts';

/** The headline of a cast that fails. */
export const NOTHING_HAPPENS = 'Nothing happens';

/** What a spell that went off leaves to be rolled, and the running effect that it began. */
const Landed = v.strictObject({
  /** Tells it from any other spell of the same cast, whichever of them work. */
  key: Id,
  name: ShortText,
  followUps: list(Intent, 20),
  effect: v.optional(Count),
  /** Whom it landed on, if that is known. Its rolls are then asked for, and not merely offered. */
  on: v.optional(Person),
  of: v.optional(LongText),
});
export type Landed = v.InferOutput<typeof Landed>;

/** The follow-ups of an earlier result: those that are no longer on offer, and the one that has been picked. */
export const OpenFollowUps = v.strictObject({ spells: list(Landed, 20), closed: v.array(Id), first: Id });
export type OpenFollowUps = v.InferOutput<typeof OpenFollowUps>;

interface Due {
  id: string;
  spell: Landed;
  intent: Intent;
}

/** Asks for or offers each follow-up until all are taken. A target who resists ends the rest of that spell's, and its effect. */
export function* offerFollowUps(sorcerer: Sorcerer, spells: Landed[], from?: OpenFollowUps): Procedure<Sorcerer> {
  const all = spells.flatMap((spell) =>
    spell.followUps.map((intent, n): Due => ({ id: `${spell.key}:after${n}`, spell, intent })),
  );
  const skipped = new Map<string, string>();
  let open = all.filter(({ id }) => !from?.closed.includes(id));
  let now = sorcerer;
  let last: Landed | undefined;

  function* take(due: Due): Procedure<void> {
    const { id, spell, intent } = due;
    const { name, on, effect, of } = spell;
    if (spells.length > 1) yield say(`For ${name}:`);
    if (spells.length > 1 && last !== spell) yield highlight(`${name}:`);
    last = spell;
    const { sorcerer: next, resisted } = yield* runFollowUp(id, now, intent, { round: 1, on, effect, of });
    now = resisted && effect ? remove(next, effect) : next;

    open = open.filter((other) => (resisted ? other.spell !== spell : other !== due));
  }

  for (const due of from ? [] : all) {
    if (!due.spell.on || !open.includes(due)) continue;
    const outcome = yield* orInstead([SKIP], take(due));
    if (outcome.picked === undefined) continue;
    skipped.set(due.id, outcome.at);
    if (decides(now, due.intent)) yield highlight('if it gets through');
  }
  for (let picked = from?.first; open.length; picked = undefined) {
    const closed = all.flatMap((each) => (open.includes(each) ? [] : each.id));
    const offers = open.map(({ id, spell, intent }): Offer => {
      const { label, rolls } = offerOf(now, id, intent);
      const later = { of: 'common', action: 'rollLater', given: { spells, closed, first: id } };
      return {
        id,
        rolls,
        later,
        skipped: skipped.get(id),
        label: spells.length > 1 ? `${spell.name}: ${label}` : label,
      };
    });
    const id = picked ?? (yield* offer(now, offers));
    const taken = open.find((due) => due.id === id);
    if (!taken) break;
    yield* take(taken);
  }
  return now;
}
