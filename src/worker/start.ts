import { expose } from 'comlink';
import { createApi } from './api.ts';
import { entropy, freshId } from './dice.ts';
import { database } from './storage/database.ts';

const api = createApi({ transact: database('runehand'), entropy, now: Date.now });

/** No event tells a page that its worker was killed, but a lock that the worker held comes free. */
const lock = (): Promise<string | undefined> =>
  new Promise((held) =>
    navigator.locks?.request(freshId(), (mine) => new Promise(() => held(mine?.name))).catch(() => held(undefined)),
  );

expose({ ...api, lock });

// Read the sorcerer while the page is still starting. It names the worker after its link, in case the Cast list is wanted.
if (/^#\/\w/.test(self.name)) api.status();
else api.castList('', 0);
