import { askAmount, highlight, orInstead, type Procedure, roll, say } from '../../engine/action.ts';
import { hurt } from '../../sorcerer/body/wounds.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import type { Person } from '../../sorcerer/model/state.ts';
import { isMe, subject } from '../../sorcerer/people/people.ts';
import type { Strike } from './follow-ups.ts';
import { getsThrough } from './overcoming.ts';

/** Armour that is not known for someone with a name is left to the GM. With no name, it is asked for. */
function* armourOf(key: string, on?: Person): Procedure<number | undefined> {
  if (on) return on.figures.armour;
  const asked = yield* orInstead(
    [{ id: 'unknown', label: 'Not known' }],
    askAmount(`${key}:armour`, 'The target’s armour', 0, 999),
  );
  return asked.picked === undefined ? asked.result : undefined;
}

/** Resisted, what is physical does half, rounded up, and what is not does nothing. Only what is physical meets armour. */
export function* dealDamage(
  key: string,
  caster: Sorcerer,
  { parts, spread, contest }: Strike,
  on?: Person,
): Procedure<Sorcerer> {
  const [sorcerer, whole] = contest && !isMe(on) ? yield* getsThrough(key, caster, contest, on) : [caster, true];
  const damage = { physical: 0, magical: 0 };
  for (const [n, { dice, flat, physical }] of parts.entries())
    damage[physical ? 'physical' : 'magical'] += dice ? yield* roll(`${key}:${n}`, 'Damage', dice) : flat;
  const [thinned, magical] = [damage.physical, whole ? damage.magical : 0].map((points) =>
    Math.floor(points / spread),
  ) as [number, number];
  if (spread > 1) yield say(`Spread over ${spread} times its volume, it does ${thinned + magical}.`);
  const physical = whole ? thinned : Math.ceil(thinned / 2);
  if (!whole) yield say(thinned ? `Resisted, ${thinned} is halved to ${physical}.` : 'Resisted, it does nothing.');
  if (isMe(on)) {
    const struck = physical ? yield* hurt(key, sorcerer, { damage: physical, where: 'missile' }) : sorcerer;
    return magical ? yield* hurt(`${key}:magic`, struck, { damage: magical, armour: 0 }) : struck;
  }
  const armour = physical ? yield* armourOf(key, on) : 0;
  const taken = Math.max(0, physical - (armour ?? 0)) + magical;
  const less = armour === undefined ? ', less any armour' : armour ? `, after armour ${armour}` : '';
  yield highlight(`${taken} damage${whole || !thinned ? '' : ' (halved)'}`);
  yield say(`${subject(on)} takes ${taken} damage${less}.`, 'good');
  return sorcerer;
}
