import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupIn } from '../../src/formats/backup.ts';
import { stored } from '../../src/formats/save.ts';
import { SPELLS } from '../../src/traditions/law-and-chaos/rules/book/index.ts';
import { answerTo, SEEDED } from '../play.ts';
import { rulebook } from '../rulebook.ts';
import { withTim } from './phone.ts';

const casting = fc
  .record({
    spell: fc.constantFrom(...SPELLS.map(({ id }) => id)),
    with: fc.constantFrom('law', 'chaos'),
    mod: fc.integer({ min: 0, max: 150 }),
    also: fc.constantFrom('', 'fire-bolt'),
  })
  .map(({ spell, also, mod, ...rest }) => [
    'law-and-chaos',
    'cast',
    { spell, params: { ...rest, mod: `${mod}`, '2.spell': also, allow: '1' } },
  ]);

const intents = fc.oneof(
  { weight: 5, arbitrary: casting },
  fc
    .record({ pool: fc.constantFrom('mp', 'fatigue', 'hp'), by: fc.integer({ min: -20, max: 20 }) })
    .map((given) => ['common', 'adjust', given]),
  fc
    .record({ step: fc.constantFrom('A round', 'An hour', 'A week'), resting: fc.boolean() })
    .map((given) => ['common', 'wait', given]),
  fc.nat(30).map((value) => ['d100', 'setStat', { stat: 'POW', value }]),
);

const evenings = fc.array(fc.tuple(intents, fc.array(fc.nat(9999), { minLength: 6, maxLength: 6 })), {
  minLength: 3,
  maxLength: 8,
});

/** Plays an evening to its end, calling `between` at every question and after every action. */
async function playOut(evening, between = async (phone) => phone) {
  let phone = await withTim();
  await phone.act('d100', 'setDetails', { hitPoints: 13 });
  const states = [(await phone.saved()).sorcerer];
  for (const [[of, action, given], lucks] of evening) {
    const undoable = (await phone.status()).undo.n;
    let start = { kind: 'new', intent: { of, action, given } };
    let outcome = await phone.move({ start });
    for (let n = 0; ; n++) {
      expect([outcome.unsaved, outcome.refusal]).toEqual([undefined, undefined]);
      const { question, offers = [], entry } = outcome.flow ?? {};
      if (!question && (!offers.length || n > 6)) break;
      phone = await between(phone);
      if (question) {
        outcome = await phone.move({ start, reply: { value: answerTo(question, lucks[n % 6]) } });
        start = undefined;
      } else {
        start = { kind: 'offer', entry, offer: offers[0].id };
        outcome = await phone.move({ start });
      }
    }
    phone = await between(phone);
    if ((await phone.status()).undo.n !== undoable) states.push((await phone.saved()).sorcerer);
  }
  return { phone, states };
}

const holds = (check) => fc.assert(fc.asyncProperty(evenings, check), { ...SEEDED, numRuns: 25 });

test('pools are always whole numbers, and whatever is saved can be restored', () =>
  holds(async (evening) => {
    await playOut(evening, async (phone) => {
      const { pools } = await phone.status();
      for (const { left } of pools) expect(left).toMatch(/^−?\d+$/);
      expect(pools[0].left).not.toContain('−');
      const [{ sorcerer }] = backupIn(rulebook, JSON.parse(await phone.api.backUp())).shelf;
      expect(stored(sorcerer)).toEqual(await phone.inMemory());
      return phone;
    });
  }));

test('undo restores exactly, all the way back', () =>
  holds(async (evening) => {
    const { phone, states } = await playOut(evening);
    for (const state of states.toReversed()) {
      expect((await phone.saved()).sorcerer).toEqual(state);
      await phone.turn('undo');
    }
  }));

test('a reload at any question changes nothing', () =>
  holds(async (evening) => {
    const substance = async ({ phone }) => {
      const { sorcerer, journal } = await phone.saved();
      return [{ ...sorcerer, id: '' }, journal.map((entry) => ({ ...entry, at: 0 }))];
    };
    expect(await substance(await playOut(evening, async (phone) => phone.reload()))).toEqual(
      await substance(await playOut(evening)),
    );
  }));
