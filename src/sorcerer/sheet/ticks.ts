import { type Sorcerer, withPlay } from '../model/sorcerer.ts';

export const isTicked = (sorcerer: Sorcerer, skill: string): boolean => sorcerer.play.ticks.includes(skill);

export const tick = (sorcerer: Sorcerer, skill: string): Sorcerer =>
  isTicked(sorcerer, skill) ? sorcerer : withPlay(sorcerer, { ticks: [...sorcerer.play.ticks, skill] });

export const untick = (sorcerer: Sorcerer, skills: string[]): Sorcerer =>
  skills.some((skill) => isTicked(sorcerer, skill))
    ? withPlay(sorcerer, { ticks: sorcerer.play.ticks.filter((skill) => !skills.includes(skill)) })
    : sorcerer;
