import type { VNode } from 'preact';
import type { Skill } from '../../../worker/types.ts';
import { useView } from '../../core/answers.ts';
import { act } from '../../core/commands.ts';
import { COMMON, intent } from '../../core/modules.ts';
import { Check } from '../fields/Choice.tsx';
import type { FormProps } from '../fields/NamedForm.tsx';
import { NamedList } from '../fields/NamedList.tsx';

interface Props extends Pick<FormProps<Skill>, 'fields' | 'suggested'> {
  unit: string;
  /** Skills earn experience ticks in this game. */
  ticks?: boolean;
}

/** The skills that are no part of a tradition. */
export function OwnSkills({ unit, ticks, fields, suggested = [] }: Props): VNode | null {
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
        fields={(draft, set) => (
          <>
            {fields(draft, set)}
            {ticks && draft.id && (
              <Check
                label="Ticked"
                checked={view.ticked.includes(draft.id)}
                onChange={(ticked) => act(intent(COMMON, 'tickSkill', { id: draft.id, ticked }))}
              />
            )}
          </>
        )}
      />
    </>
  );
}
