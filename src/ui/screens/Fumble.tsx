import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { preference } from '../../pwa/preference.ts';
import type { Patch, TableView } from '../../worker/types.ts';
import { Choice } from '../controls/Choice.tsx';
import { DicePad } from '../controls/DicePad.tsx';
import { Empty, Page, Title } from '../controls/Page.tsx';
import { TableRow } from '../controls/TableRow.tsx';
import { edit, relink, route } from '../shell/route.ts';
import { api, playing, useAnswer } from '../shell/rules.ts';
import { TRADITIONS } from '../traditions/index.ts';

const TABLES = [
  { id: 'law', label: 'Law −10', chapter: 'law-and-chaos' },
  { id: 'chaos', label: 'Chaos +10', chapter: 'law-and-chaos' },
  { id: '3d6', label: '3d6', chapter: 'gurps' },
];

const lastTable = preference('table', '');

function Rows({ label, rows }: { label: string; rows: TableView['rows'] }): VNode {
  return (
    <Page title={`Fumble table: ${label}`}>
      <ul class="stack">
        {rows.map(({ totals, dice, name, text }) => (
          <li key={totals} class="card">
            <b>
              {totals} · {name}
            </b>{' '}
            <small>{dice ? `dice ${dice}` : 'out of reach on this roll'}</small> {text}
          </li>
        ))}
      </ul>
    </Page>
  );
}

export function Fumble(): VNode | null {
  const { path, params } = route.value;
  const { roll, edition } = params;
  const ids = playing.value?.traditions.flatMap((id) => TRADITIONS[id].tables) ?? [];
  const own = ids.length ? TABLES.filter(({ id }) => ids.includes(id)) : TABLES;
  const table = path[1]
    ? TABLES.find(({ id }) => id === path[1])
    : (own.find(({ id }) => id === lastTable.value) ?? own[0]);
  const view = useAnswer(`${table?.id}/${roll}/${edition}`, async () => {
    return table && (api.view(table.chapter, 'fumbleTable', { table: table.id, roll, edition }) as Promise<TableView>);
  });
  useLayoutEffect(() => {
    if (table) lastTable.value = table.id;
  }, [table]);
  if (!table)
    return (
      <Empty title="No such table" text="This link names a table that Runehand does not have.">
        <a class="button main" href="#/fumble">
          Look up a fumble
        </a>
      </Empty>
    );
  if (!view) return null;
  if (path[2] === 'table') return <Rows label={`${table.label} ${view.editions?.now ?? ''}`} rows={view.rows} />;

  const show = (id: string, patch: Patch): void => {
    relink(`#/fumble/${id}?${new URLSearchParams(params)}`);
    edit(patch);
  };
  const lookUp = (total: number): void => show(table.id, { roll: `${total}` });
  const sameDice = (id: string): boolean => TABLES.find((other) => other.id === id)?.chapter === table.chapter;
  const options = TABLES.filter((each) => own.includes(each) || each.chapter === table.chapter);
  const editions = view.editions?.options.map((id) => ({ id, label: `GURPS ${id}` }));
  return (
    <div class="screen">
      <div class="upper whole">
        <Title hidden>Look up a fumble</Title>
        {options.length > 1 && (
          <Choice
            name="Table"
            options={options}
            value={table.id}
            onPick={(id) => show(id, sameDice(id) ? {} : { roll: null, edition: null })}
          />
        )}
        <div aria-live="polite">
          {view.reading ? (
            <TableRow label="Table row" reading={view.reading} />
          ) : (
            <p class={view.fault ? 'refusal' : 'card hint'}>
              {view.fault ?? 'Tap the dice as they fell. Looking up changes nothing.'}
            </p>
          )}
        </div>
        {editions && (
          <Choice
            name="Edition"
            options={editions}
            value={view.editions?.now}
            onPick={(id) => show(table.id, { edition: id ?? null })}
          />
        )}
      </div>
      <div class="lower">
        <DicePad
          dice={view.dice}
          last={view.reading && roll}
          onTotal={lookUp}
          onRoll={() => api.roll(view.dice).then(lookUp)}
        />
        <a
          class="button quiet"
          href={`#/fumble/${table.id}/table${view.editions ? `?edition=${view.editions.now}` : ''}`}
        >
          Browse all {view.rows.length} rows
        </a>
      </div>
    </div>
  );
}
