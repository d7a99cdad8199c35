import type { ComponentChildren, VNode } from 'preact';
import type { Editing, Intent, Named } from '../../../worker/types.ts';
import { act } from '../../core/commands.ts';
import { useKept } from '../../core/kept.ts';
import { close } from '../../core/route.ts';
import { useSeen } from '../../core/seen.ts';
import { Quiet } from '../layout/Quiet.tsx';
import { Form, TextField } from './Fields.tsx';
export interface FormProps<T> {
  /** "a spell" */
  what: string;
  /** Names to pick from, for a new one. */
  suggested?: string[];
  fields: (draft: T, set: (changes: Partial<T>) => void) => ComponentChildren;
  save: (edit: Editing<T>) => Intent;
}

/** The form for one thing that has a name. */
export function NamedForm<T extends Named>({
  what,
  item,
  fields,
  save,
  suggested = [],
  removal = 'Remove it',
}: FormProps<T> & { item: T; removal?: string }): VNode {
  const id = item.id || undefined;
  const seen = useSeen(item.name, id && item);
  const [draft, setDraft, forget] = useKept(`${what}/${item.id}`, item);
  const set = (changes: Partial<T>): void => setDraft({ ...draft, ...changes });
  const saved = (): void => {
    forget();
    close();
  };
  return (
    <Form onSubmit={() => act(save({ id, next: draft }), { seen, after: saved })}>
      <TextField label="Called" most={40} value={draft.name} onChange={(name) => set({ name } as Partial<T>)} />
      {!draft.name && suggested.length > 0 && (
        <div class="chips">
          {suggested.map((name) => (
            <button type="button" key={name} onClick={() => set({ name } as Partial<T>)}>
              {name}
            </button>
          ))}
        </div>
      )}
      {fields(draft, set)}
      <button type="submit" class="main">
        Save
      </button>
      {id && <Quiet label={removal} onClick={() => close(() => act(save({ id }), { seen, after: forget }))} />}
    </Form>
  );
}
