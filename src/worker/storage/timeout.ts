const SECONDS = 4;
/** Fewer than the slowest phone reads or writes. */
const RECORDS_A_SECOND = 200;

/** Gives up on a request that the database never answers. The more records are involved, the longer it waits. */
export function unlessHung<T>(request: Promise<T>, records = 0): Promise<T> {
  return new Promise((resolve, reject) => {
    // Counted in ticks, so that time spent asleep or at work is not taken for silence.
    let left = SECONDS + Math.floor(records / RECORDS_A_SECOND);
    const ticking = setInterval(() => {
      if (--left > 0) return;
      clearInterval(ticking);
      reject(new DOMException('The database does not answer.', 'TimeoutError'));
    }, 1000);
    request.then(resolve, reject).finally(() => clearInterval(ticking));
  });
}
