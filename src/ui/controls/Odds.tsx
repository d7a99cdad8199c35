import type { VNode } from 'preact';
import type { Band } from '../../worker/types.ts';

export function OddsBar({ odds }: { odds: Band[] }): VNode {
  return (
    <div class="odds-bar" aria-hidden="true">
      {odds.map(
        ({ name, tone, share }) => share > 0 && <i key={name} class={tone} style={{ flexGrow: share * 100 }} />,
      )}
    </div>
  );
}

export function Table({ head, rows }: { head: string[]; rows: (string | number)[][] }): VNode {
  return (
    <table>
      <thead>
        <tr>{head.map((cell, n) => (cell ? <th key={n}>{cell}</th> : <td key={n} />))}</tr>
      </thead>
      <tbody>
        {rows.map(([first, ...cells]) => (
          <tr key={first}>
            <th scope="row">{first}</th>
            {cells.map((cell, n) => (
              <td key={n}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OddsTable({ odds }: { odds: Band[] }): VNode {
  return <Table head={['', 'Dice', 'Odds']} rows={odds.map(({ name, dice, odds }) => [name, dice || '–', odds])} />;
}
