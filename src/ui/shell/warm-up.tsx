import { render } from 'preact';
import { FlowScreen } from '../flow/lazy.ts';
import { TRADITIONS } from '../traditions/index.ts';
import { api, breakDown, playing } from './rules.ts';
import { SCREENS } from './screens.ts';

const SAMPLE = 'Success 0123456789% − + · →';

/** Text in a new size or weight costs several milliseconds the first time, so the dice flow's is laid out beforehand. */
function loadFonts(): void {
  const unseen = Object.assign(document.createElement('div'), { className: 'unseen', ariaHidden: 'true' });
  const styles = ['chance', 'verdict', 'readout', 'changes', 'main', 'quiet'];
  render(
    <>
      {styles.map((style) => (
        <p key={style} class={style}>
          {SAMPLE} <small>{SAMPLE}</small>
        </p>
      ))}
      <p class="pad">
        <button type="button">{SAMPLE}</button>
      </p>
    </>,
    unseen,
  );
  document.querySelector('.stage')?.append(unseen);
  unseen.getBoundingClientRect();
  unseen.remove();
}

/** Loads what the next tap will want. */
export function warmUp(): void {
  api.warmUp().catch(breakDown);
  FlowScreen.preload();
  SCREENS.get('fumble')?.Component.preload?.();
  for (const id of playing.value?.traditions ?? []) TRADITIONS[id].preload();
  setTimeout(loadFonts, 100);
}
