import type { VNode } from 'preact';
import { Check } from '../../../ui/controls/fields/Choice.tsx';
import { FormNumber, TextField } from '../../../ui/controls/fields/Fields.tsx';
import { Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import type { Dial } from '../definition.ts';

export const NEW_DIALS: Record<string, Dial> = {
  'Add damage dice': { kind: 'scale', name: 'Damage', unit: '#d6', least: 5, first: 1, per: 5, gain: 1, wounds: true },
  'Add an amount': { kind: 'scale', name: 'Size', unit: '# m', least: 1, first: 1, per: 1, gain: 1 },
  'Add set prices': { kind: 'tiers', name: 'Effect', tiers: [{ points: 1, gives: 'the effect' }] },
};

const SCALE_FIELDS = [
  ['least', 'The first points', 0],
  ['first', 'give this many', 0],
  ['per', 'Each further', 1],
  ['gain', 'adds this many', 1],
] as const;

export function DialEditor({ dial, onChange }: { dial: Dial; onChange: (dial: Dial | null) => void }): VNode {
  return (
    <div class="card stack">
      <TextField
        label="What the points buy"
        required
        value={dial.name}
        onChange={(name) => onChange({ ...dial, name })}
      />
      {dial.kind === 'scale' ? (
        <>
          <TextField
            label="How it reads, with # for the amount"
            required
            value={dial.unit}
            onChange={(unit) => onChange({ ...dial, unit })}
          />
          <div class="fields two">
            {SCALE_FIELDS.map(([field, label, least]) => (
              <FormNumber
                key={field}
                label={label}
                least={least}
                value={dial[field]}
                onChange={(value) => onChange({ ...dial, [field]: value })}
              />
            ))}
          </div>
          {/d\d/i.test(dial.unit) && (
            <Check
              label="These dice wound whoever it lands on"
              value={dial.wounds}
              onChange={(wounds) => onChange({ ...dial, wounds })}
            />
          )}
        </>
      ) : (
        <>
          {dial.tiers.map((tier, n) => (
            <div key={n} class="fields two">
              <FormNumber
                label="Points"
                value={tier.points}
                onChange={(points) => onChange({ ...dial, tiers: dial.tiers.with(n, { ...tier, points }) })}
              />
              <TextField
                label="Give"
                required
                value={tier.gives}
                onChange={(gives) => onChange({ ...dial, tiers: dial.tiers.with(n, { ...tier, gives }) })}
              />
            </div>
          ))}
          <div class="links">
            <Quiet
              label="One more price"
              onClick={() => onChange({ ...dial, tiers: [...dial.tiers, { points: 0, gives: '' }] })}
            />
            <Quiet
              label="One fewer"
              disabled={dial.tiers.length < 2}
              onClick={() => onChange({ ...dial, tiers: dial.tiers.slice(0, -1) })}
            />
          </div>
        </>
      )}
      <Quiet label="Remove this" onClick={() => onChange(null)} />
    </div>
  );
}
