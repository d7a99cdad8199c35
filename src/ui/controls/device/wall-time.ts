let format: Intl.DateTimeFormat | undefined;

const LAST_DATE = 8.64e15;

export function wallTime(at: number): string {
  // Making a format takes longer than a frame, so none is made at launch.
  format ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return format.format(Math.max(-LAST_DATE, Math.min(at, LAST_DATE)));
}
