import { readLink } from '../../../engine/link.ts';
import { Params } from '../../../engine/params.ts';
import { type Sum, sum, term } from '../../../engine/sum.ts';
import { listed } from '../../../engine/words.ts';
import { type Enchanting, enchantItem, planEnchanting } from '../../../games/gurps/advancement/enchanting.ts';
import { levelOf } from '../../../games/gurps/advancement/skill.ts';
import { bodyOf, ifGurps, skillTerm } from '../../../games/gurps/body/body.ts';
import { asOptions, findNamed } from '../../../sorcerer/model/ids.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { SMITHS_CRAFTS, skillsOf, type Technique } from '../state.ts';

export const RANKS = [
  'No rank',
  'Apprentice',
  'Apprentice Runesmith',
  'Journeyman Runesmith',
  'Runesmith',
  'Master Runesmith',
  'Runelord',
] as const;
export const POINTS_A_RANK = 5;

export function prerequisites(sorcerer: Sorcerer | null): { name: string; met: boolean; craft?: boolean }[] {
  const { runesmith, symbolDrawing, crafts } = skillsOf(sorcerer);
  return [
    { name: 'Unusual Background: Runesmith', met: runesmith },
    ...SMITHS_CRAFTS.map(({ id, name }) => ({
      name,
      met: crafts.some(({ role }) => role === id),
      craft: true,
    })),
    { name: 'Symbol Drawing (Runes)', met: symbolDrawing !== null },
  ];
}

export function symbolDrawingOf(sorcerer: Sorcerer): number {
  const { symbolDrawing } = skillsOf(sorcerer);
  return symbolDrawing ? levelOf(symbolDrawing, bodyOf(sorcerer).stats.IQ, 'hard') : 0;
}

/** A rune never passes Symbol Drawing, and rank is added once. */
export const techniqueSkill = (
  sorcerer: Sorcerer,
  { below, bought }: Pick<Technique, 'below' | 'bought'>,
  allowed = false,
): Sum =>
  sum(
    skillTerm(sorcerer, 'Symbol Drawing', symbolDrawingOf(sorcerer) || undefined, allowed, 'runesmiths'),
    term('default', -below),
    term('technique', Math.min(below, bought)),
    term('rank', skillsOf(sorcerer).rank),
  );

export function enchantPreview(anyone: Sorcerer | null, params: Params): Enchanting {
  const sorcerer = ifGurps(anyone);
  const link = readLink(params);
  const { techniques } = skillsOf(sorcerer);
  const technique = params.spell ? findNamed(techniques, params.spell) : techniques[0];
  const unmet = prerequisites(sorcerer).flatMap(({ name, met }) => (met ? [] : name));
  if (sorcerer && !techniques.length)
    link.faults.push({ why: 'You know no Runesmith’s runes. Add one on your sheet.', topic: 'runesmiths' });
  else if (sorcerer && !technique)
    link.fault('That rune is not on your sheet.', 'Pick another', { spell: null }, 'runesmiths');
  return planEnchanting(sorcerer, link, {
    picked: technique?.id,
    key: `technique/${technique?.id}`,
    name: technique?.name ?? 'a rune',
    skill: sorcerer
      ? techniqueSkill(sorcerer, technique ?? { below: 0, bought: 0 }, params.allow === '1')
      : sum(term('skill', link.whole('skill', 15, 0, 99), 'runesmiths')),
    runed: false,
    broken: sorcerer && unmet.length ? [{ why: `A Runesmith needs ${listed(unmet)}.`, topic: 'runesmiths' }] : [],
    options: asOptions(techniques),
  });
}

export const forge = action(Params, (sorcerer, params) => enchantItem(sorcerer, enchantPreview(sorcerer, params)));
