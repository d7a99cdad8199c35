import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { preference } from '../../pwa/preference.ts';
import type { TableView } from '../../worker/types.ts';
import { Choice } from '../controls/Choice.tsx';
import { DicePad } from '../controls/DicePad.tsx';
import { Empty, Page, Scroll, Title } from '../controls/Page.tsx';
import { TableRow } from '../controls/TableRow.tsx';
import { relink, route } from '../shell/route.ts';
import { api, playing, useAnswer } from '../shell/rules.ts';
import { TRADITIONS } from '../traditions/index.ts';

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
  const { roll } = params;
  const all = Object.values(TRADITIONS).flatMap(({ tables }) => tables);
  const own = playing.value?.traditions.flatMap((id) => TRADITIONS[id].tables) ?? all;
  const table = path[1]
    ? all.find(({ id }) => id === path[1])
    : (own.find(({ id }) => id === lastTable.value) ?? own[0]);
  const view = useAnswer(`${table?.id}/${roll}`, async () => {
    return table && (api.view(table.chapter, 'fumbleTable', { table: table.id, roll }) as Promise<TableView>);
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
  if (path[2] === 'table') return <Rows label={table.label} rows={view.rows} />;

  const link = (id: string, dice?: string): string =>
    `#/fumble/${id}${dice ? `?roll=${encodeURIComponent(dice)}` : ''}`;
  const lookUp = (total: number): void => relink(link(table.id, `${total}`));
  const options = all.filter(
    ({ id }, n) =>
      all.findIndex((other) => other.id === id) === n && (id === table.id || own.some((other) => other.id === id)),
  );
  const sameDice = (id: string): boolean => all.find((other) => other.id === id)?.chapter === table.chapter;
  return (
    <div class="screen">
      <div class="upper">
        <Title hidden>Look up a fumble</Title>
        {options.length > 1 && (
          <Choice
            name="Table"
            options={options}
            value={table.id}
            onPick={(id) => relink(link(id, sameDice(id) ? roll : undefined))}
          />
        )}
        <Scroll>
          <div aria-live="polite">
            {view.reading ? (
              <TableRow label="Table row" reading={view.reading} />
            ) : (
              <p class={view.fault ? 'refusal' : 'card hint'}>
                {view.fault ?? 'Tap the dice as they fell. Looking up changes nothing.'}
              </p>
            )}
          </div>
          <a class="button quiet" href={`#/fumble/${table.id}/table`}>
            Browse all {view.rows.length} rows
          </a>
        </Scroll>
      </div>
      <div class="lower">
        <DicePad
          dice={view.dice}
          last={view.reading && roll}
          onTotal={lookUp}
          onRoll={() => api.roll(view.dice).then(lookUp)}
        />
      </div>
    </div>
  );
}
