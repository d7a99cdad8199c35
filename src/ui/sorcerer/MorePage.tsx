import type { VNode } from 'preact';
import { stayAwake } from '../../pwa/wake-lock.ts';
import { Install, StorageNote } from '../controls/device/Install.tsx';
import { Check } from '../controls/fields/Choice.tsx';
import { Link } from '../controls/layout/Buttons.tsx';
import { Page } from '../controls/layout/Page.tsx';
import { playing } from '../core/worker.ts';

const PLACES = {
  shelf: 'Shelf',
  backup: 'Backup',
  import: 'Import',
  export: 'Export',
  rules: 'How it works',
  rulings: 'Rulings',
  about: 'About',
};

export function MorePage(): VNode {
  const setAwake = (awake: boolean): void => {
    stayAwake.value = awake ? 'yes' : 'no';
  };
  return (
    <Page title={playing.value ? 'More' : 'No sorcerer in play'}>
      {!playing.value && <Link kind="main" label="Make a sorcerer" href="#/new" />}
      <div class="fields two">
        {Object.entries(PLACES).map(([path, label]) => (
          <Link key={path} label={label} href={`#/${path}`} />
        ))}
      </div>
      <h2>This phone</h2>
      <StorageNote />
      <Install />
      <Check label="Keep the screen awake in play" value={stayAwake.value === 'yes'} onChange={setAwake} />
    </Page>
  );
}
