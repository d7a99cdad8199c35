// The commands, as one download.

export { duplicate } from './duplicate.ts';
export { abandon, flowOf, journalPage, turnBack } from './journal.ts';
export { peek, play } from './play.ts';
export { damagedNames, recover, snapshotOnOffer } from './recovery.ts';
export { takeSamples } from './samples.ts';
export { putInPlay, setRemoved, shelfRows, welcome } from './shelf.ts';
