import { computed } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Intent } from '../../../worker/types.ts';
import { act, showRefusal } from '../../core/commands.ts';
import { changesElsewhere } from '../../core/other-tabs.ts';
import { playing, revision } from '../../core/worker.ts';

// A field of the sheet is saved when it is left: for another field, another screen, another app, or by a reload.

const AT_RELOAD = 'runehand.unsaved';

let looked = false;

const rollWaits = computed(() => playing.value?.open !== undefined);

/** What has been typed, and is not yet known to be on disk. */
let unsaved: (() => Intent | undefined) | undefined;

// No command can finish while the page unloads, so the next page sends it.
addEventListener('pagehide', () => {
  const what = unsaved?.();
  if (what) sessionStorage.setItem(AT_RELOAD, JSON.stringify({ what, revision: revision.value }));
});

function saveAfterReload(): void {
  looked = true;
  const left = JSON.parse(sessionStorage.getItem(AT_RELOAD) ?? 'null');
  sessionStorage.removeItem(AT_RELOAD);
  // If anything has been saved since, it was this, or it is newer.
  if (left && left.revision === revision.value) act(left.what);
}

interface Typing<T> {
  /** Undefined while what is typed makes no sense. */
  next?: T;
  /** The field's value, and the count of other tabs' changes, when the typing began. */
  began: T;
  changes: number;
}

export interface Saving<T> {
  /** Nothing can be saved while a roll waits, so nothing should be typed. */
  locked: boolean;
  typed(next?: T): void;
  left(): Promise<void>;
  /** No change is reported for text that is back where it began, though a part of it may have been saved. */
  blurred(event: FocusEvent): void;
}

/** `done` is called once the field should show the sheet's value again. */
export function useSaving<T>(
  label: string,
  value: T,
  save: ((next: T) => Intent) | undefined,
  done: () => void,
): Saving<T> {
  const typing = useRef<Typing<T>>(undefined);
  const latest = useRef({ label, value, save, done });
  latest.current = { label, value, save, done };
  // Typing that began before another tab changed the same field would undo that change.
  const isStale = ({ began, changes }: Typing<T>): boolean =>
    began !== latest.current.value && changes !== changesElsewhere();
  // A blank may only be on the way to something else, and can remove a spell.
  const isWhole = ({ next }: Typing<T>): boolean => next !== undefined && next !== null && next !== '';

  async function send(): Promise<void> {
    const edit = typing.current;
    const { label, save } = latest.current;
    if (edit?.next === undefined || !save) return;
    const mine = unsaved;
    typing.current = undefined;
    if (isStale(edit)) showRefusal(`${label} has been changed in another tab, so what you typed here was not saved.`);
    else await act(save(edit.next));
    if (unsaved === mine) unsaved = undefined;
  }

  async function left(): Promise<void> {
    if (typing.current?.next === undefined) return;
    await send();
    if (!typing.current) latest.current.done();
  }

  // What was saved on an interruption stays as typed until the sheet has caught up, as the typing may go on.
  useLayoutEffect(() => {
    if (save && !typing.current) done();
  }, [value]);

  useLayoutEffect(() => {
    if (!save) return;
    const interrupted = (): unknown => typing.current && isWhole(typing.current) && send();
    const hidden = (): unknown => document.hidden && interrupted();
    document.addEventListener('visibilitychange', hidden);
    // Once the whole screen is drawn, so that the command says whose it is.
    if (!looked) queueMicrotask(saveAfterReload);

    return () => {
      document.removeEventListener('visibilitychange', hidden);
      interrupted();
    };
  }, []);

  function typed(next?: T): void {
    const edit = { began: value, changes: changesElsewhere(), ...typing.current, next };
    typing.current = edit;
    unsaved = () => (isWhole(edit) && !isStale(edit) ? latest.current.save?.(next as T) : undefined);
  }

  // A field keeps the focus when it is the window that has lost it.
  const blurred = ({ target }: FocusEvent): unknown => target !== document.activeElement && left();

  return { typed, left, blurred, locked: save !== undefined && rollWaits.value };
}
