import { useState } from 'preact/hooks';
import type { Choices } from '../../../worker/types.ts';
import { useKept } from '../../core/kept.ts';
import { route } from '../../core/route.ts';

/** The most that is put in the field, where it can be edited. No text sheet is longer. */
const MOST_IN_FIELD = 200_000;
/** Only a backup is longer, and it is not worth keeping. */
const MOST_KEPT = 20_000_000;
const MOST_BYTES = 250_000_000;

/** What is being imported, and what the player has said of it. */
export interface Incoming {
  text: string;
  choices: Choices;
  /** The name of a file whose text is not shown. */
  file?: string;
  fault?: string;
}

/** An edit leaves most lines as they were, and another sheet does not. */
function isEdit(was: string, now: string): boolean {
  const lines = new Set(now.split('\n').map((line) => line.trim()));
  const old = was
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (!now.trim() || !old.length) return false;
  return (
    old.filter((line) => lines.has(line)).length * 2 >= old.length ||
    (old.length < 3 && was.slice(0, 8) === now.slice(0, 8))
  );
}

interface Taker {
  incoming: Incoming;
  /** Counts the texts, so that a long one need not be compared. */
  turn: number;
  choose(choices: Choices): void;
  take(text: string): void;
  open(file: File): Promise<void>;
  forget(): void;
}

/** It is kept for the phone, and not for one sorcerer, as importing may begin with one in play and end with another. */
export function useIncoming(field: string): Taker {
  const { code = '' } = route.value.params;
  const [kept, setKept, forget] = useKept<Incoming>(
    `${field}${code.slice(-20)}`,
    { text: code, choices: {} },
    '',
    'phone',
  );
  const [large, setLarge] = useState<Incoming>();
  const [turn, setTurn] = useState(0);
  const incoming = large ?? kept;
  const set = (next: Incoming): void => {
    const isLarge = next.text.length > MOST_KEPT || next.fault !== undefined;
    setLarge(isLarge ? next : undefined);
    if (!isLarge) setKept(next);
  };
  const take = (text: string, more: Partial<Incoming> = {}): void => {
    const edited =
      text.length <= MOST_KEPT &&
      incoming.text.length <= MOST_KEPT &&
      isEdit(incoming.text, text) &&
      more.file === incoming.file;
    set({ text, choices: edited ? { ...incoming.choices, garbled: undefined } : {}, ...more });
    setTurn((count) => count + 1);
  };
  const open = async (file: File): Promise<void> => {
    if (file.size > MOST_BYTES)
      return take('', { file: file.name, fault: 'This is over 250 MB, the most that Runehand opens.' });
    const text = await file.text();
    take(text, text.length > MOST_IN_FIELD || /^\s*\{/.test(text) ? { file: file.name } : {});
  };
  return { incoming, turn, take, open, forget, choose: (choices) => set({ ...incoming, choices }) };
}
