import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { misfit } from '../../src/engine/step.ts';
import { answerTo, SEEDED } from '../play.ts';
import { rulebook } from '../rulebook.ts';
import { FEATURES, givenFor } from './features.ts';
import { GRIMOIRE_SPELLS } from './named-lists.ts';
import { playing, told } from './player.ts';

const BLESSED = { label: 'Blessed', value: 20 };

const keyOf = ({ account }, label) => account.lines.findLast((line) => line.key && line.label === label).key;

/** Sangor's POW is 17. */
async function hexCast() {
  const sangor = await playing('Sangor');
  await GRIMOIRE_SPELLS.add(sangor, 'Hex', { die: 6 });
  const { entry, offers } = await sangor.casts('Hex', '', 20);
  const take = (n, reply) => sangor.move({ start: { kind: 'offer', entry, offer: offers[n].id }, reply });
  return { sangor, entry, take };
}

describe('a corrected roll keeps its modifier', () => {
  test('on resistance, until the player takes it off', async () => {
    const { sangor, entry, take } = await hexCast();
    await take(0, { value: 17 });
    const { flow } = await sangor.move({ reply: { value: 56, modifier: BLESSED } });
    const start = { kind: 'correct', entry, key: keyOf(flow, 'Resistance') };
    expect((await sangor.move({ start })).flow.was.modifier).toEqual(BLESSED);
    const corrected = await sangor.reload().corrects(entry, start.key, 65);
    expect(told(corrected.flow)).toMatch(/Blessed 20 = 70% You overcome/);
    const without = await sangor.move({ start, reply: { value: 65, modifier: { ...BLESSED, value: 0 } } });
    expect(told(without.flow)).toMatch(/= 50% The target resists/);
  });

  test('on damage', async () => {
    const { sangor, entry, take } = await hexCast();
    const { flow } = await take(1, { value: 2, modifier: BLESSED });
    expect(told((await sangor.corrects(entry, keyOf(flow, 'Effect'), 5)).flow)).toContain('It comes to 25.');
  });

  test('on a table, while the action is still open', async () => {
    const tim = await playing('Tim');
    await tim.cast('fire-bolt', '', 100);
    const { flow } = await tim.move({ reply: { value: 30, modifier: BLESSED } });
    const corrected = await tim.corrects(undefined, keyOf(flow, 'Fumble table'), 31);
    expect(corrected.flow.account.lines.find(({ kind }) => kind === 'row').total).toBe('41');
  });
});

test('a target’s POW of 41 is corrected to 14, and the die stays', async () => {
  const { sangor, entry } = await hexCast();
  const resisted = await sangor.takes(entry, 'Overcome', 41, 56);
  expect(told(resisted)).toContain('The target resists');
  const { flow } = await sangor.corrects(entry, keyOf(resisted, 'The target’s POW'), 14);
  expect(told(flow)).toMatch(/= 65% You overcome/);
});

test('a slip in correcting can be corrected back, with all that followed', async () => {
  const { sangor, entry } = await hexCast();
  const before = await sangor.takes(entry, 'Overcome', 14, 56);
  await sangor.corrects(entry, keyOf(before, 'Hex'), 90);
  expect((await sangor.reload().corrects(entry, keyOf(before, 'Hex'), 20)).flow.account).toEqual(before.account);
});

test('a choice is corrected', async () => {
  const tim = await playing('Tim');
  const killed = await tim.casts('Fire Bolt', '', 100, 100, 1, 99, 'apply');
  await tim.corrects(killed.entry, keyOf(killed, 'This is lasting harm'), 'overrule');
  expect(await tim.running()).toEqual([]);
});

describe('a kept modifier', () => {
  const blessed = async (name) => {
    const player = await playing(name);
    await player.does('common', 'keepModifier', BLESSED);
    return player;
  };

  test('falls on resistance, and not on damage', async () => {
    const { sangor, entry } = await hexCast();
    await sangor.does('common', 'keepModifier', BLESSED);
    expect(told(await sangor.takes(entry, 'Overcome', 17, 65))).toMatch(/Blessed 20 = 70% You overcome/);
    expect(told(await sangor.takes(entry, 'Effect', 2))).toContain('It comes to 2.');
  });

  test('falls on my luck, and not on the table or on another’s luck', async () => {
    const tim = await blessed('Tim');
    const { entry } = await tim.casts('Fire Bolt', '', 30);
    expect(told(await tim.takes(entry, 'Catching fire', 10, 40))).toContain('Luck: POW 10 × 5 = 50%');
    expect(told(await tim.api.entry(entry)).match(/Blessed/g)).toHaveLength(1);
    const survived = await tim.casts('Fire Bolt', '', 100, 100, 1, 90, 'apply');
    expect(survived.account.lines.find(({ kind }) => kind === 'row').total).toBe('90');
    expect(told(survived)).toContain('POW 16 × 5 + Blessed 20 = 100% You survive');
  });

  test('falls on the Target rune, on study and on learning', async () => {
    const [ysolde, sangor, tim] = [await blessed('Ysolde'), await blessed('Sangor'), await blessed('Tim')];
    await ysolde.does('sentences', 'setRune', { rune: 'target', skill: 40 });
    expect(told(await ysolde.does('sentences', 'cast', { runes: 'fire:1,target' }, 20, 55))).toContain(
      'Target 40 + Blessed 20 = 60%',
    );
    await sangor.starts('grimoire', 'study', '', 1);
    expect(told(await sangor.finishes(80))).toContain('Sorcery 61 + Blessed 20 = 81%');
    await tim.starts('law-and-chaos', 'learn', 'spell=ignite-torch');
    expect(told(await tim.finishes(70))).toContain('INT 17 × 3 + Blessed 20 = 71%');
  });
});

/** Answers every question and takes every offer. `chosen` remembers each reply, for as long as it fits. */
async function playOut(player, start, chosen, luck) {
  let next = start;
  let { flow } = await player.move({ start });
  for (let turn = 0; flow && (flow.question || flow.offers.length) && turn < 60; turn++) {
    const { question, offers, entry } = flow;
    if (!question) {
      next = { kind: 'offer', entry, offer: offers[0].id };
      ({ flow } = await player.move({ start: next }));
      continue;
    }
    const key = JSON.stringify([question.key, question.dice]);
    const old = chosen.get(key);
    const fits = old && !misfit(question, old.value);
    const modifier = question.kind === 'roll' && luck() % 2 ? { label: 'GM', value: (luck() % 7) - 3 } : undefined;
    const reply = fits ? old : { value: answerTo(question, luck()), modifier: old ? old.modifier : modifier, question };
    chosen.set(key, reply);
    // A correction sends no modifier, and must keep the one that there was.
    const sent = next?.kind === 'correct' ? { value: reply.value } : { value: reply.value, modifier: reply.modifier };
    ({ flow } = await player.move({ start: next, reply: sent }));
    next = undefined;
  }
  return flow;
}

test.each(Object.keys(FEATURES))(
  'for %s, correcting any answer gives what giving it the first time would have',
  (name) =>
    fc.assert(
      fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat(9999))), async (lucks) => {
        const luck = () => lucks.next().value;
        const player = await playing(name);
        for (const [of, action, wanted] of FEATURES[name]) {
          if (!(action in rulebook.modules.get(of).loaded.actions)) continue;
          const intent = { of, action, given: await givenFor(wanted, player.inMemory).catch(() => null) };
          const [start, chosen] = [{ kind: 'new', intent }, new Map()];
          const first = await playOut(player, start, chosen, luck);
          if (!first || !chosen.size) continue;
          const [key, reply] = [...chosen][luck() % chosen.size];
          chosen.set(key, { ...reply, value: answerTo(reply.question, luck()) });
          const correction = { kind: 'correct', entry: first.entry, key: reply.question.key };
          const corrected = [(await playOut(player, correction, chosen, luck)).account, await player.inMemory()];
          await player.turn('undo');
          const afresh = [(await playOut(player, start, chosen, luck)).account, await player.inMemory()];
          expect(corrected, `${of} ${action}`).toEqual(afresh);
        }
      }),
      { ...SEEDED, numRuns: 8 },
    ),
);
