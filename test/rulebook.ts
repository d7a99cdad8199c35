import { loadAll } from '../src/engine/on-demand.ts';
import { loadRules } from '../src/formats/versions.ts';
import { sampleSorcerer } from '../src/sorcerer/model/new-sorcerer.ts';
import { rulebookOf } from '../src/sorcerer/model/rulebook.ts';
import { TRADITIONS } from '../src/worker/traditions.ts';

/** Every tradition, with all of its code loaded, for tests that call the rules with no worker. */
export const rulebook = rulebookOf(TRADITIONS);

await loadRules(rulebook);
await loadAll(TRADITIONS.flatMap(({ sheetText, game }) => [sheetText, game.sheetText]));

/** With an empty satchel and no spells added, so that a test holds only what it puts there. */
const unstocked = (sample) => ({ ...sample, stocked: undefined });

const sampleOf =
  (tradition) =>
  (id = tradition) =>
    sampleSorcerer(
      rulebook,
      id,
      tradition,
      unstocked(TRADITIONS.find((each) => each.id === tradition).rules.loaded.sample),
    );

export const tim = sampleOf('law-and-chaos');
export const ysolde = sampleOf('sentences');
export const sangor = sampleOf('grimoire');
export const brynja = sampleOf('runecraft');
export const fritz = sampleOf('rune-focus');
export const SAMPLES = [tim, ysolde, sangor, brynja, fritz];
