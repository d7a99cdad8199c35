import type { CastList } from '../../worker/types.ts';
import { SCREENFUL } from '../controls/Search.tsx';
import { route } from './route.ts';
import { api, refresh } from './rules.ts';

let list: CastList | null | undefined;

/** The Cast list that came with the launch. It is given once. */
export function firstList(): CastList | null | undefined {
  const given = list;
  list = undefined;
  return given;
}

/** Asks for the sorcerer and their Cast list together, so that the first screen is drawn once. */
export async function launch(draw: () => void): Promise<void> {
  const { path, params, flow } = route.value;
  [list] = await Promise.all([path.length || flow ? undefined : api.castList(params.q ?? '', SCREENFUL), refresh()]);
  draw();
  // Unused by now, it would be stale.
  list = undefined;
}
