import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Named } from '../../../worker/types.ts';
import { openPanel, route } from '../../core/route.ts';
import { Panel } from '../layout/Panel.tsx';
import { Quiet } from '../layout/Quiet.tsx';
import { RowText } from '../layout/RowText.tsx';
import { ShortList } from '../layout/ShortList.tsx';
import { type FormProps, NamedForm } from './NamedForm.tsx';

interface Props<T> extends FormProps<T> {
  items: T[];
  /** Its id is blank. Left out where new ones are made elsewhere. */
  blank?: T;

  note: (item: T, n: number) => string;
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
      <ShortList items={items}>
        {(item, n) => (
          <button type="button" key={item.id} class="row slim" onClick={() => openPanel(panelOf(item))}>
            <RowText name={item.name} note={note(item, n)} />
          </button>
        )}
      </ShortList>
      {blank && <Quiet label={`Add ${what}`} onClick={() => openPanel(panelOf(blank))} />}
      {opened && (
        <Panel id={panelOf(opened)} title={opened.name || `Add ${what}`} cancels>
          <NamedForm key={opened.id} what={what} item={opened} {...form} />
        </Panel>
      )}
    </div>
  );
}
