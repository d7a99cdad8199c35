import { wait } from '../../src/sorcerer/common/time.ts';
import { downtime as shared } from '../../src/sorcerer/downtime/index.ts';
import { params, play } from '../play.ts';

export const WEEK = 7 * 86_400;

export function at(chapter) {
  const draft = (link) => ({ pursuit: link.split('?')[0], params: params(link.split('?')[1]) });
  const work = (sorcerer, hours, ...values) =>
    play(() => chapter.actions.work(sorcerer, { id: 1, minutes: hours * 60 }), ...values);
  const start = (sorcerer, link, ...values) => play(() => chapter.actions.start(sorcerer, draft(link)), ...values);
  return {
    start,
    work,
    plan: (sorcerer, link) => chapter.views.plan(sorcerer, draft(link)),
    /** Starts it and works to the end. */
    all(sorcerer, link, first = [], ...last) {
      const done = work(start(sorcerer, link, ...first).sorcerer, Infinity, ...last);
      return { ...done, weeks: (done.sorcerer?.play.clock - sorcerer.play.clock) / WEEK };
    },
  };
}

export const pass = (sorcerer, step, times, ...values) =>
  play(() => wait(sorcerer, { step, times, resting: true }), ...values);
export const endAdventure = (sorcerer, tradition, ...values) =>
  play(() => shared.actions.endAdventure(sorcerer, null, [tradition]), ...values);
