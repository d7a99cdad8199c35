import { computed } from '@preact/signals';
import { askToPersist } from '../../pwa/storage.ts';
import { keepUpToDate } from '../../pwa/update.ts';
import { keepAwake } from '../../pwa/wake-lock.ts';
import type { Glyph } from '../../worker/types.ts';
import { wallTime } from '../controls/wall-time.ts';
import { followKeyboard } from '../core/keyboard.ts';
import { COMMON } from '../core/modules.ts';
import { ownSeal } from '../core/own-seal.ts';
import type { TraditionScreens } from '../core/screens.ts';
import { practisedAmong } from '../core/screens.ts';
import { api, breakDown, playing, watchForKills } from '../core/worker.ts';
import { FlowScreen } from '../flow/lazy.ts';
import type { ScreenAt } from './screens.ts';

/** Loads what the next tap will want. */
function warmUp(practised: TraditionScreens[], screenAt: ScreenAt): void {
  api.warmUp().catch(breakDown);
  FlowScreen.preload();
  for (const path of ['fumble', 'hit', 'resist', 'roll']) screenAt([path])?.Component.preload?.();
  for (const { preload } of practised) preload();
}

/** Text in a new size costs several milliseconds the first time, so a sample of each is laid out and kept. */
function loadType(): void {
  const samples = ['main', 'title', 'changes', 'verdict', 'chance'].map((className) =>
    Object.assign(document.createElement('span'), { className }),
  );
  const typeCase = Object.assign(document.createElement('div'), { className: 'unseen type-case' });
  typeCase.append(...samples);
  document.body.prepend(typeCase);
}

/** It is asked for once the player pauses, so that it never stands between a tap and its answer. */
function followSeal(): void {
  let later: ReturnType<typeof setTimeout> | undefined;
  playing.subscribe((now) => {
    clearTimeout(later);
    const ask = async (slot: string): Promise<void> => {
      const runes = (await api.view(COMMON, 'seal', null)) as Glyph[];
      if (JSON.stringify({ slot, runes }) !== JSON.stringify(ownSeal.peek())) ownSeal.value = { slot, runes };
    };
    if (now) later = setTimeout(() => ask(now.slot).catch(breakDown), now.slot === ownSeal.peek()?.slot ? 1000 : 0);
  });
}

/** All that can wait until the first screen has been painted. */
export function settle(traditions: TraditionScreens[], screenAt: ScreenAt): void {
  computed(() => `${playing.value?.traditions}`).subscribe(() => warmUp(practisedAmong(traditions), screenAt));

  setTimeout(loadType, 50);
  setTimeout(keepUpToDate, 200);
  // The first date shown is slow to format.
  setTimeout(() => wallTime(0), 300);

  const inPlay = computed(() => playing.value !== undefined);
  keepAwake(() => inPlay.value);
  inPlay.subscribe((now) => now && askToPersist());

  followSeal();
  watchForKills();
  followKeyboard();
}
