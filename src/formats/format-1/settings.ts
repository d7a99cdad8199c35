import { unique } from '../../engine/lists.ts';
import { only, type Params, patched } from '../../engine/params.ts';
import type { Parts } from '../../sorcerer/model/state.ts';
import { amountAt } from '../../traditions/law-and-chaos/rules/dial.ts';
import { idNamed } from './books.ts';
import { keyOf, type Names } from './names.ts';
import type { OldSorcerer } from './schema.ts';

// Format 1 remembered a whole link. Format 2 keeps only its dials, by what they mean.

const DURATIONS = [
  '10-minutes',
  '30-minutes',
  'hour',
  'yelm',
  'godday',
  'truth-week',
  'sacred-time',
  'death',
  'forever',
];

const payOf = ({ pay }: Params, { stores }: Names): string | null =>
  pay && (pay === 'mp' || stores.some(({ id }) => id === pay)) ? pay : null;

function runeBased(id: string, params: Params, names: Names, switches: Record<string, string>): Params {
  const spell = names.houseSpells.get(id);
  const points = Number(params.duration ?? 0);
  const stepCost = Number(switches['duration-cost']) || (spell?.durationCost ?? 2);
  const lasts = spell?.lasts === 'rounds' ? `${points + 1}` : (DURATIONS[Math.floor(points / stepCost)] ?? 'forever');
  const dials = ['effect', 'second', 'third'].flatMap((param, n) => {
    const [dial, spent] = [spell?.dials[n], Number(params[param] ?? 0)];
    return dial ? [[param, `${dial.kind === 'scale' ? amountAt(dial, spent) : spent}`]] : [];
  });
  const target = params.target?.split(',').map(names.houseRune).join();
  const ofSpecies =
    spell?.species === undefined ? {} : patched(only(params, ['unnatural']), { target: target ?? null });
  return { ...only(params, ['with', 'range']), ...Object.fromEntries(dials), lasts, ...ofSpecies };
}

const runic = (params: Params, names: Names): Params =>
  patched(only(params, ['spread']), {
    points: names
      .runicRunes(params.runes ?? '')
      .split(',')
      .filter((word) => /:\s*[1-9]/.test(word))
      .join(),
    method: idNamed(names.methods, params.method) ?? null,
    pay: payOf(params, names),
  });

function dialsOf(of: string, params: Params, names: Names, switches: Record<string, string>): Params {
  const [kind, id = ''] = of.split('/');
  if (kind === 'cast') return runeBased(id, params, names, switches);
  if (kind === 'grimoire')
    return patched(only(params, ['levels', 'ranks', 'actions', 'from']), { pay: payOf(params, names) });
  if (kind === 'spell')
    return patched({ medium: params.medium ?? 'thought' }, { rune: idNamed(names.maneuvers, params.rune) ?? null });
  return runic(params, names);
}

export function shortcutsOf({ habits, sheet }: OldSorcerer, names: Names): Parts['shortcuts'] {
  // A saved sentence held its method and its store itself.
  const saved = names.sentences.flatMap(({ name, params }) =>
    params.method || params.pay ? { of: `sentence/${name}`, params } : [],
  );
  const settings = [...saved, ...habits.settings].flatMap(({ of, params }): [string, Params][] => {
    const key = keyOf(of, names);
    return key && !key.startsWith('example/') ? [[key, dialsOf(of, params, names, sheet.switches)]] : [];
  });
  return {
    pinned: unique(habits.pinned.flatMap((key) => keyOf(key, names) ?? [])),
    settings: [...new Map(settings)].map(([of, params]) => ({ of, params })),
  };
}
