import type { VNode } from 'preact';
import { FormNumber, NumberField } from '../../../ui/controls/fields/Fields.tsx';
import { OwnSkills } from '../../../ui/controls/sheet/OwnSkills.tsx';
export function D100Skills({ suggested }: { suggested?: string[] }): VNode {
  return (
    <OwnSkills
      unit="%"
      ticks
      suggested={suggested}
      fields={(draft, set) => (
        <div class="fields two">
          <FormNumber label="Skill, %" most={9999} value={draft.skill || null} onChange={(skill) => set({ skill })} />
          <NumberField
            label="Bonus to experience"
            least={-999}
            value={draft.bonus ?? null}
            onChange={(bonus) => set({ bonus: bonus ?? undefined })}
          />
        </div>
      )}
    />
  );
}
