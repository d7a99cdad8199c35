import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerTo, SEEDED } from '../play.ts';
import { rulebook } from '../rulebook.ts';
import { carryOut, FEATURES, givenFor } from './features.ts';
import { withSample } from './phone.ts';

test('the list of features, which the benchmark times, has every view and action', async () => {
  const listed = Object.values(FEATURES).flatMap((rows) => rows.map(([of, name]) => `${of} ${name}`));
  for (const [of, module] of rulebook.modules) {
    const { actions, views } = await module.load();
    for (const name of Object.keys({ ...actions, ...views })) expect.soft(listed).toContain(`${of} ${name}`);
  }
});

test.each(Object.keys(FEATURES))(
  'for %s, no view changes anything, and every action undoes and redoes exactly',
  async (name) => {
    const phone = await withSample(name);
    const saved = async () => (await phone.saved()).sorcerer;
    for (const [of, what, wanted] of FEATURES[name]) {
      const [before, given, label] = [await saved(), await givenFor(wanted, saved), `${of} ${what} ${wanted?.pursuit}`];
      if (what in (await rulebook.modules.get(of).load()).views) {
        expect(await phone.api.view(of, what, given), label).toBeTruthy();
        expect(await saved(), label).toEqual(before);
        continue;
      }
      const { flow, refusal, unsaved } = await carryOut(phone.move, { of, action: what, given });
      expect([flow?.state, refusal, unsaved], label).toEqual(['latest', undefined, undefined]);
      const after = await saved();
      await phone.turn('undo');
      expect(await saved(), label).toEqual(before);
      await phone.turn('redo');
      expect(await saved(), label).toEqual(after);
    }
  },
);

test.each(Object.keys(FEATURES))('for %s, whatever the dice, a reload gives what was in memory', (name) =>
  fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat(9999))), async (lucks) => {
      const phone = await withSample(name);
      for (const [of, action, wanted] of FEATURES[name]) {
        // Bad dice may leave a later step with nothing to work on.
        const given = await givenFor(wanted, phone.inMemory).catch(() => null);
        const { unsaved } = await carryOut(phone.move, { of, action, given }, (asked) =>
          answerTo(asked, lucks.next().value),
        );
        expect(unsaved, `${of} ${action}`).toBeUndefined();
        expect(await phone.reload().inMemory(), `${of} ${action}`).toEqual(await phone.inMemory());
      }
    }),
    { ...SEEDED, numRuns: 3 },
  ),
);
