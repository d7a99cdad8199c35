import { unique } from '../engine/lists.ts';
import type { Schema } from '../engine/schema.ts';
import { read, Unreadable } from '../engine/schema.ts';
import { listed } from '../engine/words.ts';
import { newSorcerer } from '../sorcerer/new-sorcerer.ts';
import type { Rulebook, Sorcerer } from '../sorcerer/sorcerer.ts';
import { withSheet } from '../sorcerer/sorcerer.ts';
import { PART_NAMES } from '../sorcerer/state.ts';
import type { Fact, ParsedSheet } from './facts.ts';

/** What the player has changed in the preview. A null value leaves a fact out. */
export interface Corrections {
  name?: string;
  rules?: string;
  values?: Record<string, number | null>;
}

export interface SheetRow {
  key: string;
  label: string;
  value: number | null;
  /** Two or more different values, which the player must choose between. */
  rivals: { value: number; line: number }[];
  remark?: string;
}

export interface SheetPreview extends Pick<ParsedSheet, 'name' | 'guessed' | 'skipped' | 'summary'> {
  traditions: string[];
  rows: SheetRow[];
  /** Why it cannot be imported yet. */
  unsettled?: string;
}

function rowsOf(parsed: ParsedSheet, { values = {} }: Corrections): (SheetRow & { fact?: Fact })[] {
  const byKey = new Map<string, Fact[]>(parsed.traditions[0].game.stats.map((stat) => [stat, []]));
  for (const each of parsed.facts) byKey.set(each.key, [...(byKey.get(each.key) ?? []).slice(0, 9), each]);
  return [...byKey].map(([key, facts]) => {
    const fact = facts.find(({ value }) => value !== null) ?? facts[0];
    const distinct = unique(facts.flatMap(({ value }) => value ?? [])).map((value) => ({
      value,
      line: facts.find((each) => each.value === value)?.line ?? 0,
    }));
    const found = distinct.length === 1 ? (distinct[0]?.value ?? null) : null;
    const value = Object.hasOwn(values, key) ? (values[key] ?? null) : found;
    return {
      key,
      label: fact?.label ?? key,
      value,
      rivals: distinct.length > 1 ? distinct : [],
      remark: fact?.remark,
      fact,
    };
  });
}

/** The sorcerer that the sheet gives, or why it gives none yet. */
export function sorcererFrom(rulebook: Rulebook, id: string, parsed: ParsedSheet, corrections: Corrections): Sorcerer {
  const { traditions, edition } = parsed;
  const rows = rowsOf(parsed, corrections);
  const required = traditions[0].game.stats;
  const torn = rows.find(({ key, rivals }) => rivals.length && !Object.hasOwn(corrections.values ?? {}, key));
  if (torn)
    throw new Unreadable(
      `The sheet gives ${torn.label} as ${listed(torn.rivals.map(({ value, line }) => `${value}${line ? ` on line ${line}` : ''}`))}. Pick one.`,
    );
  const missing = rows.filter(({ key, value }) => required.includes(key) && value === null).map(({ key }) => key);
  if (missing.length)
    throw new Unreadable(`The sheet gives no ${listed(missing)}. Type ${missing.length > 1 ? 'them' : 'it'} in.`);
  const odd = rows.find(({ value }) => value !== null && !Number.isInteger(value));
  if (odd)
    throw new Unreadable(
      `${odd.label} is ${odd.value}${odd.fact?.line ? ` on line ${odd.fact.line}` : ''}, but must be a whole number. Type it in.`,
    );

  const values = new Map(rows.map(({ key, value }) => [key, value ?? undefined]));
  const figures = Object.fromEntries(required.map((stat) => [stat, values.get(stat) ?? 0]));
  const name = (corrections.name ?? parsed.name).trim() || 'My sorcerer';
  const newcomer = newSorcerer(rulebook, id, { name, tradition: traditions[0].id, figures, edition });
  let sorcerer = withSheet(newcomer, { traditions: traditions.map((tradition) => tradition.id) });
  const early = ({ fact }: (typeof rows)[number]): number => Number(fact?.first ?? false);
  for (const { fact, value } of rows.toSorted((a, b) => early(b) - early(a)))
    if (fact && value !== null) sorcerer = fact.apply(sorcerer, value, (key) => values.get(key));
  for (const part of PART_NAMES)
    read(rulebook.parts[part] as Schema<unknown>, sorcerer[part], 'This cannot be imported as it stands');
  return sorcerer;
}

const MOST_FACTS = 2000;

export function previewOf(rulebook: Rulebook, parsed: ParsedSheet, corrections: Corrections): SheetPreview {
  if (parsed.facts.length > MOST_FACTS)
    throw new Unreadable(
      `This has over ${MOST_FACTS.toLocaleString('en')} skills and spells, the most that a sheet can bring.`,
    );
  const { name, traditions, guessed, skipped, summary } = parsed;
  const rows = rowsOf(parsed, corrections).map(({ fact: _, ...row }) => row);
  const preview = {
    name: corrections.name ?? name,
    traditions: traditions.map(({ id }) => id),
    guessed,
    skipped: skipped.slice(0, 300),
    summary,
    rows,
  };
  try {
    sorcererFrom(rulebook, 'preview', parsed, corrections);
    return preview;
  } catch (error) {
    if (error instanceof Unreadable) return { ...preview, unsettled: error.message };
    throw error;
  }
}
