import { equal } from '../../engine/equal.ts';

function brief(value: unknown, names: ReadonlyMap<unknown, string>): string | undefined {
  const parts = [value ?? 'none'].flat().map((part) => names.get(part) ?? part);
  return parts.every((part) => typeof part !== 'object') && `${parts}`.length < 40
    ? parts.join(' + ') || 'none'
    : undefined;
}

/** "difficulty 30 → 45". A field too long to show is only named. `names` are by id. */
export function differences(
  was: Record<string, unknown>,
  now: Record<string, unknown>,
  names: ReadonlyMap<string, string>,
): string {
  const fields = Object.keys({ ...was, ...now }).filter((field) => !equal(was[field], now[field]));
  const told = fields.map((field) => {
    const [name, from, to] = [
      field.replace(/[A-Z]/g, ' $&').toLowerCase(),
      brief(was[field], names),
      brief(now[field], names),
    ];
    return from && to ? `${name} ${from} → ${to}` : name;
  });
  return told.join(', ');
}
