import { step } from '../../src/engine/step.ts';
import { inForce } from '../../src/sorcerer/in-force.ts';

/** An action through the rules alone: no worker, no storage. */
export async function replay(sorcerer, { of, action, given }, answers) {
  const traditions = await Promise.all(inForce(sorcerer).map(loadChapter));
  return step((await loadChapter(of)).actions[action](sorcerer, given, traditions), answers);
}

/** What one sorcerer's records should hold, given what has been shown as done. */
export function modelOf(slot, sorcerer) {
  const model = { slot, sorcerer, entries: 0, answers: null, undo: [] };
  return Object.assign(model, {
    settle(next, answers) {
      model.answers = next.kind === 'asks' ? answers.map(({ value }) => value) : null;
      if (next.kind === 'asks') return;
      const same = Object.keys(next.sorcerer).every((part) => next.sorcerer[part] === model.sorcerer[part]);
      if (same && !next.account.lines.length) return;
      model.undo = [...model.undo.slice(-99), { n: ++model.entries, sorcerer: model.sorcerer }];
      model.sorcerer = next.sorcerer;
    },
    expected: () =>
      JSON.parse(JSON.stringify({ sorcerer: model.sorcerer, entries: model.entries, answers: model.answers })),
  });
}
