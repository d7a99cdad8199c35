import { type Signal, signal } from '@preact/signals';

/** A preference belongs to this phone, and not to any sorcerer. With storage denied it lasts for the visit. */
export function preference(name: string, otherwise: string): Signal<string> {
  const key = `runehand.${name}`;
  const value = signal(otherwise);
  try {
    value.value = localStorage.getItem(key) ?? otherwise;
    value.subscribe((now) => {
      if (now !== (localStorage.getItem(key) ?? otherwise)) localStorage.setItem(key, now);
    });
  } catch {
    // Storage is denied.
  }
  return value;
}
