import type { VNode } from 'preact';
import type { Intent, Skill } from '../../../worker/types.ts';
import { act } from '../../core/commands.ts';
import { COMMON, intent, useView } from '../../core/modules.ts';
import { Check } from '../fields/Choice.tsx';
import { NumberField } from '../fields/Fields.tsx';
import { type FormProps, NamedList } from '../fields/NamedList.tsx';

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

type Kept = number | 'worked' | null;

interface HitPointsProps {
  kept: Kept;
  worked?: number;
  save: (hitPoints: Kept) => Intent;
}

export function HitPoints({ kept, worked, save }: HitPointsProps): VNode {
  return (
    <div class="heading">
      <NumberField
        label="Full HP"
        placeholder={kept === null ? 'on paper' : `${worked ?? 'by location'}`}
        value={typeof kept === 'number' ? kept : null}
        save={(typed) => save(typed ?? 'worked')}
      />
      <Check label="On paper" value={kept === null} onChange={(on) => act(save(on ? null : 'worked'))} />
    </div>
  );
}

interface OwnSkillsProps extends Pick<FormProps<Skill>, 'fields' | 'suggested'> {
  unit: string;
  ticks?: boolean;
}

export function OwnSkills({ unit, ticks, fields, suggested = [] }: OwnSkillsProps): VNode | null {
  const view = useView(COMMON, 'ownSkills', null);
  if (!view) return null;
  return (
    <>
      <h2>Other skills</h2>
      <NamedList
        what="another skill"
        items={view.skills}
        blank={{ id: '', name: '', skill: 0 }}
        suggested={[...suggested, ...view.suggested]}
        note={({ id, skill }) => `${skill}${unit}${view.ticked.includes(id) ? ', ticked' : ''}`}
        save={(edit) => intent(COMMON, 'saveSkill', edit)}
        fields={(form) => (
          <>
            {fields(form)}
            {ticks && form.draft.id && (
              <Check
                label="Ticked"
                value={view.ticked.includes(form.draft.id)}
                onChange={(ticked) => act(intent(COMMON, 'tickSkill', { id: form.draft.id, ticked }))}
              />
            )}
          </>
        )}
      />
    </>
  );
}
