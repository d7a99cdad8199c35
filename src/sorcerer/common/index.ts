import type { Module } from '../sorcerer.ts';
import { adjust, keepModifier, pin, rename, setSwitch, switches } from './edits.ts';
import { end, rollFor, rollLater } from './running.ts';
import { clock, setDate, wait } from './time.ts';
import { setAside, takeUp } from './traditions.ts';

/** Pools, the clock, running effects, pins, switches and traditions. */
export const common = {
  actions: { adjust, keepModifier, pin, rename, setSwitch, end, rollFor, rollLater, wait, setDate, takeUp, setAside },
  views: { clock, switches },
} satisfies Module;
