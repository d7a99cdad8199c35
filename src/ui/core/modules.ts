import type { Intent, Module, OnDemand, OtherRolls, Pursuits, SharedModules } from '../../worker/types.ts';
import { useAnswer } from './answers.ts';
import { api } from './worker.ts';

/** A remote is the id of one of the worker's modules. Its type says what the module's views and actions are. */
export type Remote<M extends Module> = string & { readonly module: M };

/** `Code` is the type of the definition's field that loads the module. */
export const remote = <Code extends OnDemand<Module>>(id: string): Remote<NonNullable<Code['loaded']>> => id as never;

export type Given<F> = F extends (sorcerer: never, given: infer G, ...rest: never[]) => unknown ? G : never;
export type Gives<F> = F extends (...given: never[]) => infer R ? Awaited<R> : never;

export const COMMON = remote<SharedModules['common']>('common');
export const FIGHT = remote<SharedModules['fight']>('fight');
export const SATCHEL = remote<SharedModules['satchel']>('satchel');
export const PROJECTS = remote<SharedModules['downtime']>('downtime');
export const PACKS = remote<SharedModules['packs']>('packs');
export const PRINTING = remote<SharedModules['printing']>('printing');
export const GUIDE = remote<SharedModules['guide']>('guide');

export const rollsOf = (game: string): Remote<OtherRolls> => remote<OnDemand<OtherRolls>>(`${game}-rolls`);

export const downtimeOf = <Code extends OnDemand<Pursuits> = OnDemand<Pursuits>>(
  tradition: string,
): Remote<NonNullable<Code['loaded']>> => remote<Code>(`${tradition}-downtime`);

export function intent<M extends Module, Action extends keyof M['actions'] & string>(
  of: Remote<M>,
  action: Action,
  given: Given<M['actions'][Action]>,
): Intent {
  return { of, action, given };
}

export function useView<M extends Module, Name extends keyof M['views'] & string>(
  of: Remote<M>,
  name: Name,
  given: Given<M['views'][Name]>,
): Gives<M['views'][Name]> | undefined {
  return useAnswer(
    JSON.stringify([of, name, given]),
    () => api.view(of, name, given) as Promise<Gives<M['views'][Name]>>,
  );
}
