import { render } from 'preact';
import { resume } from './core/commands.ts';
import { watchFocus } from './core/focus.ts';
import { launch } from './core/launch.ts';
import { route } from './core/route.ts';
import { breakDown } from './core/worker.ts';
import { App } from './shell/App.tsx';
import { screenAt } from './shell/screens.ts';
// The browser offers to install only once, and early.
import '../pwa/install.ts';
import './styles/base.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/panels.css';
import './styles/screens.css';
import './styles/runes.css';
import './styles/landscape.css';
import './styles/print.css';

const settle = (): Promise<void> => import('./shell/settle.ts').then((later) => later.settle(), breakDown);

launch()
  .then(resume, breakDown)
  .then(() => setTimeout(settle, 120));
watchFocus();
screenAt(route.value.path)?.Component.preload?.();
const root = document.getElementById('app');
if (root) render(<App />, root);
