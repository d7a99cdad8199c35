const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const LAST_DATE = 8.64e15;

export const wallTime = (at: number): string => FORMAT.format(Math.min(at, LAST_DATE));
