import { type Line, labelled } from '../engine/account.ts';
import { diceName } from '../engine/dice.ts';
import type { Entry } from './journal.ts';

function lineText(line: Line): string {
  if (line.kind === 'die')
    return `${line.label}: ${line.total} on ${diceName(line.dice)}, ${line.app ? 'rolled by the app' : 'real dice'}`;
  if (line.kind === 'answer') return `${line.label} → ${line.text}`;
  if (line.kind === 'row') return `${line.total} (${line.how}) ${line.name}: ${line.text}`;
  if (line.kind === 'sum') return labelled(line);
  return line.kind === 'text' && line.tone === 'void' ? `Overruled: ${line.text}` : line.text;
}

export function entryText({ n, when, state, account, changes, struck, note }: Entry): string {
  const heading = [
    `${n}. ${account.title}`,
    account.verdict?.text,
    state !== 'done' && state.toUpperCase(),
    account.headline,
    when,
  ]
    .filter(Boolean)
    .join(' | ');
  const lines = [
    ...(note?.split('\n') ?? []),
    ...account.lines.filter(({ kind }) => kind !== 'link').map(lineText),
    ...changes,
    ...struck.map((die) => `Set aside: ${lineText(die)}`),
  ];
  return [heading, ...lines.map((line) => `   ${line}`)].join('\n');
}

/** The journal for the GM to read, oldest first. */
export const writeJournal = (name: string, entries: Entry[]): string =>
  `${[`The journal of ${name}`, ...entries.filter(({ note }) => note !== '').map(entryText)].join('\n\n')}\n`;
