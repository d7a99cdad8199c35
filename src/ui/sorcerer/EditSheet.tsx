import type { VNode } from 'preact';
import { Check } from '../controls/fields/Choice.tsx';
import { TextField } from '../controls/fields/Fields.tsx';
import { usePainted } from '../controls/layout/AfterPaint.tsx';
import { Link } from '../controls/layout/Buttons.tsx';
import { Page } from '../controls/layout/Page.tsx';
import { NoSorcerer } from '../controls/layout/StandIns.tsx';
import { useAnswer } from '../core/answers.ts';
import { act } from '../core/commands.ts';
import { COMMON, intent } from '../core/modules.ts';
import { useGame, usePractised, useTraditions } from '../core/screens.ts';
import { api, playing } from '../core/worker.ts';
export function EditSheet(): VNode {
  const { name } = playing.value ?? {};
  const [game, practised] = [useGame(), usePractised()];
  const kin = useTraditions().filter((tradition) => tradition.game === game);
  // The rest would be in view, and then be pushed out of it, if it came before the sheet.
  const sheet = useAnswer('sheet', async () => game && api.view(game.id, 'sheet', null));
  const rest = usePainted(sheet !== undefined);
  if (name === undefined) return <NoSorcerer title="Edit the sheet" />;
  return (
    <Page title={name}>
      <div class="heading">
        <p class="hint words">Each field is saved as you leave it.</p>
        <Link kind="quiet" label="Back to the sheet" href="#/sorcerer" />
      </div>
      <TextField label="Name" value={name} save={(typed) => intent(COMMON, 'rename', { name: typed })} />
      {game && <game.Sheet />}
      {rest &&
        practised.map(({ id, name, Skills }) => (
          <section key={id} class="stack">
            <h2>{name}</h2>
            <Skills />
          </section>
        ))}
      {rest && kin.length > 1 && <h2>Traditions</h2>}
      {rest &&
        kin.length > 1 &&
        kin.map(({ id, name }) => (
          <Check
            key={id}
            label={name}
            value={practised.some((each) => each.id === id)}
            onChange={(on) => act(intent(COMMON, on ? 'takeUp' : 'setAside', { id }))}
          />
        ))}
    </Page>
  );
}
