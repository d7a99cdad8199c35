import type { Module } from '../sorcerer.ts';
import { spellDice } from '../spell-dice.ts';
import { adjust, keepModifier, notes, pin, rename, setArmour, setNotes, setSwitch, switches } from './edits.ts';
import { concentrate, end, rollFor, rollLater } from './effect-actions.ts';
import { introductions } from './introductions.ts';
import { ownSkills, saveSkill, tickSkill } from './own-skills.ts';
import { portrait, seal } from './portrait.ts';
import { clock, setDate, wait } from './time.ts';
import { setAside, takeUp } from './traditions.ts';

/** Pools, the clock, running effects, pins, switches and traditions. */
export const common = {
  actions: {
    adjust,
    keepModifier,
    pin,
    rename,
    setNotes,
    saveSkill,
    tickSkill,
    setArmour,
    setSwitch,
    end,
    concentrate,
    rollFor,
    rollLater,
    wait,
    setDate,
    takeUp,
    setAside,
  },
  views: { clock, switches, ownSkills, notes, seal, portrait, introductions },
  followUps: spellDice,
} satisfies Module;
