import type { VNode } from 'preact';
import { stayAwake } from '../../pwa/wake-lock.ts';
import type { TraditionId } from '../../worker/types.ts';
import { Check } from '../controls/Choice.tsx';
import { TextField } from '../controls/Fields.tsx';
import { Install } from '../controls/Install.tsx';
import { Keeping } from '../controls/Keeping.tsx';
import { Page } from '../controls/Page.tsx';
import { useSoon } from '../controls/Soon.tsx';
import { useView } from '../core/answers.ts';
import { act, intent } from '../core/commands.ts';
import { playing } from '../core/worker.ts';
import { GAMES } from '../games.ts';
import { TRADITIONS } from '../traditions.ts';

const PLACES = {
  shelf: 'Shelf',
  backup: 'Backup',
  import: 'Import',
  export: 'Export',
  rulings: 'Rulings',
  about: 'About',
};

export function Sorcerer(): VNode {
  const { name, game = 'd100', traditions = [] } = playing.value ?? {};
  const { Sheet } = GAMES[game];
  const kin = (Object.keys(TRADITIONS) as TraditionId[]).filter((id) => name && TRADITIONS[id].game === game);
  // The rest would be in view, and then be pushed out of it, if it came before the sheet.
  const sheet = useView(game, 'sheet', null);
  const rest = useSoon(sheet !== undefined) || !name;
  const setAwake = (awake: boolean): void => {
    stayAwake.value = awake ? 'yes' : 'no';
  };
  return (
    <Page title={name ?? 'No sorcerer in play'}>
      {name && (
        <a class="button second" href="#/downtime">
          Downtime
        </a>
      )}
      <div class="fields">
        {Object.entries(PLACES).map(([path, label]) => (
          <a key={path} class="button" href={`#/${path}`}>
            {label}
          </a>
        ))}
      </div>
      {name === undefined ? (
        <a class="button main" href="#/new">
          Make a sorcerer
        </a>
      ) : (
        <>
          <TextField label="Name" value={name} onChange={(typed) => act(intent('common', 'rename', { name: typed }))} />
          <Sheet />
        </>
      )}
      {rest && (
        <>
          {traditions.map((id) => {
            const { name, Skills } = TRADITIONS[id];
            return (
              <section key={id} class="stack">
                <h2>{name}</h2>
                <Skills />
              </section>
            );
          })}
          {kin.length > 1 && <h2>Traditions</h2>}
          {kin.length > 1 &&
            kin.map((id) => (
              <Check
                key={id}
                label={TRADITIONS[id].name}
                checked={traditions.includes(id)}
                onChange={(on) => act(intent('practices', on ? 'takeUp' : 'giveUp', { id }))}
              />
            ))}
          <h2>This phone</h2>
          <Keeping />
          <Install />
          <Check label="Keep the screen awake in play" checked={stayAwake.value === 'yes'} onChange={setAwake} />
        </>
      )}
    </Page>
  );
}
