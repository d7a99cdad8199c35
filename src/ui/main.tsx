import { computed } from '@preact/signals';
import { render } from 'preact';
import { askToPersist } from '../pwa/storage.ts';
import { keepUpToDate } from '../pwa/update.ts';
import { keepAwake } from '../pwa/wake-lock.ts';
import { resume } from './flow/commands.ts';
import { App } from './shell/App.tsx';
import { launch } from './shell/launch.ts';
import { route } from './shell/route.ts';
import { breakDown, playing, status } from './shell/rules.ts';
import { SCREENS } from './shell/screens.ts';
import { warmUp } from './shell/warm-up.tsx';
import './styles/base.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/screens.css';
import './styles/runes.css';
import './styles/print.css';

launch().then(resume, breakDown);
SCREENS.get(route.value.path[0] ?? '')?.Component.preload?.();
const root = document.getElementById('app');
if (root) render(<App />, root);
const inPlay = computed(() => playing.value !== undefined);
keepAwake(() => inPlay.value);
inPlay.subscribe((now) => now && askToPersist());

// The keyboard has come up, and may have covered the field.
addEventListener('resize', () =>
  document.querySelector('input:focus, textarea:focus')?.scrollIntoView({ block: 'nearest' }),
);

// After the first screen, so that they never compete with it.
const later = (work: () => void): void => void setTimeout(work, 200);
computed(() => status.value && `${playing.value?.traditions}`).subscribe((known) => known && later(warmUp));
setTimeout(keepUpToDate, 600);
