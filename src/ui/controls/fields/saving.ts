import { computed } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Intent } from '../../../worker/types.ts';
import { newCommand } from '../../core/commands.ts';
import { type FieldEdit, keepField, saveField } from '../../core/kept.ts';
import { api, breakDown, playing } from '../../core/worker.ts';

// A field of the sheet is saved when it is left: for another field, another screen, another app, or by a reload.

const rollWaits = computed(() => playing.value?.open !== undefined);

interface Saving<T> {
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
  const typing = useRef<FieldEdit & { whole?: boolean }>(undefined);

  async function send(): Promise<void> {
    const edit = typing.current;
    if (!edit?.what) return;
    typing.current = undefined;
    await saveField(edit);
  }

  async function left(): Promise<void> {
    if (!typing.current?.what) return;
    await send();
    if (!typing.current) done();
  }

  // What was saved on an interruption stays as typed until the sheet has caught up, as the typing may go on.
  useLayoutEffect(() => {
    if (save && !typing.current) done();
  }, [value]);

  useLayoutEffect(() => {
    if (!save) return;
    const interrupted = (): unknown => typing.current?.whole && send();
    const hidden = (): unknown => document.hidden && interrupted();
    document.addEventListener('visibilitychange', hidden);
    return () => {
      document.removeEventListener('visibilitychange', hidden);
      interrupted();
    };
  }, []);

  /** The worker says what the field holds as the typing begins, and refuses the edit if that has changed by its end. */
  function startEdit(by: Intent): FieldEdit {
    const edit: FieldEdit = { command: newCommand() };
    const ifChanged = `${label} has been changed in another tab, so what you typed here was not saved.`;
    api.replacedBy(edit.command, by).then((was) => {
      edit.seen = { by, was, ifChanged };
    }, breakDown);
    return edit;
  }

  function typed(next?: T): void {
    if (!save) return;
    // A blank may only be on the way to something else, and can remove a spell.
    const whole = next !== undefined && next !== null && next !== '';
    const what = next === undefined ? undefined : save(next);
    typing.current = Object.assign(typing.current ?? startEdit(save(value)), { what, whole });
    keepField(whole ? typing.current : undefined);
  }

  // A field keeps the focus when it is the window that has lost it.
  const blurred = ({ target }: FocusEvent): unknown => target !== document.activeElement && left();

  return { typed, left, blurred, locked: save !== undefined && rollWaits.value };
}
