import type { VNode } from 'preact';
import { Form, LongField, Submit } from '../controls/fields/Fields.tsx';
import { Quiet } from '../controls/layout/Buttons.tsx';
import { Panel } from '../controls/layout/Panel.tsx';
import { act } from '../core/commands.ts';
import { seenAs, useKept } from '../core/kept.ts';
import { COMMON, intent, useView } from '../core/modules.ts';
import { close } from '../core/route.ts';

function NotesForm({ notes }: { notes: string }): VNode {
  // What was typed outlasts a change in another tab, and `was` tells that there has been one.
  const [{ was, typed }, set, forget] = useKept('notes', { was: notes, typed: notes }, '');

  return (
    <Form
      onSubmit={() =>
        act(intent(COMMON, 'setNotes', { notes: typed }), {
          seen: seenAs('This note', was),
          saved: forget,
          after: close,
        })
      }
    >
      <LongField
        label="Gear, money and notes"
        most={50_000}
        rows={8}
        value={typed}
        onChange={(next) => set({ was, typed: next })}
      />
      {was !== notes && (
        <div class="refusal">
          <p class="notes">Another tab has since saved this: {notes}</p>
          <Quiet label="Keep both" onClick={() => set({ was: notes, typed: `${notes}\n${typed}` })} />
          <Quiet label="Keep only mine" onClick={() => set({ was: notes, typed })} />
        </div>
      )}
      <Submit label="Save" disabled={was !== notes} />
    </Form>
  );
}

export function Notes(): VNode | null {
  const notes = useView(COMMON, 'notes', null);
  if (notes === undefined) return null;
  return (
    <section>
      <div class="heading">
        <h2 class="label words">Gear and notes</h2>
        <Quiet
          label={notes ? 'Change' : 'Write some'}
          name={notes ? 'Change gear and notes' : undefined}
          opens="notes"
        />
      </div>
      <p class="notes">{notes}</p>
      <Panel id="notes" title="Gear and notes" cancels>
        <NotesForm notes={notes} />
      </Panel>
    </section>
  );
}
