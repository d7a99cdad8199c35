// Plain text, as it runs in the page before anything else. A time ends just after the frame that shows the thing.
const STOPWATCH = `
  window.painted = (shows) => new Promise((done, fail) => {
    setTimeout(() => fail(new Error('Never shown: ' + shows + ' at ' + location.hash)), 10000);
    const check = () => {
      if (!shows()) return;
      watcher.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(0);
      });
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document, { subtree: true, childList: true, characterData: true });
  });
  for (const type of ['pointerup', 'keydown']) addEventListener(type, (event) => { window.touched = event.timeStamp; }, true);
`;

/** Opens a link in a new tab, with the CPU slowed 4× and service workers stopped, and times it until `ready` shows. */
export async function launch(context, url, ready) {
  const page = await context.newPage();
  page.setDefaultTimeout(5000);
  const devtools = await context.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(
    `${STOPWATCH} window.launched = painted(() => document.querySelector(${JSON.stringify(ready)}));`,
  );
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForTimeout(600);
  return { page, ms: await page.evaluate('launched') };
}

/** Times a touch until the text of `watched` appears or changes. */
export async function timeTouch(page, touch, watched, rest = 400) {
  await page.waitForTimeout(rest);
  await page.evaluate(`{
    const text = () => [...document.querySelectorAll(${JSON.stringify(watched)})].map((each) => each.textContent).join();
    const before = text();
    window.answered = painted(() => text() && text() !== before);
    0;
  }`);
  await touch();
  await page.waitForTimeout(120);
  return page.evaluate('answered.then((at) => at - touched)');
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
