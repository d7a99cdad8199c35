import * as v from 'valibot';
import { head, type Procedure, refuse } from '../../../engine/action.ts';
import { Count } from '../../../engine/schema.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { CarriedThing } from '../../../sorcerer/model/state.ts';
import { findThing, withThing } from '../../../sorcerer/satchel/thing.ts';
import { Inscription, inscribed, inscriptionOn } from '../state.ts';

const Description = v.pick(Inscription, ['kind', 'says']);
export type Description = v.InferOutput<typeof Description>;

const descriptionOn = (thing?: CarriedThing): Description | undefined => {
  const inscription = thing && inscriptionOn(thing);
  return inscription && { kind: inscription.kind, says: inscription.says };
};

export const description = (sorcerer: Sorcerer | null, { id }: { id: number }): Description | null =>
  descriptionOn(sorcerer?.satchel.find((thing) => thing.id === id)) ?? null;

/** Corrects what an inscription in the satchel is said to do. Its energy stays as it is. */
export const describe = action(
  v.strictObject({ id: Count, next: Description }),
  function* (sorcerer, { id, next }): Procedure<Sorcerer> {
    const thing = yield* findThing(sorcerer, id);
    const { says: _, ...inscription } = inscriptionOn(thing) ?? (yield* refuse(`${thing.name} bears no inscription.`));
    yield head({ title: `Say what ${thing.name} does` });
    const says = next.says?.trim();
    return withThing(sorcerer, inscribed(thing, { ...inscription, kind: next.kind, ...(says && { says }) }));
  },
  (sorcerer, given) => description(sorcerer, given) ?? undefined,
);
