import { computed } from '@preact/signals';
import { sentFrom } from './commands.ts';
import { go, route } from './route.ts';
import { playing } from './worker.ts';

// A draft lives in its link, so Back returns to it. One that has been typed in is also where its tab or button leads.

/** By screen. */
const unfinished = new Map<string, string>();

const screenOf = (link: string): string => link.split('?')[0] ?? '';

export function noteTyping(): void {
  unfinished.set(screenOf(route.value.hash), route.value.hash);
}

route.subscribe(({ hash }) => {
  if (unfinished.has(screenOf(hash))) unfinished.set(screenOf(hash), hash);
});

// Once something has been done from a draft, it has been used. What is done from the top bar is not the draft's.
sentFrom.subscribe((from) => {
  if (from && !from.panel?.startsWith('top:')) unfinished.delete(screenOf(from.hash));
});

computed(() => playing.value?.slot).subscribe(() => unfinished.clear());

function resume(event: MouseEvent): void {
  const link = (event.target as Element).closest('a[href^="#/"]')?.getAttribute('href');
  const draft = link && link !== screenOf(route.value.hash) && unfinished.get(link);
  if (!draft) return;
  event.preventDefault();
  event.stopPropagation();
  go(draft);
}

addEventListener('click', resume, true);
