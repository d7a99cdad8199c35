import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Edit, Intent, Named } from '../../../worker/types.ts';
import { act } from '../../core/commands.ts';
import { useKept } from '../../core/kept.ts';
import { close } from '../../core/route.ts';
import { Quiet } from '../layout/Quiet.tsx';
import { Form, TextField } from './Fields.tsx';
export interface FormProps<T> {
  /** "a spell" */
  what: string;
  /** Names to pick from, for a new one. */
  suggested?: string[];
  fields: (draft: T, set: (changes: Partial<T>) => void) => ComponentChildren;
  save: (edit: Edit<T>) => Intent;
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
  // As the form found it, so that saving cannot undo what another tab has done since.
  const [was] = useState(item.id ? item : undefined);
  const [draft, setDraft, forget] = useKept(`${what}/${item.id}`, item);
  const set = (changes: Partial<T>): void => setDraft({ ...draft, ...changes });
  const saved = (): void => {
    forget();
    close();
  };
  return (
    <Form onSubmit={() => act(save({ was, next: draft }), { after: saved })}>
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
      {was && <Quiet label={removal} onClick={() => close(() => act(save({ was }), { after: forget }))} />}
    </Form>
  );
}
