import { type Signal, signal } from '@preact/signals';

/** A setting of this phone, not of any sorcerer. With storage denied it lasts for the visit. */
export function preference(name: string, otherwise: string): Signal<string> {
  const key = `runehand.${name}`;
  const value = signal(otherwise);
  try {
    value.value = localStorage.getItem(key) ?? otherwise;
    value.subscribe((now) => {
      if (now !== (localStorage.getItem(key) ?? otherwise)) localStorage.setItem(key, now);
    });
  } catch {
    // Denied.
  }
  return value;
}
