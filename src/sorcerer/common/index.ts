import type { Module } from '../tradition.ts';
import { adjust, keepModifier, pin, rename, setSwitch, switches } from './edits.ts';
import { end, rollFor, rollLater } from './running.ts';
import { clock, setDate, wait } from './time.ts';

/** What every sorcerer can do, whatever their tradition. */
export const common = {
  actions: { adjust, keepModifier, pin, rename, setSwitch, end, rollFor, rollLater, wait, setDate },
  views: { clock, switches },
} satisfies Module;
