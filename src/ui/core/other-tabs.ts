import { showRefusal } from './commands.ts';
import { close, route } from './route.ts';
import { api, breakDown, otherTabs, status } from './worker.ts';

let changes = 0;

/** How many times another tab has been seen to change the save. */
export const changesElsewhere = (): number => changes;

async function refresh(): Promise<void> {
  const latest = await api.status();
  const { revision, playing: was } = status.value ?? latest;
  if (latest.revision !== revision) changes++;
  status.value = latest;
  if (!was || !latest.playing || latest.playing.slot === was.slot) return;
  const why = `Another tab has put ${latest.playing.name} in play. Anything left unsaved here was not saved.`;
  if (route.value.panel === undefined) showRefusal(why);
  else close(() => showRefusal(why));
}

export function followOtherTabs(): void {
  otherTabs.onmessage = () => refresh().catch(breakDown);
  document.addEventListener('visibilitychange', () => document.hidden || refresh().catch(breakDown));
}
