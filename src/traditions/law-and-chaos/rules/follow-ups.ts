import * as v from 'valibot';
import type { Procedure } from '../../../engine/action.ts';
import { askAmount, askNote, roll, say } from '../../../engine/action.ts';
import { d } from '../../../engine/dice.ts';
import { Count, Name } from '../../../engine/schema.ts';
import { WEEK } from '../../../engine/time.ts';
import { counted } from '../../../engine/words.ts';
import { changeStat } from '../../../games/d100/pools.ts';
import { fullOrHalf, ownRoll } from '../../../games/d100/rolls.ts';
import { passes } from '../../../games/d100/success.ts';
import { begin } from '../../../sorcerer/effects.ts';
import { followUp } from '../../../sorcerer/follow-ups.ts';
import { lastingHarm } from '../../../sorcerer/lasting-harm.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { ID } from '../state.ts';

function* goInsane(key: string, sorcerer: Sorcerer): Procedure<Sorcerer> {
  const weeks = yield* roll(`${key}:weeks`, 'Weeks insane', d(1, 10));
  const lost = yield* roll(`${key}:int`, 'INT lost', d(1, 3));
  const lasts = counted(weeks, 'week');
  yield say(`You are insane for ${lasts}.`, 'bad');
  const until = sorcerer.play.clock + weeks * WEEK;
  const [insane] = begin(sorcerer, { kind: 'affliction', name: 'Insane', detail: '', until, lasts });
  return yield* changeStat(insane, 'INT', -lost);
}

export const keepSanity = followUp({
  of: ID,
  action: 'keepSanity',
  input: v.null(),
  rolls: true,
  label: () => 'Keep your sanity',
  *run(key, sorcerer) {
    yield say('You were in more than one meld at once.');
    const holds = yield* passes(key, 'Keep your sanity', ownRoll(sorcerer, 'INT', 3));
    if (holds) yield say('Your mind holds.', 'good');
    return { sorcerer: holds ? sorcerer : yield* lastingHarm(key, sorcerer, goInsane(key, sorcerer)) };
  },
});

export const againstArmour = followUp({
  of: ID,
  action: 'againstArmour',
  input: v.strictObject({ damage: Count }),
  label: () => 'Flames against armour',
  *run(key, sorcerer, { damage }) {
    const armour = yield* askAmount(`${key}:armour`, 'The victim’s best armour', 0, 999);
    yield say(`The victim takes ${yield* fullOrHalf(key, 'Flames', damage, 'armour', armour)} damage.`, 'good');
    return { sorcerer };
  },
});

/** A table that the text only names. */
export const gmTable = followUp({
  of: ID,
  action: 'gmTable',
  input: v.strictObject({ name: Name }),
  label: ({ name }) => `Note the ${name}`,
  *run(key, sorcerer, { name }) {
    yield say(`${name}: ${(yield* askNote(key, name, 'What the GM rolled')) || 'not noted'}`);
    return { sorcerer };
  },
});

export const pickFriend = followUp({
  of: ID,
  action: 'pickFriend',
  input: v.null(),
  label: () => 'Pick the friend by dice',
  *run(key, sorcerer) {
    const friends = yield* askAmount(`${key}:friends`, 'Friends nearby', 2, 99);
    yield say(`It is friend number ${yield* roll(key, 'Which friend', d(1, friends))}, counting from your left.`);
    return { sorcerer };
  },
});
