import { stored } from '../../src/formats/save.ts';

/** What one sorcerer's records should hold, given what has been shown as done. */
export function modelOf(slot, sorcerer) {
  const model = { slot, sorcerer, entries: 0, answers: null, undo: [] };
  return Object.assign(model, {
    settle(next, answers) {
      model.answers = next.kind === 'asks' ? answers.map(({ value }) => value) : null;
      if (next.kind === 'asks') return;
      const same = Object.keys(next.state).every((part) => next.state[part] === model.sorcerer[part]);
      if (same && !next.account.lines.length) return;
      model.undo = [...model.undo.slice(-99), { n: ++model.entries, sorcerer: model.sorcerer }];
      model.sorcerer = next.state;
    },
    expected: () =>
      JSON.parse(JSON.stringify({ sorcerer: stored(model.sorcerer), entries: model.entries, answers: model.answers })),
  });
}
