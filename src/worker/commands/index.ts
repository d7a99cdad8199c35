// The commands, as one download.

export { duplicate } from './duplicate.ts';
export { abandon, flowOf, turnBack } from './journal.ts';
export { journalPage, searchJournal } from './journal-pages.ts';
export { saveNote } from './notes.ts';
export { peek, play } from './play.ts';
export { recap } from './recap.ts';
export { damagedNames, recover, snapshotOnOffer } from './recovery.ts';
export { putInPlay, setRemoved, shelfRows, welcome, welcomeSamples } from './shelf.ts';
