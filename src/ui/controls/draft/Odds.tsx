import type { VNode } from 'preact';
import type { Band } from '../../../worker/types.ts';

/** Each result takes its share of a ring around the seal. */
export function OddsRing({ odds }: { odds: Band[] }): VNode {
  const before = (n: number): number => odds.slice(0, n).reduce((sum, { share }) => sum + share, 0);
  return (
    <svg class="ring" viewBox="0 0 24 24" aria-hidden="true">
      {odds.map(({ name, tone, share }, n) => (
        <circle
          key={name}
          class={tone}
          cx="12"
          cy="12"
          r="11.2"
          pathLength="100"
          stroke-dasharray={`${share * 100} 100`}
          stroke-dashoffset={-before(n) * 100}
        />
      ))}
    </svg>
  );
}

export function Table({ head, rows }: { head: (string | number)[]; rows: (string | number)[][] }): VNode {
  return (
    <table>
      <thead>
        <tr>
          {head.map((cell, n) =>
            cell ? (
              <th key={n} scope="col">
                {cell}
              </th>
            ) : (
              <td key={n} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...cells], row) => (
          <tr key={row}>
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
