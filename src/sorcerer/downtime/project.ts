import type { Option, Procedure } from '../../engine/action.ts';
import { head, refuse, say } from '../../engine/action.ts';
import type { Objections } from '../../engine/forecast.ts';
import { mustPass, objections } from '../../engine/forecast.ts';
import type { Params } from '../../engine/link.ts';
import { nextId } from '../../engine/lists.ts';
import { DAY, lengthOfTime, MINUTE, WEEK } from '../../engine/time.ts';
import { passTime } from '../clock.ts';
import { helplessness } from '../effects.ts';
import type { Sorcerer } from '../sorcerer.ts';

/** The minutes of work that fit in a day and in a week. */
export interface Pace {
  day: number;
  week: number;
}

/** Long work, banked across sittings. `needs` and `banked` are minutes of work, not of the clock. */
export interface Project {
  id: number;
  /** The chapter and the pursuit that will finish it. */
  of: string;
  pursuit: string;
  params: Params;
  name: string;
  needs: number;
  banked: number;
  pace: Pace;
  /** When it was last worked on, by the game's clock. */
  touched: number;
}

export const HOURS_A_WEEK = 50;

/** A week of study is 50 hours. `share` is for part-time work. */
export const studyPace = (share = 1): Pace => ({
  day: Math.round(7 * 60 * share),
  week: Math.round(HOURS_A_WEEK * 60 * share),
});

/** What a pursuit would take, cost and give, before it starts. */
export interface Plan extends Objections {
  title: string;
  /** 0 for something done on the spot, and left out if dice decide. */
  hours?: number;
  pace?: Pace;
  facts: [name: string, text: string][];
  /** The parameters that the form should ask for only when they are listed here. */
  typed?: string[];
  /** The days that the sorcerer can stay away from it. */
  longestBreak?: number;
  /** What the form can offer, by parameter, and which is picked. */
  choices: Record<string, { options: Option[]; picked: string }>;
}

export interface Pursuit {
  plan(sorcerer: Sorcerer, params: Params): Plan;
  /** Rolls made at the outset: the hours that it will take, and anything to remember for the end. */
  begin?(sorcerer: Sorcerer, params: Params): Procedure<{ hours: number; params?: Params }>;
  /** `more` hours keep the project going, for another try. */
  finish(sorcerer: Sorcerer, params: Params): Procedure<{ sorcerer: Sorcerer; more?: number }>;
}

/** How far the clock moves while so many minutes of work are done. */
export function clockFor(minutes: number, { day, week }: Pace): number {
  const rest = minutes % week;
  return Math.floor(minutes / week) * WEEK + Math.min(WEEK, Math.floor(rest / day) * DAY + (rest % day) * MINUTE);
}

export const hoursText = (minutes: number): string => `${Number((minutes / 60).toFixed(1))} h`;

export const workText = (hours: number, pace = studyPace()): string =>
  `${hoursText(hours * 60)} of work, which is ${lengthOfTime(clockFor(Math.ceil(hours * 60), pace), 3)}`;

/** Picks from a list by a link's parameter, or else the first. */
export function pick<T extends Option>(
  options: T[],
  wanted: string | undefined,
): { picked?: T; choice: Plan['choices'][string] } {
  const picked = wanted === undefined ? options[0] : options.find(({ id }) => id === wanted);
  return { picked, choice: { options: options.map(({ id, label }) => ({ id, label })), picked: picked?.id ?? '' } };
}

const withProjects = (sorcerer: Sorcerer, projects: Project[]): Sorcerer => ({ ...sorcerer, projects });

export interface PursuitDraft {
  pursuit: string;
  params: Params;
}

export interface Sitting {
  id: number;
  minutes: number;
  allowed?: boolean;
}

export interface Pursuits {
  actions: {
    start(sorcerer: Sorcerer, draft: PursuitDraft): Procedure<Sorcerer>;
    work(sorcerer: Sorcerer, given: Sitting): Procedure<Sorcerer>;
  };
  views: { plan(sorcerer: Sorcerer | null, draft: PursuitDraft): Plan | null };
}

/** The actions and the view that every tradition's downtime shares, over its own pursuits. */
export function pursuing(of: string, pursuits: Record<string, Pursuit>): Pursuits {
  const named = (name: string): Pursuit | undefined => (Object.hasOwn(pursuits, name) ? pursuits[name] : undefined);

  /** A pursuit's own plan, with what would stop any pursuit. */
  function planOf(sorcerer: Sorcerer, pursuit: Pursuit, params: Params, project?: Project): Plan {
    const plan = pursuit.plan(sorcerer, params);
    const twin =
      !project && sorcerer.projects.some(({ name }) => name === plan.title)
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

  function* start(sorcerer: Sorcerer, draft: PursuitDraft): Procedure<Sorcerer> {
    const pursuit = named(draft.pursuit) ?? (yield* refuse('There is no such pursuit.'));
    const plan = planOf(sorcerer, pursuit, draft.params);
    const { title: name, pace = studyPace(), choices } = plan;
    // What was picked by default is written down, as the lists may have changed by the end.
    const params = {
      ...draft.params,
      ...Object.fromEntries(Object.entries(choices).map(([param, { picked }]) => [param, picked])),
    };
    yield head({ title: plan.hours === 0 ? name : `Start: ${name}`, again: { label: 'Downtime', link: '#/downtime' } });
    yield* mustPass(plan);
    if (plan.hours === 0) return (yield* pursuit.finish(sorcerer, params)).sorcerer;
    const { hours, params: rolled } = pursuit.begin
      ? yield* pursuit.begin(sorcerer, params)
      : { hours: plan.hours ?? 0, params: {} };
    yield say(`It needs ${workText(hours, pace)}.`);
    const project = {
      id: nextId(sorcerer.projects),
      of,
      pursuit: draft.pursuit,
      params: { ...params, ...rolled },
      name,
      needs: Math.ceil(hours * 60),
      banked: 0,
      touched: sorcerer.play.clock,
      pace,
    };
    return withProjects(sorcerer, [...sorcerer.projects, project]);
  }

  function* work(sorcerer: Sorcerer, { id, minutes, allowed }: Sitting): Procedure<Sorcerer> {
    const project = sorcerer.projects.find((each) => each.id === id) ?? (yield* refuse('That project is over.'));
    const pursuit = named(project.pursuit) ?? (yield* refuse('There is no such pursuit.'));
    const { name, needs, pace, params } = project;
    const done = Math.max(0, Math.min(minutes, needs - project.banked));
    const banked = project.banked + done;
    const seconds = clockFor(done, pace);
    yield head({ title: name, again: { label: 'Downtime', link: '#/downtime' } });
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
  }

  return {
    actions: { start, work },
    views: {
      plan(sorcerer, { pursuit: name, params }) {
        const pursuit = named(name);
        return sorcerer && pursuit ? planOf(sorcerer, pursuit, params) : null;
      },
    },
  };
}
