import * as v from 'valibot';
import { expect, test } from 'vitest';
import { say } from '../../src/engine/action.ts';
import { onDemand } from '../../src/engine/on-demand.ts';
import { Count } from '../../src/engine/schema.ts';
import { magicPoints } from '../../src/games/d100/pools.ts';
import { drain, left } from '../../src/sorcerer/body/pools.ts';
import { afflict } from '../../src/sorcerer/effects/effects.ts';
import { effectRule } from '../../src/sorcerer/effects/rule.ts';
import { action } from '../../src/sorcerer/model/sorcerer.ts';
import { TRADITIONS } from '../../src/worker/traditions.ts';
import { bringIn, tab } from '../worker/phone.ts';
import { playing, told } from '../worker/player.ts';

// A kind of rule that nothing in src/ knows of. A leech takes 1 MP a round, and drops off once few are left.

const leech = effectRule({
  kind: 'leech',
  schema: v.strictObject({ leaves: Count }),
  describe: ({ leaves }) => `feeds down to ${leaves} MP`,
  changes: (_, what) => (what === 'rolls' ? -5 : 0),
  forbids: (_, deed) => deed === 'work',
  *eachRound(_, sorcerer) {
    yield say('The leech feeds.');
    return drain(sorcerer, magicPoints(sorcerer), 1);
  },
  endsWhen: ({ leaves }, sorcerer) => left(sorcerer, magicPoints(sorcerer)) <= leaves,
});

const latch = action(Count, function* (sorcerer, leaves) {
  yield say('A leech latches on.');
  return afflict(sorcerer, 'Leech', 3600, leech({ leaves }));
});

const [first, ...others] = TRADITIONS;
const rules = onDemand(async () => {
  const own = await first.rules.load();
  return { ...own, actions: { ...own.actions, latch } };
});
const traditions = [{ ...first, rules, effectRules: [...first.effectRules, leech] }, ...others];

/** Tim has 16 MP. */
async function leeched(leaves) {
  const tim = await playing('Tim', { traditions });
  await tim.does('fight', 'start', null);
  await tim.does(first.id, 'latch', leaves);
  return tim.reload();
}

test('it is stored, shown, and asked about rolls and work', async () => {
  const tim = await leeched(14);
  expect(await tim.running()).toMatchObject([{ name: 'Leech', detail: 'feeds down to 14 MP' }]);
  expect((await tim.tries('d100-rolls', 'roll', { skill: 'Dodge' })).flow.question.target).toBe(30);
  const training = { pursuit: 'train', params: { skill: 'fire' } };
  expect((await tim.tries(`${first.id}-downtime`, 'start', training)).refusal.why).toContain('You cannot work: Leech');
});

test('it acts each round, and ends on its condition', async () => {
  const tim = await leeched(14);
  expect(told(await tim.does('fight', 'nextRound', null))).toBe('The leech feeds.');
  expect(told(await tim.does('fight', 'nextRound', null))).toBe('The leech feeds. Leech ends.');
  expect([await tim.mp(), await tim.running()]).toEqual([14, []]);
});

test('its condition ends it after any action, and Undo brings it back', async () => {
  const tim = await leeched(14);
  await tim.adjust('mp', -2);
  expect(await tim.running()).toEqual([]);
  await tim.turn('undo');
  expect(await tim.running()).toHaveLength(1);
});

test('an app that lacks the kind refuses the save, and does not drop the rule', async () => {
  const { refusal } = await bringIn(tab(), await (await leeched(14)).api.backUp());
  expect(refusal.why).toMatch(/is damaged: .*\b(rule|kind)/);
});
