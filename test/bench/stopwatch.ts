// Plain text, as it runs in the page before anything else. A time ends just after the frame that shows the thing.
const STOPWATCH = `
  const afterFrame = (work) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => work(performance.now());
    port2.postMessage(0);
  });
  const EVERYTHING = { subtree: true, childList: true, characterData: true };
  window.watchScreen = () => {
    const frames = [];
    const watcher = new MutationObserver((changes) => afterFrame((at) => frames.push({ at, changes })));
    watcher.observe(document.querySelector('#app'), EVERYTHING);
    const inView = (node) => {
      const element = node instanceof Element ? node : node.parentElement;
      const { top, height } = element?.isConnected ? element.getBoundingClientRect() : {};
      return height > 1 && top < document.querySelector('.tabs').getBoundingClientRect().top;
    };
    const shown = ({ type, target, addedNodes }) => (type === 'childList' ? [...addedNodes] : [target]).some(inView);
    window.lastChange = () => {
      watcher.disconnect();
      return frames.findLast(({ changes }) => changes.some(shown))?.at - touched;
    };
  };
  window.painted = (shows) => new Promise((done, fail) => {
    setTimeout(() => fail(new Error('Never shown: ' + shows + ' at ' + location.hash)), 10000);
    const check = () => {
      if (!shows()) return;
      watcher.disconnect();
      afterFrame(done);
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document, EVERYTHING);
  });
  for (const type of ['pointerup', 'keydown']) addEventListener(type, (event) => { window.touched = event.timeStamp; }, true);
`;

/** A new tab, with the CPU slowed 4× and service workers stopped, that notes when `ready` first shows. */
async function coldTab(context, ready) {
  const page = await context.newPage();
  page.setDefaultTimeout(5000);
  const devtools = await context.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(
    `${STOPWATCH} window.launched = painted(() => document.querySelector(${JSON.stringify(ready)}));`,
  );
  return { page, devtools };
}

/** Opens a link, and times it until `ready` shows. */
export async function launch(context, url, ready) {
  const { page } = await coldTab(context, ready);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForTimeout(600);
  return { page, ms: await page.evaluate('launched') };
}

/** Launches, taps the first row as soon as it is painted, and times the whole until its draft shows. */
export async function launchToDraft(context, url) {
  const { page, devtools } = await coldTab(context, '.chance');
  await page.addInitScript(`painted(() => document.querySelector('a.row')).then(() => {
    const { x, y } = document.querySelector('a.row').getBoundingClientRect();
    console.log(JSON.stringify({ x: x + 100, y: y + 25 }));
  })`);
  const seen = page.waitForEvent('console', (message) => message.type() === 'log');
  await page.goto(url, { waitUntil: 'commit' });
  const touchPoints = [JSON.parse((await seen).text())];
  await Promise.all([
    devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints }),
    devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
  await page.waitForTimeout(600);
  const ms = await page.evaluate('launched');
  await page.close();
  return ms;
}

/** Times a touch until the text of `watched` appears or changes. */
export async function timeTouch(page, touch, watched) {
  await page.waitForTimeout(400);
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

/** Times a touch until the last frame that adds or changes anything in view. NaN if nothing did. */
export async function timeScreen(page, touch) {
  await page.evaluate('watchScreen()');
  await touch();
  await page.waitForTimeout(550);
  return page.evaluate('lastChange()');
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
