/** Runs in the page. `untilIdle()` then waits for the worker’s answers, timers, pictures and animations. */
function trackWork() {
  const [timers, calls] = [new Map(), new Map()];
  const { setTimeout: set, clearTimeout: clear } = window;
  const { postMessage, terminate } = Worker.prototype;

  window.setTimeout = (work, ms = 0, ...given) => {
    const timer = set(() => {
      timers.delete(timer);
      work(...given);
    }, ms);
    timers.set(timer, ms);
    return timer;
  };
  window.clearTimeout = (timer) => {
    timers.delete(timer);
    clear(timer);
  };

  const answered = ({ data, target }) => calls.get(target)?.delete(data?.id);
  Worker.prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message, ...rest);
    if (message?.id) calls.set(this, (calls.get(this) ?? new Set()).add(message.id));
    this.addEventListener('message', answered);
  };
  Worker.prototype.terminate = function () {
    calls.delete(this);
    terminate.call(this);
  };

  const { toBlob } = HTMLCanvasElement.prototype;
  let pictures = 0;
  HTMLCanvasElement.prototype.toBlob = function (made, ...rest) {
    pictures++;
    const counted = (blob) => {
      pictures--;
      made(blob);
    };
    toBlob.call(this, counted, ...rest);
  };

  const busy = (longestTimer) =>
    pictures > 0 ||
    [...timers.values()].some((ms) => ms <= longestTimer) ||
    [...calls.values()].some(({ size }) => size > 0) ||
    document.getAnimations().some(({ playState }) => playState === 'running');

  // An answer is drawn in one frame, and its effects may ask for more in the next.
  window.untilIdle = async (longestTimer) => {
    for (let quiet = 0; quiet < 2; quiet = busy(longestTimer) ? 0 : quiet + 1)
      await new Promise((painted) => requestAnimationFrame(() => set(painted)));
  };
}

/** The scripts that each page is fetching. The page itself cannot see an `import()` under way. */
const fetching = new WeakMap();

export async function watchWork(context) {
  const watch = (page) => {
    const scripts = { open: new Set(), asked: 0 };
    fetching.set(page, scripts);
    page.on('request', (request) => {
      if (request.isNavigationRequest()) scripts.open.clear();
      if (request.resourceType() !== 'script') return;
      scripts.open.add(request);
      scripts.asked++;
    });
    for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => scripts.open.delete(request));
  };
  context.pages().forEach(watch);
  context.on('page', watch);
  await context.addInitScript(trackWork);
}

/** Waits until the app has drawn all that it is going to. Timers above 200 ms wait for a pause, and draw nothing. */
export async function idle(page, { longestTimer = 200 } = {}) {
  const scripts = fetching.get(page);
  for (;;) {
    const {
      asked,
      open: { size },
    } = scripts;
    await page.evaluate(`untilIdle(${longestTimer})`);
    if (!size && scripts.asked === asked) return;
  }
}
