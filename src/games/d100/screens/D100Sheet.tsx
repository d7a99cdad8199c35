import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { Form, FormNumber, NumberField, TextField } from '../../../ui/controls/Fields.tsx';
import { Panel } from '../../../ui/controls/Panel.tsx';
import { Quiet } from '../../../ui/controls/Quiet.tsx';
import { Stats } from '../../../ui/controls/Stats.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { act, intent } from '../../../ui/core/commands.ts';
import { close, openPanel } from '../../../ui/core/route.ts';
import type { Store } from '../definition.ts';

const KINDS = [
  { id: 'crystal', label: 'Crystal or matrix', hint: 'You refill it by hand, from the top bar.' },
  { id: 'living', label: 'Spirit or familiar', hint: 'It refills over a day, as a person does.' },
  { id: 'staff', label: 'Staff', hint: 'It has 20 HP, regains a point every 2 hours, and withers at 0.' },
];

function StoreForm({ store, legend }: { store?: Store; legend: boolean }): VNode {
  const [draft, setDraft] = useState<Omit<Store, 'id'>>(store ?? { name: '', most: 0, living: false });
  const { staff, living } = draft;
  const kind = staff ? 'staff' : living ? 'living' : 'crystal';
  const setKind = (id: string): void =>
    setDraft({
      ...draft,
      living: id === 'living',
      staff: id === 'staff' ? (staff ?? { ap: 0, damage: 0 }) : undefined,
    });
  const done = { after: () => close() };
  return (
    <Form onSubmit={() => act(intent('d100', 'saveStore', { ...draft, name: draft.name.trim() || 'Store' }), done)}>
      <TextField label="Called" live most={40} value={draft.name} onChange={(name) => setDraft({ ...draft, name })} />
      <FormNumber label="MP when full" value={draft.most || null} onChange={(most) => setDraft({ ...draft, most })} />
      <Choice name="Kind" options={legend || staff ? KINDS : KINDS.slice(0, 2)} value={kind} onPick={setKind} />
      <p class="hint">{KINDS.find(({ id }) => id === kind)?.hint}</p>
      {staff && (
        <div class="fields two">
          <NumberField
            label="AP"
            live
            value={staff.ap}
            onChange={(ap) => setDraft({ ...draft, staff: { ...staff, ap: ap ?? 0 } })}
          />
          <NumberField
            label="Damage taken"
            live
            most={19}
            value={staff.damage}
            onChange={(damage) => setDraft({ ...draft, staff: { ...staff, damage: damage ?? 0 } })}
          />
        </div>
      )}
      <button type="submit" class="main">
        Save
      </button>
      {store && <Quiet label="Remove it" onClick={() => close(() => act(intent('d100', 'dropStore', store)))} />}
    </Form>
  );
}

export function D100Sheet(): VNode | null {
  const view = useView('d100', 'sheet', null);
  if (!view) return null;
  const { stats, enc, speciesMaxPow, magicBonus, hitPoints, stores, legend } = view.body;
  const set = (details: Partial<typeof view.body>): Promise<void> => act(intent('d100', 'setDetails', details));
  return (
    <>
      <div class="fields">
        <Stats stats={stats} onChange={(edit) => act(intent('d100', 'setStat', edit))} />
        <NumberField label="Age" least={1} most={1999} value={view.body.age} onChange={(age) => set({ age })} />
        <NumberField
          label="Birthday, day of the year"
          required
          least={1}
          most={294}
          value={view.body.birthday}
          onChange={(day) => set({ birthday: day ?? 1 })}
        />
        <NumberField label="ENC" value={enc} onChange={(value) => set({ enc: value ?? 0 })} />
        <NumberField
          label="Species max POW"
          required
          value={speciesMaxPow}
          onChange={(value) => set({ speciesMaxPow: value ?? 0 })}
        />
        <NumberField
          label="Full HP"
          placeholder="on paper"
          value={hitPoints}
          onChange={(value) => set({ hitPoints: value })}
        />
      </div>
      <NumberField
        label="Magic bonus, if not as worked out"
        least={-999}
        value={magicBonus}
        onChange={(value) => set({ magicBonus: value })}
      />
      <p class="hint">{view.worked}</p>
      <h2>Stored MP</h2>
      {[...stores, undefined].map((store) => (
        <div key={store?.id} class="stack">
          <button type="button" onClick={() => openPanel(`store:${store?.id}`)}>
            {store ? `${store.name} · ${store.most} MP` : `Add a ${legend ? 'staff, ' : ''}crystal, spirit or familiar`}
          </button>
          <Panel id={`store:${store?.id}`} title={store?.name ?? 'A new store'} cancels>
            <StoreForm store={store} legend={legend !== null} />
          </Panel>
        </div>
      ))}
    </>
  );
}
