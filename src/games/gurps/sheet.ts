import * as v from 'valibot';
import type { Procedure } from '../../engine/action.ts';
import { head } from '../../engine/action.ts';
import { read } from '../../engine/schema.ts';
import type { Figure } from '../../sorcerer/descriptions.ts';
import { editing, editOf } from '../../sorcerer/named.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { action } from '../../sorcerer/sorcerer.ts';
import { ALL_OVER } from '../../sorcerer/wounds.ts';
import type { Edition } from './body.ts';
import { ATTRIBUTES, bodyOf, editionOf, GurpsBody, runeLoreOf, SPELLS, Spell, withBody } from './body.ts';
import { fatigue } from './fatigue.ts';
import { workedHitPoints } from './hit-points.ts';
import { spellSkill } from './spell.ts';

const Details = v.partial(v.pick(GurpsBody, ['fatigue', 'points', 'hitPoints', 'runeLore', 'language']));

export const setStat = action(
  v.strictObject({ stat: v.picklist(ATTRIBUTES), value: v.union([v.number(), v.nan()]) }),
  function* (sorcerer, { stat, value }): Procedure<Sorcerer> {
    yield head({ title: `Edit ${stat}` });
    // Checked under its own name, so that a refusal says which figure is wrong.
    const stats = read(GurpsBody.entries.stats, { ...bodyOf(sorcerer).stats, [stat]: value }, 'That cannot be saved');
    return withBody(sorcerer, { stats });
  },
);

export const setDetails = action(Details, function* (sorcerer, details): Procedure<Sorcerer> {
  yield head({ title: 'Edit the sheet' });
  return withBody(sorcerer, details);
});

export const saveSpell = editing(editOf(Spell), SPELLS);

export interface GurpsSheetView {
  body: GurpsBody;
  edition: Edition;
  fatigue: number;
  hitPoints: number;
  runeLore?: number;
  /** Each spell's level with the Language of Magick counted. */
  levels: number[];
}

export function sheet(sorcerer: Sorcerer | null): GurpsSheetView | null {
  if (sorcerer?.sheet.body.game !== 'gurps') return null;
  const body = bodyOf(sorcerer);
  const levels = body.spells.map((spell) => spellSkill(sorcerer, spell).total);
  return {
    body,
    levels,
    edition: editionOf(sorcerer),
    fatigue: fatigue(sorcerer).most,
    hitPoints: workedHitPoints(sorcerer),
    runeLore: runeLoreOf(sorcerer),
  };
}

export function figures(sorcerer: Sorcerer): Figure[] {
  const body = bodyOf(sorcerer);
  return [
    ...Object.entries(body.stats),
    ['Full FP', fatigue(sorcerer).most],
    ['Full hit points', body.hitPoints === 'worked' ? workedHitPoints(sorcerer) : (body.hitPoints ?? 'on paper')],
    ['DR', body.armour?.[ALL_OVER] ?? 0],
    ...body.skills.map(({ name, skill }): Figure => [name, skill]),
    ['Unspent points', body.points],
    ['Rune Lore', runeLoreOf(sorcerer) ?? 'none'],
    ['Language of Magick', body.language],
    ...body.spells.map(({ name, level }): Figure => [name, level]),
  ];
}
