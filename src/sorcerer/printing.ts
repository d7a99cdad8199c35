import type { Glyph } from '../engine/glyph.ts';
import { span } from '../engine/lists.ts';
import { rowOf } from './castable.ts';
import type { Figure, PrintedRow } from './descriptions.ts';
import { castablesOf, figuresOf, inForce, poolsOf, rulesOf } from './in-force.ts';
import { describeGoods } from './satchel/describe.ts';
import type { Module, Rulebook, Sorcerer } from './sorcerer.ts';
import type { Shown } from './state.ts';
import { locationsOf } from './wounds.ts';

/** As many as fit on the one page. */
const MOST_ROWS = 42;
const MOST_FIGURES = 72;
const MOST_CARDS = 90;

export interface PrintedSheet {
  name: string;
  pools: Figure[];
  figures: Figure[];
  rows: PrintedRow[];
  /** How many spells and figures there was no room for. */
  omitted: number;
}

function sheet(sorcerer: Sorcerer | null): PrintedSheet | null {
  if (!sorcerer) return null;
  // Chances as they are with the sorcerer fresh, as paper outlasts tonight's fatigue and modifiers.
  const fresh = {
    ...sorcerer,
    play: { ...sorcerer.play, pools: [], modifiers: [], effects: [], target: undefined },
    shortcuts: { pinned: [], settings: [] },
  };
  const all = castablesOf(fresh);
  const inGroup = (group: string): PrintedRow[] =>
    all
      .filter((row) => row.group === group)
      .slice(0, MOST_ROWS)
      .map(rowOf);
  const chances = rulesOf(inForce(fresh)).flatMap((rules) => rules.chances?.(fresh) ?? []);
  const count = all.filter(({ group }) => group !== 'beyond').length + chances.length;
  const rows = [
    ...inGroup('known'),
    ...inGroup('other'),
    ...inGroup('satchel'),
    ...chances,
    ...inGroup('improvised').map((row) => ({ ...row, note: `improvised, ${row.note}` })),
  ];
  const locations = locationsOf(fresh).map(({ name, most }): Figure => [`${name} HP`, most]);
  const figures = [...figuresOf(fresh), ...locations].filter(
    ([, value]) => !['none', 'no', 'on paper', 'by location', 'not tracked', '0%', 0].includes(value),
  );
  return {
    name: fresh.sheet.name,
    pools: poolsOf(fresh)
      .filter(({ location }) => !location)
      .map(({ name, most }) => [name, most]),
    figures: figures.slice(0, MOST_FIGURES),
    rows: rows.slice(0, MOST_ROWS),
    omitted: Math.max(0, count - MOST_ROWS) + Math.max(0, figures.length - MOST_FIGURES),
  };
}

export interface Card {
  name: string;
  runes: Glyph[];
  says?: string;
  notes: string[];
  /** What its code holds. */
  shown: Shown;
}

/** One card for each scroll. It may change hands, so it gives a stranger's figures and then its maker's. */
export function cardsOf(sorcerer: Sorcerer | null, rulebook: Rulebook): Card[] {
  const scrolls = sorcerer?.satchel.filter(({ form }) => form === 'scroll') ?? [];
  const all = scrolls.slice(0, MOST_CARDS).flatMap((thing) => {
    const [stranger, own] = [describeGoods(null, thing, rulebook), describeGoods(sorcerer, thing, rulebook)];
    const notes = [...stranger.notes, ...(own.mine ? [`For its maker: ${own.notes[1]}`] : [])];
    const { id: _, ...goods } = { ...thing, count: 1 };
    const card = {
      name: thing.name,
      runes: own.runes,
      says: own.says,
      notes,
      shown: { from: sorcerer?.sheet.name ?? '', goods },
    };
    return span(1, Math.min(MOST_CARDS, thing.count)).map(() => card);
  });
  return all.slice(0, MOST_CARDS);
}

export const printing = { actions: {}, views: { sheet } } satisfies Module;
