/** How far some long work has got, counted in journal entries. */
export interface Progress {
  doing: 'Gathering' | 'Checking' | 'Saving';
  done: number;
  of: number;
}

export type OnProgress = (progress: Progress) => void;

export const ENTRIES_A_REPORT = 1000;

/** Counts entries as they are dealt with, and tells of them now and then. */
export function tally(doing: Progress['doing'], of: number, onProgress?: OnProgress): (entries: number) => void {
  let [done, told] = [0, 0];
  return (entries) => {
    done += entries;
    if (done - told < ENTRIES_A_REPORT) return;
    told = done;
    onProgress?.({ doing, done, of });
  };
}
