// What is done at the desk, as one download.
export { abandon, flowOf, journalPage, turnBack } from './journal.ts';
export { peek, play } from './play.ts';
export { damagedNames, recover, snapshotOnOffer } from './recovery.ts';
export { places, putInPlay, setRemoved, welcome } from './shelf.ts';
