import type { VNode } from 'preact';
import { stayAwake } from '../../pwa/wake-lock.ts';
import { Check } from '../controls/Choice.tsx';
import { TextField } from '../controls/Fields.tsx';
import { Install } from '../controls/Install.tsx';
import { Keeping } from '../controls/Keeping.tsx';
import { Page } from '../controls/Page.tsx';
import { useSoon } from '../controls/Soon.tsx';
import { useAnswer } from '../core/answers.ts';
import { act } from '../core/commands.ts';
import { COMMON, intent } from '../core/modules.ts';
import { useGame, usePractised, useTraditions } from '../core/screens.ts';
import { api, playing } from '../core/worker.ts';
import { Notes } from './Notes.tsx';

const PLACES = {
  shelf: 'Shelf',
  backup: 'Backup',
  import: 'Import',
  export: 'Export',
  rulings: 'Rulings',
  about: 'About',
};

export function Sorcerer(): VNode {
  const { name } = playing.value ?? {};
  const [game, practised] = [useGame(), usePractised()];
  const kin = useTraditions().filter((tradition) => tradition.game === game);
  // The rest would be in view, and then be pushed out of it, if it came before the sheet.
  const sheet = useAnswer('sheet', async () => game && api.view(game.id, 'sheet', null));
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
          <TextField label="Name" value={name} save={(typed) => intent(COMMON, 'rename', { name: typed })} />
          {game && <game.Sheet />}
        </>
      )}
      {rest && (
        <>
          {practised.map(({ id, name, Skills }) => (
            <section key={id} class="stack">
              <h2>{name}</h2>
              <Skills />
            </section>
          ))}
          {name && <Notes />}
          {kin.length > 1 && <h2>Traditions</h2>}
          {kin.length > 1 &&
            kin.map(({ id, name }) => (
              <Check
                key={id}
                label={name}
                checked={practised.some((each) => each.id === id)}
                onChange={(on) => act(intent(COMMON, on ? 'takeUp' : 'setAside', { id }))}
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
