import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { clearRefusal } from './commands.ts';
import { playing } from './worker.ts';

// What is typed into a form stays until it is saved or cancelled, whatever happens to the screen.

const KEY = 'runehand.typed';

/** Longer than any sheet. A pasted backup is kept only until the page closes. */
const MOST_STORED = 500_000;

/** `about` is what the form was opened on. If that has changed, what was typed no longer applies. */
interface Kept {
  about?: string;
  value: unknown;
}

function read(storage: () => Storage): [string, Kept][] | undefined {
  try {
    return JSON.parse(storage().getItem(KEY) ?? 'null') ?? undefined;
  } catch {
    // Denied.
  }
}

// A tab's own copy survives a reload. The phone's, which every tab adds to, is for after the app has been closed.
const forms = new Map(read(() => sessionStorage) ?? read(() => localStorage));
const changed = new Set<string>();

export const keptAs = (key: string): Kept | undefined => forms.get(key);

/** With nothing to keep, it is forgotten. */
export function keep(key: string, kept?: Kept): void {
  if (kept) forms.set(key, kept);
  else forms.delete(key);
  changed.add(key);
}

function store(): void {
  if (!changed.size) return;
  const own = [...forms].filter((form) => JSON.stringify(form).length < MOST_STORED);
  const others = read(() => localStorage)?.filter(([key]) => !changed.has(key)) ?? [];
  try {
    sessionStorage.setItem(KEY, JSON.stringify(own));
    localStorage.setItem(KEY, JSON.stringify([...others, ...own.filter(([key]) => changed.has(key))]));
    changed.clear();
  } catch {
    // Denied, or full.
  }
}

addEventListener('pagehide', store);
document.addEventListener('visibilitychange', () => document.hidden && store());

const keyOf = (name: string): string => `${playing.value?.slot ?? ''}/${name}`;

/** For a form whose text is saved from another screen. */
export const forgetKept = (name: string): void => keep(keyOf(name));

/** A panel's Cancel calls whatever has been added here. */
export const Cancelling = createContext<Set<() => void> | undefined>(undefined);

/** State for a form. `forget` is for when it has been saved. */
export function useKept<T>(
  name: string,
  start: T,
  about: unknown = start,
  whose: 'sorcerer' | 'phone' = 'sorcerer',
): [T, (value: T) => void, forget: () => void] {
  const [form] = useState(() => ({ key: whose === 'phone' ? name : keyOf(name), about: JSON.stringify(about) }));
  const [value, setValue] = useState(() => {
    const kept = forms.get(form.key);
    return kept && kept.about === form.about ? (kept.value as T) : start;
  });
  const forget = (): void => keep(form.key);
  const cancelling = useContext(Cancelling);
  useLayoutEffect(() => {
    cancelling?.add(forget);
    return () => void cancelling?.delete(forget);
  }, []);
  const set = (next: T): void => {
    keep(form.key, { about: form.about, value: next });
    setValue(next);
    clearRefusal();
  };
  return [value, set, forget];
}
