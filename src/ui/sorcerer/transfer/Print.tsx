import type { VNode } from 'preact';
import { Page } from '../../controls/Page.tsx';
import { Phrase } from '../../controls/Phrase.tsx';
import { QrCode } from '../../controls/QrCode.tsx';
import { RowText } from '../../controls/RowText.tsx';
import { useFirst } from '../../controls/Soon.tsx';
import { NoSorcerer } from '../../controls/StandIns.tsx';
import { useAnswer, useView } from '../../core/answers.ts';
import { PRINTING } from '../../core/modules.ts';
import { route } from '../../core/route.ts';
import { api, playing } from '../../core/worker.ts';

const foot = (
  <button type="button" class="main" onClick={() => print()}>
    Print
  </button>
);

function Sheet(): VNode | null {
  const sheet = useView(PRINTING, 'sheet', null);
  const rows = useFirst(sheet?.rows, 6);
  if (!sheet) return null;
  return (
    <Page title={sheet.name} foot={foot}>
      <div class="paper-pools">
        {sheet.pools.map(([name, most]) => (
          <p key={name}>
            {name} <b>{most}</b>
          </p>
        ))}
      </div>
      <dl class={`paper-figures ${sheet.figures.length > 32 ? 'crowded' : ''}`}>
        {sheet.figures.map(([name, value], n) => (
          <div key={n}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <h2>Chances, when fresh</h2>
      <ul class="paper-rows">
        {rows.map(({ name, note, figure, runes }, n) => (
          <li key={n} class="row">
            <RowText name={name} note={note} figure={figure} runes={runes} />
          </li>
        ))}
      </ul>
      {sheet.omitted > 0 && <p class="hint">{sheet.omitted} more did not fit on the page.</p>}
    </Page>
  );
}

function Cards(): VNode {
  const cards = useAnswer('cards', () => api.cards());
  const shown = useFirst(cards, 4);
  return (
    <Page title="Scroll cards" foot={foot}>
      {cards?.length === 0 && <p>There are no scrolls in the satchel. Inscribe one first.</p>}
      <ul class="paper-cards">
        {shown.map(({ name, runes, says, notes, code }, n) => (
          <li key={n}>
            <h2>{name}</h2>
            <QrCode text={new URL(`#/take?code=${code}`, location.href).href} />
            <Phrase runes={runes} />
            {says && <p>{says}</p>}
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </li>
        ))}
      </ul>
    </Page>
  );
}

export function Print(): VNode {
  if (!playing.value) return <NoSorcerer title="Print" />;
  return route.value.path[1] === 'cards' ? <Cards /> : <Sheet />;
}
