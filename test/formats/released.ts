import { existsSync, readFileSync } from 'node:fs';
import { bringIn, tab } from '../worker/phone.ts';

// The files that a released version wrote, and the ways in which they reach this one.

const folder = (format) => `test/formats/released/${format}`;

export const released = (name, format = 1) => readFileSync(`${folder(format)}/${name}`, 'utf8');

/** What the version that wrote format 1 showed for each of its files. */
export const SHOWN = JSON.parse(released('shown.json'));

/** What the last version to write format 2 gave for a format's files, in the shape that figures.ts reads. */
export const recorded = (format) => JSON.parse(released('figures.json', format));

export const recordsOf = (name, format = 1) => JSON.parse(released(`${name}.raw.json`, format)).records;

/** A phone on which the earlier version left these records. */
export async function holding(records) {
  const phone = tab();
  await phone.transact('readwrite', async ({ put }) => {
    for (const [key, value] of records) put(key, value);
  });
  return phone;
}

async function importing(text) {
  const phone = tab();
  const { refusal, unsaved } = await bringIn(phone, text);
  if (refusal || unsaved) throw new Error(refusal?.why ?? unsaved);
  return phone;
}

export const ROUTES = {
  'already on the phone': (name, format) => holding(recordsOf(name, format)),
  'imported as raw data': (name, format) => importing(released(`${name}.raw.json`, format)),
  'restored from a backup': (name, format) => importing(released(`${name}.backup.json`, format)),
};

/** Not every phone was backed up. */
export const routesOf = (name, format) =>
  Object.entries(ROUTES).filter(
    ([route]) => !route.includes('backup') || existsSync(`${folder(format)}/${name}.backup.json`),
  );

/** The entries that each sorcerer on a released phone had, in the order of the shelf. */
export function journalsOf(name, format) {
  const records = recordsOf(name, format);
  const [, { places }] = records.find(([key]) => key === 'shelf');
  return places.map(({ slot }) =>
    records.flatMap(([key, entry]) => (key[0] === slot && key[1] === 'journal' ? entry : [])).sort((a, b) => a.n - b.n),
  );
}

export async function putInPlay(phone, name) {
  const { slot } = (await phone.api.shelf()).find((row) => row.name === name);
  await phone.api.putInPlay(await phone.command(), slot);
  return phone;
}

const SHELF = JSON.parse(released('shelf.backup.json')).shelf;

/** One sorcerer of the format 1 shelf, alone on a phone. `change` may edit them and their open action first. */
export function alone(name, change = () => {}) {
  const { sorcerer, lastPlayed } = structuredClone(SHELF.find((each) => each.sorcerer.sheet.name === name));
  const head = { format: 1, id: sorcerer.id, lastPlayed, open: null, entries: 0, undo: [], redo: [] };
  change(sorcerer, head);
  const { id: _, ...parts } = sorcerer;
  const places = [{ slot: 'only', standing: 'kept' }];
  const records = [
    ['shelf', { format: 1, revision: 1, inPlay: 'only', places, recent: [], changes: 0, backedUp: 0 }],
    [['only', 'head'], head],
    ...Object.entries(parts).map(([part, value]) => [['only', 'part', part], value]),
  ];
  return holding([...records, ...records.map(([key, value]) => [['snapshot', key], value])]);
}
