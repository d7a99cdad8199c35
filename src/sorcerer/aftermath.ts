import * as v from 'valibot';
import type { Offer, Procedure } from '../engine/action.ts';
import { Intent, offer, say } from '../engine/action.ts';
import { Count, Id, list, ShortText } from '../engine/schema.ts';
import { remove } from './effects.ts';
import { offerOf, runFollowUp } from './follow-ups.ts';
import type { Sorcerer } from './sorcerer.ts';

/** What a spell that went off leaves to be rolled, and the running effect that it began. */
const Aftermath = v.strictObject({
  /** Tells it from any other spell of the same cast, whichever of them work. */
  key: Id,
  name: ShortText,
  followUps: list(Intent, 20),
  effect: v.optional(Count),
});
export type Aftermath = v.InferOutput<typeof Aftermath>;

/** The follow-ups of an earlier result: those that are no longer on offer, and the one that has been picked. */
export const Leftovers = v.strictObject({ spells: list(Aftermath, 20), closed: v.array(Id), first: Id });
export type Leftovers = v.InferOutput<typeof Leftovers>;

/** Offers each follow-up until all are taken. A target who resists ends the rest of that spell's, and its effect. */
export function* offerFollowUps(sorcerer: Sorcerer, spells: Aftermath[], from?: Leftovers): Procedure<Sorcerer> {
  const all = spells.flatMap((spell) =>
    spell.followUps.map((intent, n) => ({ id: `${spell.key}:after${n}`, spell, intent })),
  );
  let open = all.filter(({ id }) => !from?.closed.includes(id));
  let picked = from?.first;
  let now = sorcerer;
  while (open.length) {
    const closed = all.flatMap((each) => (open.includes(each) ? [] : each.id));
    const offers = open.map(({ id, spell, intent }): Offer => {
      const { label, rolls } = offerOf(now, id, intent);
      const later = { of: 'common', action: 'rollLater', given: { spells, closed, first: id } };
      return { id, rolls, later, label: spells.length > 1 ? `${spell.name}: ${label}` : label };
    });
    picked ??= yield* offer(now, offers);
    const taken = open.find(({ id }) => id === picked);
    if (!taken) break;
    const { id, spell, intent } = taken;
    if (spells.length > 1) yield say(`For ${spell.name}:`);
    const { sorcerer: next, resisted } = yield* runFollowUp(id, now, intent);
    now = resisted && spell.effect ? remove(next, spell.effect) : next;
    open = open.filter((other) => (resisted ? other.spell !== spell : other !== taken));
    picked = undefined;
  }
  return now;
}
