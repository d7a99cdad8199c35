import type { VNode } from 'preact';
import type { Particulars } from '../../../worker/types.ts';
import { Check } from '../../controls/fields/Choice.tsx';
import { Form, FormNumber, NumberField, Submit, TextField } from '../../controls/fields/Fields.tsx';
import { Quiet } from '../../controls/layout/Buttons.tsx';
import { act } from '../../core/commands.ts';
import { useForm, useSeen } from '../../core/kept.ts';
import { intent, SATCHEL } from '../../core/modules.ts';
import { close } from '../../core/route.ts';

const RUNED = { name: '', runed: true, broken: false };
const FOUND: Particulars = { name: '', count: 1, dr: 0, hp: null, damage: 0, enchantments: [RUNED] };

/** Edits a thing or, with none, describes an enchanted item that was found. */
export function ThingForm({ thing }: { thing?: { id: number; form: string; particulars: Particulars } }): VNode {
  const was = thing?.particulars ?? FOUND;
  const seen = useSeen(was.name, was);
  const { draft, set, field, forget } = useForm(`thing/${thing?.id}`, was);
  const { name, dr, damage, enchantments } = draft;

  const save = (): Promise<void> => {
    const named = enchantments.map((each) => ({ ...each, name: each.name.trim() })).filter((each) => each.name);
    const next = { ...draft, name: name.trim() || 'Enchanted item', enchantments: named };
    return act(thing ? intent(SATCHEL, 'editThing', { id: thing.id, next }) : intent(SATCHEL, 'addItem', next), {
      seen: thing && seen,
      saved: forget,
      after: close,
    });
  };
  return (
    <Form onSubmit={save}>
      <TextField label="Called" {...field('name')} />
      {thing?.form === 'scroll' ? (
        <FormNumber label="How many" least={1} most={9999} {...field('count')} />
      ) : (
        <>
          <div class="fields">
            <NumberField label="DR" value={dr} onChange={(value) => set({ dr: value ?? 0 })} />
            <NumberField label="Full HP" least={1} {...field('hp')} />
            <NumberField label="Damage taken" value={damage} onChange={(value) => set({ damage: value ?? 0 })} />
          </div>
          {enchantments.map((each, n) => {
            const change = (changes: Partial<typeof each>): void =>
              set({ enchantments: enchantments.with(n, { ...each, ...changes }) });
            return (
              <div key={n}>
                <TextField
                  label={`Enchantment ${n + 1}`}
                  placeholder="Blank for none"
                  value={each.name}
                  onChange={(typed) => change({ name: typed })}
                />
                <div class="links">
                  <Check label="Runed" value={each.runed} onChange={(runed) => change({ runed })} />
                  {each.runed && (
                    <Check label="Rune broken" value={each.broken} onChange={(broken) => change({ broken })} />
                  )}
                </div>
              </div>
            );
          })}
          <Quiet label="One more enchantment" onClick={() => set({ enchantments: [...enchantments, RUNED] })} />
        </>
      )}
      <Submit label="Save" />
    </Form>
  );
}
