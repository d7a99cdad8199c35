import type { Line } from '../../engine/account.ts';
import type { Answer, Intent } from '../../engine/action.ts';
import { loaded } from '../../engine/on-demand.ts';
import { Refused, refusalIn } from '../../engine/refusal.ts';
import { read } from '../../engine/schema.ts';
import { type Step, step } from '../../engine/step.ts';
import { withoutDangling } from './references.ts';
import type { Action, Sorcerer } from './sorcerer.ts';

function actionFor({ rulebook }: Sorcerer, intent: Intent): Action {
  const module = rulebook.modules.get(intent.of);
  const actions = module ? loaded(module).actions : {};
  const found = Object.hasOwn(actions, intent.action) && actions[intent.action];
  if (!found) throw new Refused('This version of Runehand has no such action.');
  return found;
}

/** Takes an action as far as the answers reach. This is the one way in which a sorcerer changes. */
export function replay(sorcerer: Sorcerer, intent: Intent, answers: readonly Answer[]): Step<Sorcerer> {
  try {
    const run = actionFor(sorcerer, intent);
    const next = step(run(sorcerer, read(run.input, intent.given, 'That cannot be saved') as never), answers);
    if (next.kind !== 'done') return next;
    const { sorcerer: state, told } = withoutDangling(sorcerer, next.state);
    const lines = told.map((text): Line => ({ kind: 'text', text, tone: 'plain' }));
    return { ...next, state, account: { ...next.account, lines: [...next.account.lines, ...lines] } };
  } catch (error) {
    const refusal = refusalIn(error);
    if (refusal) return { kind: 'refused', refusal };
    throw error;
  }
}
