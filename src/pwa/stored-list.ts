import { createStore, set } from 'idb-keyval';

// A copy of the Cast screen, painted before the app's script has loaded. Its stamp names the build and the save's
// revision, so any command, from any tab, voids it in the very transaction that changes the figures.

/** It is written into the page as text, and so can use nothing from outside itself. */
export async function paintStoredList(script: string): Promise<boolean> {
  const read = <T>(database: string, key: string): Promise<T | undefined> =>
    new Promise((found, failed) => {
      const opening = indexedDB.open(database);
      // A database that is not there yet is not for us to make.
      opening.onupgradeneeded = () => opening.transaction?.abort();
      opening.onerror = failed;
      opening.onsuccess = () => {
        const reading = opening.result.transaction('keyval').objectStore('keyval').get(key);
        reading.onsuccess = () => found(reading.result);
        opening.result.close();
      };
    });

  const [stored, shelf] = await Promise.all([
    read<{ stamp: string; html: string }>('runehand-list', 'list'),
    read<{ inPlay: string; revision: number }>('runehand', 'shelf'),
  ]);
  const app = document.querySelector('#app:empty');
  if (!app || stored?.stamp !== `${script} ${shelf?.inPlay} ${shelf?.revision}`) return false;
  app.innerHTML = stored.html;
  return true;
}

const store = createStore('runehand-list', 'keyval');

/** Links work at once. Whatever needs the script waits for it. */
export function storeList(screen: Element, slot: string, revision: number): Promise<void> {
  for (const control of screen.querySelectorAll('button, input')) control.setAttribute('disabled', 'stored');
  const script = document.querySelector('[type=module]')?.getAttribute('src');
  return set('list', { stamp: `${script} ${slot} ${revision}`, html: screen.innerHTML }, store);
}
