import * as v from 'valibot';
import { Answer, type Intent } from '../../engine/action.ts';
import { equal } from '../../engine/equal.ts';
import { read } from '../../engine/schema.ts';
import { replay } from '../../sorcerer/model/replay.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { PART_NAMES } from '../../sorcerer/model/state.ts';
import { ward } from '../../traditions/law-and-chaos/rules/effects/ward.ts';
import { withOutcomes } from '../older-entries.ts';
import { asWard } from './effects.ts';
import { type MigratedPlay, playOf } from './play.ts';
import { OldFollowUps, type OldOpenAction, type OldParts } from './schema.ts';
import { sorcererOf } from './sorcerer.ts';

/** No counter gets this far, so a spell that had no id is taken for no other. */
const UNUSED_ID = 2 ** 40;

export function intentOf(intent: Intent, base: Sorcerer, what: string, spellOf?: MigratedPlay['spellOf']): Intent {
  // These two carried a copy of what the screen had shown.
  if (intent.action === 'nextRound') return { ...intent, given: null };
  if (intent.action === 'memorise')
    return { ...intent, given: read(v.array(v.object({ id: v.string(), levels: v.number() })), intent.given, what) };
  if (intent.action !== 'rollLater') return intent;
  const { spells, ...open } = read(OldFollowUps, intent.given, what);

  const landed = spells.map(({ of, followUps, ...spell }, n) => {
    const warded = ward.in(base.play.effects.find(({ id }) => id === spell.effect));
    return {
      ...spell,
      id: spellOf?.(of) ?? UNUSED_ID + n,
      among: spells.length > 1,
      followUps: followUps.map((roll) => (warded && asWard(roll)) || roll),
    };
  });
  return { ...intent, given: { ...open, spells: landed } };
}

/** The action is told again in today's words, as it can go on only while the rules give the account that it holds. */
export function openActionOf(open: OldOpenAction, old: OldParts, now: Sorcerer, what: string): unknown {
  const oldBase = { ...old, ...open.amends?.before } as OldParts;
  const base = open.amends ? sorcererOf(oldBase, now.rulebook, what) : now;
  const intent = intentOf(open.intent, base, what, playOf(oldBase).spellOf);
  const next = replay(base, intent, read(v.array(Answer), open.answers, what));
  const before = Object.fromEntries(
    PART_NAMES.flatMap((name) => (equal(base[name], now[name]) ? [] : [[name, base[name]]])),
  );
  return {
    ...open,
    intent,
    account: next.kind === 'asks' ? next.account : withOutcomes(open.account),
    amends: open.amends && { entry: open.amends.entry, before },
  };
}
