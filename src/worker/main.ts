import { expose } from 'comlink';
import { createApi } from './api.ts';
import { database } from './database.ts';
import { entropy } from './dice.ts';

const api = createApi({ transact: database('runehand'), entropy, now: Date.now });
expose(api);

// Read the sorcerer and load their rules while the page is still starting.
api.view('common', 'switches', null);
