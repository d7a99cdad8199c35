import type { VNode } from 'preact';
import rulings from '../../../docs/rulings.md?raw';
import { LabelledChoice } from '../controls/Choice.tsx';
import { Page } from '../controls/Page.tsx';
import { useView } from '../core/answers.ts';
import { act } from '../core/commands.ts';
import { COMMON, intent } from '../core/modules.ts';
import { usePractised } from '../core/screens.ts';
import { playing } from '../core/worker.ts';

// The manual's page is the one copy of the rulings. It keeps to headings and one-line bullets so that it can be read here.
const SECTIONS = rulings
  .split(/^## /m)
  .slice(1)
  .map((section) => section.split(/\r?\n/).filter(Boolean))
  .map(([title = '', ...lines]) => ({ title, lines }));

export function Rulings(): VNode {
  const switches = useView(COMMON, 'switches', null) ?? [];
  const wanted = usePractised().flatMap(({ name, baseGames }) => [name, ...baseGames]);
  return (
    <Page title="Rulings">
      <p>
        Where a text is silent, or says a thing two ways, Runehand has to pick. These picks are ours, not the authors’,
        and your GM has the last word.
      </p>
      <h2>Switches</h2>
      <p class="hint">
        {playing.value
          ? `For ${playing.value.name} only. The first choice is the default.`
          : 'Put a sorcerer in play to set theirs.'}
      </p>
      {switches.map(({ of, now }) => (
        <LabelledChoice
          key={of.id}
          name={of.name}
          options={of.options}
          value={now}
          onPick={(to) => act(intent(COMMON, 'setSwitch', { id: of.id, to }))}
        />
      ))}
      {SECTIONS.filter(({ title }) => !wanted.length || wanted.includes(title)).map(({ title, lines }) => (
        <section key={title} class="stack">
          <h2>{title}</h2>
          {lines.map((line) =>
            line.startsWith('#') ? <h3 class="label">{line.slice(4)}</h3> : <p>{line.slice(2)}</p>,
          )}
        </section>
      ))}
    </Page>
  );
}
