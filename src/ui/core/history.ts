// Safari throws once history has been written 100 times in 10 seconds, or in 30 on older versions. So writes wait here
// until the browser takes them, and the app goes by what it has asked for.

interface Visit {
  state: unknown;
  hash: string;
}

interface Write extends Visit {
  how: 'pushState' | 'replaceState';
}

const SPAN_MS = 30_000;
/** Past this many writes in the span, a draft is written once a pause, which leaves room for new entries. */
const FREE_WRITES = 40;
const PAUSE_MS = 1000;
const KEY = 'runehand.unwritten';

/** Some writes may still have been waiting when this page was reloaded. */
function recall(): Write[] {
  try {
    const { at, writes } = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    return at === location.href ? writes : [];
  } catch {
    return [];
  }
}

let waiting = recall();
let remembered = waiting.length > 0;
let writtenAt: number[] = [];
let later: ReturnType<typeof setTimeout> | undefined;
let arrived = (): void => undefined;

function remember(): void {
  if (!remembered && !waiting.length) return;
  remembered = waiting.length > 0;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ at: location.href, writes: waiting }));
  } catch {
    // With storage denied, only a reload loses them.
  }
}

function stopTimer(): void {
  clearTimeout(later);
  later = undefined;
}

function flush(): void {
  stopTimer();
  try {
    for (const { how, state, hash } of [...waiting]) {
      history[how](state, '', hash || location.pathname + location.search);
      writtenAt.push(performance.now());
      waiting.shift();
    }
  } catch {
    later = setTimeout(flush, PAUSE_MS);
  }
  remember();
}

export const currentVisit = (): Visit => waiting.at(-1) ?? { state: history.state, hash: location.hash };

export function writeVisit(how: Write['how'], state: unknown, link: string): void {
  const { hash } = new URL(link, location.href);
  const now = currentVisit();
  const replacing = how === 'replaceState';
  if (replacing && hash === now.hash && JSON.stringify(state) === JSON.stringify(now.state)) return;
  waiting.push({ how: (replacing && waiting.pop()?.how) || how, state, hash });
  writtenAt = writtenAt.filter((at) => performance.now() - at < SPAN_MS);
  if (!replacing || writtenAt.length < FREE_WRITES) flush();
  else {
    later ??= setTimeout(flush, PAUSE_MS);
    remember();
  }
}

export function back(): void {
  if (waiting.at(-1)?.how === 'pushState') {
    // The browser never had this entry, and would go back one too far.
    waiting.pop();
    remember();
    setTimeout(arrived);
  } else {
    stopTimer();
    history.back();
  }
}

/** `listener` is called whenever Back, Forward or the address bar has led to another entry. */
export function onArrival(listener: () => void): void {
  arrived = listener;
}

addEventListener('popstate', () => {
  waiting = [];
  flush();
  arrived();
});
flush();
