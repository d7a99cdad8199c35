import { median } from './stopwatch.ts';

// For each sample: chapter, preview, action, what they are given, and the die of a success.
const RULES = {
  Tim: ['law-and-chaos', 'preview', 'cast', { spell: 'fire-bolt', params: {} }, 30],
  Ysolde: ['sentences', 'preview', 'cast', { runes: 'fire:2,bolt' }, 15],
  Sangor: ['grimoire', 'preview', 'cast', { spell: 'fire-frost', params: { levels: '1' } }, 30],
  Brynja: ['runecraft', 'activatePreview', 'activate', { runes: 'create,fire', effect: '2', by: 'me' }, 9],
  Fritz: ['rune-focus', 'focusPreview', 'castWithRune', { skill: '12', medium: 'none' }, 9],
};

const timed = (page, method, ...given) =>
  page.evaluate(`(async () => {
    const began = performance.now();
    const answer = await ask(${JSON.stringify(method)}, ${JSON.stringify(given)});
    if (answer?.threw || answer?.refusal || answer?.unsaved) throw new Error(JSON.stringify(answer.threw ?? answer.refusal ?? answer.unsaved));
    return { ms: performance.now() - began, entry: answer?.flow?.entry };
  })()`);

/** Round trips to the worker, unslowed. Those of actions include the write to disk. */
export async function timeWorker({ page, order }, name, note) {
  const [of, view, action, given, value] = RULES[name];
  const times = {};
  const time = async (what, ...call) => {
    const { ms, entry } = await timed(page, ...call);
    times[what] = [...(times[what] ?? []), ms];
    return entry;
  };
  const start = (intent) => ({ kind: 'new', intent });
  for (let round = 0; round < 15; round++) {
    await time('preview', 'view', of, view, given);
    const cast = await time('cast, saved', 'play', order(), { start: start({ of, action, given }), reply: { value } });
    await time('Cast list after a change', 'castList', '', 10);
    await time('search', 'castList', 'fir', 10);
    const hour = { of: 'common', action: 'wait', given: { step: 'An hour', resting: true } };
    const waited = await time('an hour, saved', 'play', order(), { start: start(hour) });
    for (const entry of [waited, cast]) await time('undo, saved', 'turnBack', order(), 'undo', entry);
    await time('journal page', 'journal');
  }
  for (const [what, values] of Object.entries(times)) note(what, median(values));
}

/** The JavaScript heap of the page and its worker after a collection, in MB. */
export async function heapOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const attached = new Promise((found) =>
    devtools.on('Target.attachedToTarget', (target) => target.targetInfo.type === 'worker' && found(target)),
  );
  await devtools.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  const { sessionId } = await attached;
  const inWorker = (method) =>
    new Promise((answered) => {
      devtools.once('Target.receivedMessageFromTarget', ({ message }) => answered(JSON.parse(message).result));
      devtools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
    });
  let bytes = 0;
  for (const send of [(method) => devtools.send(method), inWorker]) {
    await send('HeapProfiler.collectGarbage');
    bytes += (await send('Runtime.getHeapUsage')).usedSize;
  }
  await devtools.detach();
  return bytes / 1e6;
}

/** Casts by the screens' own buttons, at no cost, so that the MP last. */
export const castOften = (page, times) =>
  page.evaluate(`(async () => {
    const press = async (name) => {
      for (;;) {
        const control = [...document.querySelectorAll('button, a')].find((each) => each.textContent.trim() === name);
        if (control) return control.click();
        await new Promise((later) => setTimeout(later));
      }
    };
    for (let cast = 0; cast < ${times}; cast++) {
      location.hash = '#/cast/fire-bolt?cost=0&why=' + cast;
      for (const name of ['Enter my roll', '3', '0']) await press(name);
      while (!document.querySelector('[aria-label=Result]')) await new Promise((later) => setTimeout(later));
    }
  })()`);
