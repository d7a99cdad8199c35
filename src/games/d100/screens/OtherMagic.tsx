import type { VNode } from 'preact';
import { ChangeFields } from '../../../ui/controls/fields/ChangeFields.tsx';
import { Check, Select } from '../../../ui/controls/fields/Choice.tsx';
import { FormNumber, NumberField, TextField } from '../../../ui/controls/fields/Fields.tsx';
import { NamedList } from '../../../ui/controls/fields/NamedList.tsx';
import { intent } from '../../../ui/core/modules.ts';
import type { Does } from '../../../worker/types.ts';
import type { OtherSpell } from '../definition.ts';
import { D100_RULES } from './modules.ts';

const DOES = [
  { id: 'other', label: 'Something else' },
  { id: 'damage', label: 'Damage, less armour' },
  { id: 'injury', label: 'Damage, past armour' },
  { id: 'healing', label: 'Healing' },
] as const;

export function DoesChoice({ does = 'other', onPick }: { does?: Does; onPick: (does: Does) => void }): VNode {
  return <Select label="Its dice are" options={DOES} value={does} onPick={onPick} />;
}

const NEW_SPELL: OtherSpell = {
  id: '',
  name: '',
  chance: null,
  cost: 1,
  minutes: 5,
  dice: '',
  does: 'other',
  resisted: false,
};

/** Spirit and divine magic, on the sheet. */
export function OtherMagic({ spells, usual }: { spells: OtherSpell[]; usual: number }): VNode {
  const fields = (
    { chance, cost, minutes, dice, does, resisted, change }: OtherSpell,
    set: (changes: Partial<OtherSpell>) => void,
  ): VNode => (
    <>
      <div class="fields two">
        <NumberField
          label="Its chance, %"
          most={9999}
          placeholder={`${usual}, as spirit magic`}
          value={chance}
          onChange={(typed) => set({ chance: typed })}
        />
        <FormNumber label="Cost in MP" value={cost} onChange={(typed) => set({ cost: typed })} />
        <NumberField
          label="Minutes it lasts"
          most={999_999}
          placeholder="instant"
          value={minutes || null}
          onChange={(typed) => set({ minutes: typed ?? 0 })}
        />
        <TextField
          label="Damage, healing or dice"
          most={40}
          placeholder="none"
          value={dice}
          onChange={(typed) => set({ dice: typed })}
        />
      </div>
      {dice && (
        <DoesChoice does={does} onPick={(picked) => set({ does: picked, ...(picked !== 'other' && { minutes: 0 }) })} />
      )}
      <Check label="It must overcome the target’s MP" checked={resisted} onChange={(on) => set({ resisted: on })} />
      {minutes > 0 && <ChangeFields change={change} onChange={(next) => set({ change: next })} />}
    </>
  );
  return (
    <>
      <h2>Other magic</h2>
      <NamedList
        what="a spirit or divine spell"
        items={spells}
        blank={NEW_SPELL}
        note={({ chance, cost }) => `${chance ?? usual}%, ${cost} MP`}
        save={(edit) => intent(D100_RULES, 'saveOtherSpell', edit)}
        fields={fields}
      />
    </>
  );
}
