import type { VNode } from 'preact';
import type { Intent } from '../../../worker/types.ts';
import { NumberField } from '../fields/Fields.tsx';

interface Props<Stat extends string> {
  stats: Record<Stat, number>;
  save: (edit: { stat: Stat; value: number }) => Intent;
}

export function Stats<Stat extends string>({ stats, save }: Props<Stat>): VNode {
  return (
    <>
      {(Object.keys(stats) as Stat[]).map((stat) => (
        <NumberField
          key={stat}
          label={stat}
          required
          value={stats[stat]}
          save={(value) => save({ stat, value: value ?? 0 })}
        />
      ))}
    </>
  );
}
