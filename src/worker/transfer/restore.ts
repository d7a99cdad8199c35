import { total } from '../../engine/lists.ts';
import type { Backup, Shelved } from '../../formats/backup.ts';
import { type OnProgress, tally } from '../../formats/progress.ts';
import type { Shelf, Standing } from '../../formats/shelf.ts';
import { unlessDamaged } from '../commands/recovery.ts';
import { putInPlay, setStanding, shelve } from '../commands/shelf.ts';
import { wholeJournal } from '../storage/entries.ts';
import { type Head, headKey, readSeat } from '../storage/records.ts';
import { type Desk, mustBeFree } from '../storage/transaction.ts';
import { asShelved } from './back-up.ts';

interface Copy {
  name: string;
  lastPlayed: number;
  entries: number;
}

/** What restoring would do with one sorcerer in a backup. */
export interface Arrival {
  backup: Copy;
  fate: 'new' | 'returns' | 'identical' | 'differs';
  /** The copy on this phone that it differs from. */
  here?: Copy;
}

type Spot = Shelf['places'][number];

const copyOf = ({ sorcerer, lastPlayed, journal }: Shelved): Copy => ({
  name: sorcerer.sheet.name,
  lastPlayed,
  entries: journal.length,
});

// The schemas put keys in one order, so equal sorcerers give equal text.
const substance = ({ sorcerer, open, journal }: Shelved): string => JSON.stringify([sorcerer, open, journal]);

/** The readable copies of one sorcerer on this phone, the one in play or in favour first. */
async function copiesHere(desk: Desk, id: string): Promise<(Spot & { shelved: Shelved })[]> {
  const copies: (Spot & { shelved: Shelved })[] = [];
  for (const spot of desk.shelf.places) {
    if ((await desk.transaction.get<Head>(headKey(spot.slot)))?.id !== id) continue;
    // A damaged copy stays as it is, and the backup's arrives beside it.
    const seat = await readSeat(desk.transaction, spot.slot).catch(unlessDamaged);
    if (seat)
      copies.push({
        ...spot,
        shelved: asShelved(desk.shelf, seat, spot.standing, await wholeJournal(desk.transaction, seat)),
      });
  }
  const favour = ({ standing, shelved }: (typeof copies)[number]): number =>
    Number(shelved.inPlay) * 2 + Number(standing === 'kept');
  return copies.sort((a, b) => favour(b) - favour(a));
}

async function compare(desk: Desk, arriving: Shelved): Promise<Arrival & { twin?: Spot }> {
  const copies = await copiesHere(desk, arriving.sorcerer.id);
  const backup = copyOf(arriving);
  const text = copies.length ? substance(arriving) : '';
  const same = copies.find(({ shelved }) => substance(shelved) === text);
  // One that was removed here comes back.
  const hidden = same?.standing === 'removed' && arriving.standing !== 'removed';
  if (same)
    return { backup, fate: hidden ? 'returns' : 'identical', twin: { slot: same.slot, standing: same.standing } };
  const rival = arriving.standing === 'removed' ? undefined : copies.find(({ standing }) => standing !== 'removed');
  if (!rival) return { backup, fate: 'new' };
  return { backup, fate: 'differs', here: copyOf(rival.shelved), twin: { slot: rival.slot, standing: rival.standing } };
}

export const inspect = (desk: Desk, { shelf }: Backup): Promise<(Arrival & { twin?: Spot })[]> =>
  Promise.all(shelf.map((arriving) => compare(desk, arriving)));

/** Nothing is overwritten or merged. `picked` lists the differing sorcerers whose backup copy the player prefers. */
export async function restore(desk: Desk, backup: Backup, picked: number[], onProgress?: OnProgress): Promise<void> {
  mustBeFree(desk);
  const arrivals = await inspect(desk, backup);
  const joining = backup.shelf.filter((_, n) => ['new', 'differs'].includes(arrivals[n]?.fate ?? ''));
  const saved = tally('Saving', total(joining.map(({ journal }) => journal.length)), onProgress);
  const join = (arriving: Shelved, standing: Standing): Promise<string> =>
    shelve(desk, arriving, arriving.journal, standing, saved);
  let inPlay = desk.seat?.slot;
  let fallback: string | undefined;
  for (const [n, arriving] of backup.shelf.entries()) {
    const { fate, twin } = arrivals[n] ?? {};
    let slot = twin?.slot;
    if (fate === 'new') slot = await join(arriving, arriving.standing);
    else if (twin && fate === 'returns') setStanding(desk, twin.slot, arriving.standing);
    else if (twin && fate === 'differs' && picked.includes(n)) {
      slot = await join(arriving, 'kept');
      setStanding(desk, twin.slot, 'other-copy');
      if (inPlay === twin.slot) inPlay = slot;
    } else if (fate === 'differs') await join(arriving, 'other-copy');
    if (arriving.inPlay || (!fallback && arriving.standing !== 'removed')) fallback = slot;
  }
  await putInPlay(desk, inPlay ?? fallback ?? null);
}
