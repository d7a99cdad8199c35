import { readFileSync } from 'node:fs';
import { bringIn, tab } from '../worker/phone.ts';

// The files that a released version wrote, and the ways in which they reach this one.

const folder = (format) => `test/formats/released/${format}`;

export const released = (name, format = 1) => readFileSync(`${folder(format)}/${name}`, 'utf8');

/** What the version that wrote format 1 showed for each of its files. */
export const SHOWN = JSON.parse(released('shown.json'));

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
  'already on the phone': (name) => holding(recordsOf(name)),
  'imported as raw data': (name) => importing(released(`${name}.raw.json`)),
  'restored from a backup': (name) => importing(released(`${name}.backup.json`)),
};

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
