// The published types bring Node's globals with them, which neither thread has.
declare module 'papaparse' {
  interface Step {
    data: string[];
    errors: unknown[];
    meta: { cursor: number };
  }
  const Papa: { parse(text: string, config: { delimiter: string; newline: string; step(row: Step): void }): void };
  export default Papa;
}
