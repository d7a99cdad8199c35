import { wait } from '../../src/sorcerer/time/actions.ts';
import { params, perform, play } from '../play.ts';

const WEEK = 7 * 86_400;
const LONGER_THAN_ANY_PROJECT = 1_000_000;

export function at(tradition) {
  const of = `${tradition}-downtime`;
  const draft = (link) => ({ pursuit: link.split('?')[0], params: params(link.split('?')[1]) });
  const work = (sorcerer, hours, ...values) =>
    perform(sorcerer, of, 'work', { id: sorcerer.projects[0].id, minutes: hours * 60 }, ...values);
  const start = (sorcerer, link, ...values) => perform(sorcerer, of, 'start', draft(link), ...values);
  return {
    start,
    work,
    plan: (sorcerer, link) => sorcerer.rulebook.modules.get(of).loaded.views.plan(sorcerer, draft(link)),
    /** Starts it and works to the end. */
    all(sorcerer, link, first = [], ...last) {
      const done = work(start(sorcerer, link, ...first).sorcerer, LONGER_THAN_ANY_PROJECT, ...last);
      return { ...done, weeks: (done.sorcerer?.play.clock - sorcerer.play.clock) / WEEK };
    },
  };
}

export const pass = (sorcerer, step, times, ...values) =>
  play(() => wait(sorcerer, { step, times, resting: true }), ...values);
export const endAdventure = (sorcerer, ...values) => perform(sorcerer, 'd100', 'endAdventure', null, ...values);
