import { computed } from '@preact/signals';
import { render } from 'preact';
import { askToPersist } from '../pwa/storage.ts';
import { keepUpToDate } from '../pwa/update.ts';
import { keepAwake } from '../pwa/wake-lock.ts';
import { resume } from './flow/commands.ts';
import { App } from './shell/App.tsx';
import { playing, refresh } from './shell/rules.ts';
import './styles/base.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/screens.css';
import './styles/print.css';

const root = document.getElementById('app');
if (root) render(<App />, root);
refresh().then(resume);
const inPlay = computed(() => playing.value !== undefined);
keepAwake(() => inPlay.value);
inPlay.subscribe((now) => now && askToPersist());

// The keyboard has come up, and may have covered the field.
addEventListener('resize', () =>
  document.querySelector('input:focus, textarea:focus')?.scrollIntoView({ block: 'nearest' }),
);

// After the first screen, so that it never competes with it.
setTimeout(keepUpToDate, 300);
