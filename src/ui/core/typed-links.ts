import { sentFrom } from './commands.ts';
import { keep, keptAs } from './kept.ts';
import { go, route } from './route.ts';
import { playing } from './worker.ts';

// A draft lives in its link, so Back returns to it. One that has been typed in is also where its tab or button leads.

const screenOf = (link: string): string => link.split('?')[0] ?? '';

function draftOn(screen: string): string | undefined {
  const kept = keptAs(screen);
  return kept?.about === playing.peek()?.slot ? (kept?.value as string | undefined) : undefined;
}

export function noteTyping(): void {
  const { hash } = route.peek();
  keep(screenOf(hash), { about: playing.peek()?.slot, value: hash });
}

/** The draft has been used. */
export const finishTyping = (link = route.value.hash): void => keep(screenOf(link));

function resume(event: MouseEvent): void {
  const link = (event.target as Element).closest('a[href^="#/"]')?.getAttribute('href');
  const draft = link && link !== screenOf(route.value.hash) && draftOn(link);
  if (!draft) return;
  event.preventDefault();
  event.stopPropagation();
  go(draft);
}

export function followTypedLinks(): void {
  route.subscribe(({ hash }) => draftOn(screenOf(hash)) && noteTyping());
  // What is done from the top bar is not the draft's.
  sentFrom.subscribe((from) => from && !from.panel?.startsWith('top:') && finishTyping(from.hash));
  addEventListener('click', resume, true);
}
