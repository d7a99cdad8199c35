import type { VNode } from 'preact';
import type { Choices, SheetPreview as Preview } from '../../../worker/types.ts';
import { LabelledChoice } from '../../controls/Choice.tsx';
import { Few } from '../../controls/Few.tsx';
import { NumberField, TextField } from '../../controls/Fields.tsx';
import { Select } from '../../controls/Select.tsx';
import { useTraditions } from '../../core/screens.ts';

export function SheetPreview({
  sheet,
  choices,
  onChange,
}: {
  sheet: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}): VNode {
  const { name, traditions, guessed, rows, skipped, summary } = sheet;
  const rules = useTraditions().map(({ id, name }) => ({ id, label: name }));
  const [first = '', ...others] = traditions;
  const set = (key: string, value: number | null): void =>
    onChange({ ...choices, values: { ...choices.values, [key]: value } });
  const remarks = rows.filter(({ remark }) => remark);
  return (
    <>
      {rows.map(
        ({ key, label, value, rivals }) =>
          rivals.length > 0 && (
            <LabelledChoice
              key={key}
              name={`Which ${label}?`}
              options={rivals.map((rival) => ({
                id: rival.value as number | null,
                label: `${rival.value}${rival.line ? `, line ${rival.line}` : ''}`,
              }))}
              value={value}
              onPick={(picked) => set(key, picked)}
            />
          ),
      )}
      <h2>What was read</h2>
      <p class="hint">{summary} Correct anything here, or blank it to leave it out.</p>
      <TextField label="Name" value={name} onChange={(typed) => onChange({ ...choices, name: typed })} />
      <Select
        label={guessed ? 'Rules (our best guess)' : 'Rules'}
        options={rules}
        value={first}
        onPick={(id) => onChange({ ...choices, rules: id })}
      />
      {others.length > 0 && (
        <p class="hint">And {others.map((id) => rules.find((each) => each.id === id)?.label).join(' and ')}.</p>
      )}
      <div class="fields">
        <Few items={rows} few={45}>
          {({ key, label, value }) => (
            <NumberField
              key={key}
              label={label}
              least={key === 'bonus' ? -999 : 0}
              most={9999}
              value={value}
              onChange={(typed) => set(key, typed)}
            />
          )}
        </Few>
      </div>
      {remarks.map(({ key, label, remark }) => (
        <p key={key} class="warning">
          {label}: {remark}.
        </p>
      ))}
      <details open={skipped.length <= 12} hidden={!skipped.length}>
        <summary>Passed over ({skipped.length})</summary>
        <ul class="hint">
          {skipped.map(({ line, text }, n) => (
            <li key={n}>
              {line > 0 && `Line ${line}: `}
              {text.slice(0, 200)}
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
