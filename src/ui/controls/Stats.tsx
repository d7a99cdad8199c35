import type { VNode } from 'preact';
import { NumberField } from './Fields.tsx';

interface Props<Stat extends string> {
  stats: Record<Stat, number>;
  onChange: (edit: { stat: Stat; value: number }) => void;
}

export function Stats<Stat extends string>({ stats, onChange }: Props<Stat>): VNode {
  return (
    <>
      {(Object.keys(stats) as Stat[]).map((stat) => (
        <NumberField
          key={stat}
          label={stat}
          required
          value={stats[stat]}
          onChange={(value) => onChange({ stat, value: value ?? 0 })}
        />
      ))}
    </>
  );
}
