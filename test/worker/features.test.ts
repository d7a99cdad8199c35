import { expect, test } from 'vitest';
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
