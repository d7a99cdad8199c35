import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Edit, Intent, Named } from '../../worker/types.ts';
import { act } from '../core/commands.ts';
import { useKept } from '../core/kept.ts';
import { close, openPanel, route } from '../core/route.ts';
import { Few } from './Few.tsx';
import { Form, TextField } from './Fields.tsx';
import { Panel } from './Panel.tsx';
import { Quiet } from './Quiet.tsx';
import { RowText } from './RowText.tsx';

interface Props<T> {
  /** "a spell" */
  what: string;
  items: T[];
  /** Its id is blank. Left out where new ones are made elsewhere. */
  blank?: T;
  /** Names to pick from, for a new one. */
  suggested?: string[];
  note: (item: T, n: number) => string;
  fields: (draft: T, set: (changes: Partial<T>) => void) => ComponentChildren;
  save: (edit: Edit<T>) => Intent;
}

function Editor<T extends Named>({
  what,
  item,
  fields,
  save,
  suggested = [],
}: Pick<Props<T>, 'what' | 'fields' | 'save' | 'suggested'> & { item: T }): VNode {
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
      {was && <Quiet label="Remove it" onClick={() => close(() => act(save({ was }), { after: forget }))} />}
    </Form>
  );
}

/** Things on the sheet that have names: each opens its own small form, and one more can be added. */
export function NamedList<T extends Named>({ what, items, blank, note, ...form }: Props<T>): VNode {
  const panelOf = ({ id }: T): string => `${what}:${id}`;
  // One that another tab removes keeps its form, which then says so.
  const last = useRef<T>(undefined);
  const opened = [...items, blank, last.current].find((item) => item && panelOf(item) === route.value.panel);
  last.current = opened;
  return (
    <div class="stack">
      <Few items={items}>
        {(item, n) => (
          <button type="button" key={item.id} class="row slim" onClick={() => openPanel(panelOf(item))}>
            <RowText name={item.name} note={note(item, n)} />
          </button>
        )}
      </Few>
      {blank && <Quiet label={`Add ${what}`} onClick={() => openPanel(panelOf(blank))} />}
      {opened && (
        <Panel id={panelOf(opened)} title={opened.name || `Add ${what}`} cancels>
          <Editor key={opened.id} what={what} item={opened} {...form} />
        </Panel>
      )}
    </div>
  );
}
