import { render } from 'preact';
import { launch } from './cast/launch.ts';
import { resume } from './core/commands.ts';
import { watchFocus } from './core/focus.ts';
import { followOtherTabs } from './core/other-tabs.ts';
import { route } from './core/route.ts';
import { Traditions } from './core/screens.ts';
import { followTypedLinks } from './core/typed-links.ts';
import { breakDown } from './core/worker.ts';
import { App } from './shell/App.tsx';
import { screensWith } from './shell/screens.ts';
import { TRADITIONS } from './traditions.ts';
// The browser offers to install only once, and early.
import '../pwa/install.ts';
import './styles/base.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/panels.css';
import './styles/rows.css';
import './styles/draft.css';
import './styles/account.css';
import './styles/pictures.css';
import './styles/runes.css';
import './styles/fight.css';
import './styles/seal.css';
import './styles/landscape.css';
import './styles/keyboard.css';

const screenAt = screensWith(TRADITIONS);
const settle = (): Promise<void> =>
  import('./shell/settle.ts').then((later) => later.settle(TRADITIONS, screenAt), breakDown);

// A browser that is too old has been told so, in place of this.
const root = document.getElementById('app');
if (root) {
  launch()
    .then(resume, breakDown)
    .then(() => setTimeout(settle, 120));
  watchFocus();
  followOtherTabs();
  followTypedLinks();
  screenAt(route.value.path)?.Component.preload?.();
  render(
    <Traditions.Provider value={TRADITIONS}>
      <App screenAt={screenAt} />
    </Traditions.Provider>,
    root,
  );
}
