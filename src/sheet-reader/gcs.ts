import * as v from 'valibot';
import { loaded } from '../engine/on-demand.ts';
import { read, Unreadable } from '../engine/schema.ts';
import { counted } from '../engine/words.ts';
import type { ParsedSheet, ReadableTradition } from './facts.ts';
import type { Item } from './items.ts';
import { dialectsOf, factsIn, guess } from './text.ts';

const DEEPEST = 40;
const MOST_ROWS = 10_000;

export const TOO_OLD =
  'This file is from an old GURPS Character Sheet, which did not save skill levels. Open it in a current GCS and save it again.';

const words = v.optional(v.string(), '');
const rows = v.optional(v.array(v.unknown()), []);

const sheet = v.object({
  profile: v.optional(v.object({ name: words }), {}),
  attributes: v.array(
    v.object({ attr_id: v.string(), calc: v.optional(v.object({ value: v.optional(v.number()) }), {}) }),
  ),
  advantages: rows,
  traits: rows,
  skills: rows,
  spells: rows,
});

const row = v.object({
  // "(@Plane@)" is a template's blank.
  name: v.pipe(
    words,
    v.transform((name) => name.replace(/ ?\(@[^@]{0,80}@\)/g, '')),
  ),
  specialization: words,
  notes: words,
  local_notes: words,
  levels: v.optional(v.union([v.number(), v.string()])),
  disabled: v.optional(v.boolean()),
  type: words,
  children: v.optional(v.array(v.unknown())),
  modifiers: v.optional(v.array(v.object({ name: words, notes: words, disabled: v.optional(v.boolean()) })), []),
  calc: v.optional(v.object({ level: v.optional(v.number()) }), {}),
  casting_cost: words,
  casting_time: words,
  duration: words,
  college: v.optional(v.union([v.array(v.string()), v.string()]), []),
});

type Row = v.InferOutput<typeof row>;

function leaves(list: unknown[], place: string, found: Row[] = [], depth = 0): Row[] {
  if (depth > DEEPEST) throw new Unreadable(`This file’s ${place} are nested over ${DEEPEST} deep.`);
  for (const [n, raw] of list.entries()) {
    if (found.length >= MOST_ROWS)
      throw new Unreadable(`This file has over ${MOST_ROWS.toLocaleString('en')} ${place}.`);
    const each = read(row, raw, `This GCS file is damaged at ${place}, no. ${n + 1}`);
    if (each.disabled) continue;
    if (each.children) leaves(each.children, place, found, depth + 1);
    else if (!each.type.endsWith('container')) found.push(each);
  }
  return found;
}

const itemOf = (name: string, note: string, value: number | undefined, section = ''): Item => ({
  pieces: [name],
  notes: note ? [note] : [],
  numerals:
    value === undefined || !(value > 0) ? [] : [{ value: Math.floor(value), wrap: '', sign: '', percent: false }],
  quoted: true,
  section,
  line: 0,
});

const SECONDS = { sec: 1, min: 60, h: 3600, day: 86_400 };

function secondsIn(text: string): number | undefined {
  const [, count, unit] = /^(\d{1,4}) ?(sec|min|h|day)/i.exec(text) ?? [];
  return count ? Number(count) * SECONDS[unit?.toLowerCase() as keyof typeof SECONDS] : undefined;
}

/** A cost such as "1 per 10 CP" is no one number, and is left for the player to set. */
function listedFor({ casting_cost, casting_time, duration, college }: Row): Item['listed'] {
  return {
    ...(/^\d{1,3}#?$/.test(casting_cost) && { energy: Number.parseInt(casting_cost, 10) }),
    seconds: Math.min(999_999, secondsIn(casting_time) || 1),
    minutes: Math.min(999_999, Math.floor((secondsIn(duration) ?? 0) / 60)),
    colleges: [college].flat().map((name) => name.toLowerCase()),
  };
}

/** A GURPS Character Sheet file, at the levels that it worked out when it was saved. */
export function readGcs(raw: { version?: unknown }, all: readonly ReadableTradition[], rules?: string): ParsedSheet {
  if (raw.version === 1) throw new Unreadable(TOO_OLD);
  if (![2, 3, 4, 5].includes(raw.version as number))
    throw new Unreadable(
      `This GCS file is version ${JSON.stringify(raw.version).slice(0, 20)}. Runehand reads versions 2 to 5.`,
    );
  const file = read(sheet, raw, 'This GCS file is damaged');
  const [traits, skills, spells] = [
    leaves([...file.advantages, ...file.traits], 'traits'),
    leaves(file.skills, 'skills'),
    leaves(file.spells, 'spells'),
  ];
  const traitText = ({ name, notes, local_notes, modifiers }: Row): string =>
    [name, notes, local_notes, ...modifiers.flatMap((each) => (each.disabled ? [] : [each.name, each.notes]))]
      .join(' ')
      .replace(/[\n,;]/g, ' ');
  const text = traits.map(traitText).join('\n');
  const traitItems = new Map(traits.map((each) => [itemOf(each.name, '', Number(each.levels)), traitText(each)]));
  const items = [
    ...file.attributes
      .filter(({ attr_id }) => /^(st|dx|iq|ht|fp|hp|will)$/.test(attr_id))
      .map(({ attr_id, calc }) => itemOf(attr_id, '', calc.value)),
    ...traitItems.keys(),
    ...skills.map(({ name, specialization, calc }) => itemOf(name, specialization, calc.level)),
  ];
  const among = all.filter(({ game }) => game.gcsEdition);
  const tradition = among.find(({ id }) => id === rules) ?? guess(items, text, among);
  const dialects = dialectsOf(tradition);
  const summary = `A GCS file with ${counted(skills.length, 'skill')} and ${counted(spells.length, 'spell')}.`;
  const parsed: ParsedSheet = {
    name: file.profile.name,
    traditions: [tradition],
    guessed: true,
    facts: [],
    skipped: [],
    summary,
    edition: tradition.game.gcsEdition,
  };
  const note = (item: Item, facts?: ParsedSheet['facts']): void => {
    const name = `${item.pieces}${item.notes.length ? ` (${item.notes})` : ''}`;
    if (facts) parsed.facts.push(...facts);
    else if (!dialects.some((dialect) => dialect.traits?.(traitItems.get(item) ?? name).length))
      parsed.skipped.push({ line: 0, text: name });
  };
  for (const item of items) note(item, factsIn(item, dialects, false)?.facts);
  for (const spell of spells) {
    const item = { ...itemOf(spell.name, '', spell.calc.level, 'spells'), listed: listedFor(spell) };
    note(item, loaded(tradition.game.sheetText).unknown(spell.name, item));
  }
  parsed.facts.push(...dialects.flatMap((dialect) => dialect.traits?.(text) ?? []));
  return parsed;
}
