import type { Procedure } from '../../engine/action.ts';
import { head } from '../../engine/action.ts';
import type { Edit } from '../../sorcerer/named.ts';
import { editNamed } from '../../sorcerer/named.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Tradition } from '../../sorcerer/tradition.ts';
import { fumbleTable } from './backfire.ts';
import type { Edition, GurpsBody, Spell } from './body.ts';
import { bodyOf, EDITION, editionOf, runeLoreOf, withBody } from './body.ts';
import { fatigue } from './fatigue.ts';
import { castSpell, spellPreview, spellSkill } from './spell.ts';

type Details = Pick<GurpsBody, 'fatigue' | 'points' | 'hitPoints' | 'runeLore' | 'language'>;

function* setStat(
  sorcerer: Sorcerer,
  { stat, value }: { stat: keyof GurpsBody['stats']; value: number },
): Procedure<Sorcerer> {
  yield head({ title: `Edit ${stat}` });
  return withBody(sorcerer, { stats: { ...bodyOf(sorcerer).stats, [stat]: value } });
}

function* setDetails(sorcerer: Sorcerer, details: Partial<Details>): Procedure<Sorcerer> {
  yield head({ title: 'Edit the sheet' });
  return withBody(sorcerer, details);
}

function* saveSpell(sorcerer: Sorcerer, edit: Edit<Spell>): Procedure<Sorcerer> {
  return withBody(sorcerer, { spells: yield* editNamed(bodyOf(sorcerer).spells, edit) });
}

export interface GurpsSheetView {
  body: GurpsBody;
  edition: Edition;
  fatigue: number;
  runeLore?: number;
  /** Each spell's level with the Language of Magick counted. */
  levels: number[];
}

function sheet(sorcerer: Sorcerer | null): GurpsSheetView | null {
  if (sorcerer?.sheet.body.game !== 'gurps') return null;
  const body = bodyOf(sorcerer);
  const levels = body.spells.map((spell) => spellSkill(sorcerer, spell).total);
  return {
    body,
    levels,
    edition: editionOf(sorcerer),
    fatigue: fatigue(sorcerer).most,
    runeLore: runeLoreOf(sorcerer),
  };
}

/** What every GURPS sorcerer has, whatever their tradition. */
export const gurpsRules = {
  actions: { setStat, setDetails, saveSpell, castSpell },
  views: { sheet, spellPreview, fumbleTable },
  switches: [EDITION],
  figures: () => [],
} satisfies Tradition;
