import * as v from 'valibot';
import type { Procedure } from '../../engine/action.ts';
import { head, refuse, say } from '../../engine/action.ts';
import { mustPass, objections } from '../../engine/forecast.ts';
import { Params, patched } from '../../engine/params.ts';
import { Count, Flag, Id } from '../../engine/schema.ts';
import { DAY, lengthOfTime } from '../../engine/time.ts';
import { passTime } from '../clock.ts';
import { helplessness } from '../effects.ts';
import { nextNumber } from '../ids.ts';
import { practises, withNothingSetAside } from '../in-force.ts';
import { notPractised } from '../slices.ts';
import type { Action, Downtime, Sorcerer } from '../sorcerer.ts';
import { action } from '../sorcerer.ts';
import type { Project } from '../state.ts';
import { clockFor, hoursText, studyPace, workText } from './pace.ts';
import type { Plan, Pursuit } from './plan.ts';

const withProjects = (sorcerer: Sorcerer, projects: Project[]): Sorcerer => ({ ...sorcerer, projects });

const PursuitDraft = v.strictObject({ pursuit: Id, params: Params });
type PursuitDraft = v.InferOutput<typeof PursuitDraft>;

const Sitting = v.strictObject({ id: Count, minutes: Count, allowed: Flag });

export interface Pursuits extends Downtime {
  actions: { start: Action<PursuitDraft>; work: Action<v.InferOutput<typeof Sitting>> };
  views: { plan(sorcerer: Sorcerer | null, draft: PursuitDraft): Plan | null };
}

const BACK = { label: 'Downtime', link: '#/downtime' };

/** The actions and the view that every tradition's downtime shares, over its own pursuits. */
export function pursuing(tradition: string, pursuits: Record<string, Pursuit>): Pursuits {
  const named = (name: string): Pursuit | undefined => (Object.hasOwn(pursuits, name) ? pursuits[name] : undefined);

  function* find(sorcerer: Sorcerer, name: string): Procedure<Pursuit> {
    if (!practises(sorcerer, tradition)) return yield* refuse(notPractised(sorcerer, tradition));
    return named(name) ?? (yield* refuse('There is no such pursuit.'));
  }

  const isUnderWay = (sorcerer: Sorcerer, pursuit: Pursuit, subject: string): boolean =>
    sorcerer.projects.some(
      (other) =>
        other.tradition === tradition &&
        named(other.pursuit) === pursuit &&
        pursuit.plan(sorcerer, other.params).subject === subject,
    );

  /** A pursuit's own plan, with what would stop any pursuit. */
  function planOf(sorcerer: Sorcerer, pursuit: Pursuit, params: Params, project?: Project): Plan {
    const plan = pursuit.plan(sorcerer, params);
    const twin =
      !project && plan.subject && isUnderWay(sorcerer, pursuit, plan.subject)
        ? [{ why: 'This is already under way.' }]
        : [];
    const away = project && sorcerer.play.clock - project.touched > (plan.longestBreak ?? Infinity) * DAY;
    const lapsed = away ? [{ why: `You have been away from it for over ${plan.longestBreak} days.` }] : [];
    const { refusals, waived } = objections(
      twin,
      [...(plan.hours === 0 ? [] : helplessness(sorcerer)), ...lapsed],
      params.allow === '1',
    );
    return { ...plan, refusals: [...plan.refusals, ...refusals], waived: [...plan.waived, ...waived] };
  }

  const start = action(PursuitDraft, function* (sorcerer, draft): Procedure<Sorcerer> {
    const pursuit = yield* find(sorcerer, draft.pursuit);
    const plan = planOf(sorcerer, pursuit, draft.params);
    const { title: name, pace = studyPace(), choices, settled } = plan;
    // What was picked by default is written down, as the lists may have changed by the end.
    const picks = Object.fromEntries(Object.entries(choices).map(([param, { picked }]) => [param, picked]));
    const params = patched(draft.params, { ...picks, ...settled });
    yield head({ title: plan.hours === 0 ? name : `Start: ${name}`, again: BACK });
    yield* mustPass(plan);
    if (plan.hours === 0) return (yield* pursuit.finish(sorcerer, params)).sorcerer;
    const { hours, params: rolled } = pursuit.begin
      ? yield* pursuit.begin(sorcerer, params)
      : { hours: plan.hours ?? 0, params: {} };
    yield say(`It needs ${workText(hours, pace)}.`);
    const [counted, id] = nextNumber(sorcerer);
    const project: Project = {
      ...{ id, tradition, name, pace },
      pursuit: draft.pursuit,
      params: { ...params, ...rolled },
      needs: Math.ceil(hours * 60),
      banked: 0,
      touched: sorcerer.play.clock,
    };
    return withProjects(counted, [...sorcerer.projects, project]);
  });

  function nameOf(sorcerer: Sorcerer, { pursuit, params, name }: Project): string {
    const plan = named(pursuit)?.plan(withNothingSetAside(sorcerer), params);
    return plan?.subject ? plan.title : name;
  }

  const work = action(Sitting, function* (sorcerer, { id, minutes, allowed }): Procedure<Sorcerer> {
    const project =
      sorcerer.projects.find((each) => each.id === id && each.tradition === tradition) ??
      (yield* refuse('That project is over.'));
    const pursuit = yield* find(sorcerer, project.pursuit);
    const { needs, pace, params } = project;
    const done = Math.min(minutes, needs - project.banked);
    const banked = project.banked + done;
    const seconds = clockFor(done, pace);
    yield head({ title: nameOf(sorcerer, project), again: BACK });
    // The sheet may have changed since the start, so the rules are asked again at each sitting.
    const {
      refusals: [fault],
      waived,
    } = planOf(sorcerer, pursuit, allowed ? { ...params, allow: '1' } : params, project);
    if (fault)
      return yield* refuse(
        `${fault.why} Put that right, ${fault.allowable ? 'ask the GM, ' : ''}or give the project up.`,
      );
    if (allowed) yield* mustPass({ refusals: [], waived });
    yield say(
      `${hoursText(done)} of work over ${lengthOfTime(seconds, 3)}: ${hoursText(banked)} of ${hoursText(needs)} done.`,
    );
    // A sitting of a day or more has sleep in it.
    const worked = yield* passTime(sorcerer, seconds, seconds >= DAY);
    const { sorcerer: now, more = 0 } = banked < needs ? { sorcerer: worked } : yield* pursuit.finish(worked, params);
    const next = { ...project, banked, touched: now.play.clock, needs: needs + more * 60 };
    return withProjects(
      now,
      now.projects.flatMap((each) => (each.id !== id ? each : next.banked < next.needs ? next : [])),
    );
  });

  function plan(sorcerer: Sorcerer | null, { pursuit: name, params }: PursuitDraft): Plan | null {
    const pursuit = named(name);
    return sorcerer && pursuit && practises(sorcerer, tradition) ? planOf(sorcerer, pursuit, params) : null;
  }

  return { actions: { start, work }, views: { plan }, nameOf };
}
