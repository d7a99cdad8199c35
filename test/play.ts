import { labelled } from '../src/engine/account.ts';
import { taking } from '../src/engine/action.ts';
import { step } from '../src/engine/step.ts';
import { left } from '../src/sorcerer/body/pools.ts';
import { poolsOf } from '../src/sorcerer/model/in-force.ts';
import { replay } from '../src/sorcerer/model/replay.ts';

export const SEEDED = { seed: 1621, numRuns: 150 };

/** Gives each question, or offer, the next value. An offer is picked by the start of its label. */
function answering(stepOver, values) {
  const answers = [];
  for (const value of values) {
    const now = stepOver(answers);
    if (now.kind === 'asks')
      answers.push({ key: now.question.key, ...(typeof value === 'object' ? value : { value }) });
    else {
      const offer = now.offers?.find(({ label }) => label.startsWith(value));
      if (!offer) throw new Error(`Nothing asks for ${value}: ${JSON.stringify(now.refusal ?? now.account)}`);
      if (offer.skipped)
        answers.splice(
          answers.findIndex(({ key }) => key === offer.skipped),
          1,
        );
      else answers.push(taking(offer.id));
    }
  }
  const last = stepOver(answers);
  return {
    ...last,
    sorcerer: last.state,
    told: last.account?.lines.map((line) => (line.kind === 'answer' || !line.text ? '' : labelled(line))).join(' '),
    /** The words of a refusal, or else 'asks' or 'done'. */
    upshot: last.refusal?.why ?? last.kind,
    verdict: last.account?.verdict?.text,
  };
}

/** Plays any procedure. */
export const play = (procedure, ...values) => answering((answers) => step(procedure(), answers), values);

/** Plays an action as the worker does: its input is checked, and so is whatever it removes. */
export const perform = (sorcerer, of, action, given, ...values) =>
  answering((answers) => replay(sorcerer, { of, action, given }, answers), values);

export const pools = (sorcerer) => Object.fromEntries(poolsOf(sorcerer).map((pool) => [pool.id, left(sorcerer, pool)]));

export const params = (query) => Object.fromEntries(new URLSearchParams(query));

export const switched = (sorcerer, switches) => ({ ...sorcerer, sheet: { ...sorcerer.sheet, switches } });

/** Some answer that fits, picked by `luck`. */
export function answerTo(question, luck) {
  if (question.kind === 'roll')
    return question.dice.count + (luck % (question.dice.count * (question.dice.sides - 1) + 1));
  if (question.kind === 'amount') return question.least + (luck % Math.min(20, question.most - question.least + 1));
  return question.kind === 'choice' ? question.options[luck % question.options.length].id : 'noted';
}
