export type { Store } from './body.ts';
