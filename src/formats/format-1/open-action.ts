import * as v from 'valibot';
import { type Intent, taking } from '../../engine/action.ts';
import { equal } from '../../engine/equal.ts';
import { read } from '../../engine/schema.ts';
import { slug } from '../../engine/words.ts';
import type { Landed, OpenFollowUps } from '../../sorcerer/casting/landing.ts';
import { replay } from '../../sorcerer/model/replay.ts';
import type { Rulebook } from '../../sorcerer/model/sorcerer.ts';
import { PART_NAMES } from '../../sorcerer/model/state.ts';
import { sorcererOf } from '../format-2/sorcerer.ts';
import { followUpOf } from './effects.ts';
import { namesIn } from './names.ts';
import { pursuitOf } from './projects.ts';
import { OldFollowUps, type OldOpenAction, type OldSorcerer } from './schema.ts';
import { partsOf, traditionOf } from './sorcerer.ts';

const MOVED: Record<string, string> = {
  'downtime/endAdventure': 'd100',
  'satchel/hit': 'gurps',
  'satchel/readRunes': 'gurps',
};

/** A follow-up went by "spell.roll.kind": two places in lists, and its sort. */
const PLACE = /^(?:after-)?(\d+)\.(\d+)\.[a-z-]+/;

const followUpKey = (old: string, spells: Pick<Landed, 'key'>[] = []): string =>
  old.replace(PLACE, (_, n, m) => `${spells[n]?.key ?? `spell${Number(n) + 1}`}:after${m}`);

function openFollowUpsOf(given: unknown, { play }: OldSorcerer): unknown {
  const { spells, first } = read(OldFollowUps, given, 'Its open action is damaged');
  return {
    spells: spells.map(({ name, followUps, effect }, n) => ({
      key: `spell${n + 1}`,
      name,
      followUps: followUps.map(followUpOf),
      // The effect's id may have passed to another since.
      effect: play.effects.find((each) => each.id === effect && each.name.startsWith(name))?.id,
    })),
    closed: [],
    first: followUpKey(first),
  };
}

/** A draft's link is left as it is, as links may still use names. */
function intentOf({ of, action, given }: Intent, old: OldSorcerer): Intent {
  const names = namesIn(old);
  if (action === 'rollLater') return { of, action, given: openFollowUpsOf(given, old) };
  if (action === 'start' && v.is(v.object({ pursuit: v.string(), params: v.record(v.string(), v.string()) }), given))
    return { of, action, given: { ...given, params: pursuitOf(traditionOf(of), given.pursuit, given.params, names) } };
  // An inscription was dice of damage unless its link said otherwise.
  if (of === 'runecraft' && v.is(v.object({ runes: v.string() }), given))
    return { of, action, given: { kind: 'dice', ...given } };
  if (action === 'memorise' && v.is(v.record(v.string(), v.number()), given))
    return {
      of,
      action,
      given: names.grimoire.map(({ id, name, memorised }) => ({
        id,
        levels: given[slug(name)] ?? memorised,
      })),
    };
  return { of: MOVED[`${of}/${action}`] ?? of, action, given };
}

export function openActionOf(open: OldOpenAction, old: OldSorcerer, rulebook: Rulebook, what: string): unknown {
  const oldBase = { ...old, ...open.amends?.before } as OldSorcerer;
  const [parts, now] = [partsOf(oldBase), partsOf(old)];
  const base = sorcererOf({ id: old.id, ...parts }, rulebook, what);
  const intent = intentOf(open.intent, oldBase);
  // Only a replay can tell which of a cast's spells went off, and so which one each place stood for.
  const cast = replay(base, intent, open.answers);
  const offered = cast.kind === 'done' ? (cast.offers[0]?.later?.given as OpenFollowUps | undefined) : undefined;
  const rekeyed = <T extends { key: string }>(each: T): T => ({ ...each, key: followUpKey(each.key, offered?.spells) });
  const answers = open.answers.map((answer) =>
    answer.key.startsWith('offer-') ? taking(followUpKey(`${answer.value}`, offered?.spells)) : rekeyed(answer),
  );
  const dice = open.dice.map(rekeyed);

  const before = Object.fromEntries(
    PART_NAMES.flatMap((name) => (equal(parts[name], now[name]) ? [] : [[name, parts[name]]])),
  );
  return {
    intent,
    answers,
    dice,
    account: { title: open.title, lines: dice },
    amends: open.amends && { entry: open.amends.entry, before },
  };
}
