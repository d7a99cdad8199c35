import type { Answer } from '../../engine/action.ts';
import type { Step } from '../../engine/step.ts';
import { setLeft } from '../body/pools.ts';
import { poolsOf } from '../model/in-force.ts';
import { newBearer } from '../model/new-sorcerer.ts';
import { replay } from '../model/replay.ts';
import type { Rulebook, Sorcerer } from '../model/sorcerer.ts';
import type { Goods, Thing } from '../model/state.ts';
import { rulesFor, stow } from './thing.ts';
// Using a thing that was handed over or printed, with no sorcerer to keep it.

/** What the holder has said so far. */
export interface Trial {
  lore: number;
  answers?: Answer[];
}

/** The holder's FP are on their own paper, so a stand-in must never run short. */
function holding(rulebook: Rulebook, goods: Goods, lore: number): [Sorcerer, Thing | undefined] {
  const bearer = newBearer(rulebook, 'stand-in', lore);
  const tireless = poolsOf(bearer).reduce((now, pool) => setLeft(now, pool, 999), bearer);
  const holder = stow(tireless, goods);
  return [holder, holder.satchel[0]];
}

export interface Tried {
  /** What must be rolled, or why it cannot be used. Left out for a thing that is not activated. */
  needs?: { figure: string | null; why?: string };
  step?: Step<Sorcerer>;
}

export function tryOut(rulebook: Rulebook, goods: Goods, { lore, answers }: Trial): Tried {
  const [holder, thing] = holding(rulebook, goods, lore);
  const rules = rulesFor(rulebook, goods);
  if (!thing || !rules?.use) return {};
  const { figure, refusals, intent } = rules.use(holder, thing);
  return { needs: { figure, why: refusals[0]?.why }, step: answers && replay(holder, intent, answers) };
}
