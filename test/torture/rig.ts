import { chromium } from '@playwright/test';
import { killerOf, launchOptions, PHONE } from '../browser.ts';

// These run in the page and the worker, so they are plain text.
export const PAGE = `
  window.ask = (method, given) => new Promise(async (answer) => {
    while (!self.rules) await new Promise((later) => setTimeout(later, 10));
    const id = 'torture' + Math.random();
    rules.addEventListener('message', function hear({ data }) {
      if (data.id !== id) return;
      rules.removeEventListener('message', hear);
      answer(data.type === 'RAW' ? data.value : { threw: JSON.stringify(data.value) });
    });
    rules.postMessage({ id, type: 'APPLY', path: [method], argumentList: given.map((value) => ({ type: 'RAW', value })) });
  });
  window.stored = (keys) => new Promise((found) => {
    const opening = indexedDB.open('runehand');
    opening.onsuccess = () => {
      const reading = opening.result.transaction('keyval');
      const requests = keys.map((key) => reading.objectStore('keyval').get(key));
      reading.oncomplete = () => found(JSON.stringify(requests.map(({ result }) => result)));
      opening.result.close();
    };
  });
`;

const onPut = (nth, fault) => `{
  const { put } = IDBObjectStore.prototype;
  let left = ${nth};
  self.mend = () => { IDBObjectStore.prototype.put = put; };
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (--left === 0) { ${fault} }
    return request;
  };
}`;

export const STORAGE_FAULTS = {
  'full disks': (nth) => onPut(nth, "throw new DOMException('', 'QuotaExceededError')"),
  'forced closes': (nth) => onPut(nth, 'this.transaction.db.close(); this.transaction.abort()'),
  'silent closes': (nth) => onPut(nth, 'this.transaction.db.close()'),
};

/** Three tabs of the built app on one profile, each spoken to as its own page speaks to its worker. */
export async function openRig(profile, url) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...PHONE });
  await context.addInitScript(PAGE);
  const pages = [context.pages()[0], await context.newPage(), await context.newPage()];
  await Promise.all(pages.map((page) => page.goto(url)));
  const kill = await killerOf(context);
  const call = (method, given) => `ask(${JSON.stringify(method)}, ${JSON.stringify(given)})`;
  return {
    ask: (tab, method, ...given) => pages[tab].evaluate(call(method, given)),
    stored: async (keys) => JSON.parse(await pages[0].evaluate(`stored(${JSON.stringify(keys)})`)),
    inWorker: (tab, code) => pages[tab].workers().at(-1).evaluate(`${code}; 0`),

    /** Each kill comes `ms` after the command is sent, and gives the answer if one came first. */
    async killWorker(tab, ms, method, ...given) {
      const race = `Promise.race([${call(method, given)}, new Promise((late) => setTimeout(late, ${ms}))])`;
      const answer = await pages[tab].evaluate(`${race}.finally(() => rules.terminate())`);
      await pages[tab].reload();
      return answer;
    },
    async killBrowser(tab, ms, method, ...given) {
      const closed = new Promise((gone) => context.on('close', gone));
      const answer = pages[tab].evaluate(call(method, given)).catch(() => undefined);
      await Promise.race([answer, new Promise((late) => setTimeout(late, ms))]);
      kill();
      await closed;
      return answer;
    },
    close: () => context.close(),
  };
}
