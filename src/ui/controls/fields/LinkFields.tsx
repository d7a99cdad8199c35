import type { ComponentProps, VNode } from 'preact';
import type { Patch } from '../../../worker/types.ts';
import { usePrefetch } from '../../core/drafts.ts';
import { keepDraft } from '../../core/kept.ts';
import { edit, numberIn, route } from '../../core/route.ts';
import { Check, Choice, LabelledChoice, listOf, type Options } from './Choice.tsx';
import { NumberField, TextField } from './Fields.tsx';

// Each of these fields edits one parameter of the draft's link. Left blank, the parameter takes its default.

type Linked<Props> = Omit<Props, 'value' | 'onChange' | 'save'> & {
  param: string;
  also?: Patch;
};

function typeInto(param: string, typed: string, also?: Patch): void {
  keepDraft();
  edit({ ...also, [param]: typed || null });
}

export function LinkNumber({ param, also, ...field }: Linked<ComponentProps<typeof NumberField>>): VNode {
  return (
    <NumberField {...field} value={numberIn(param)} onChange={(typed) => typeInto(param, `${typed ?? ''}`, also)} />
  );
}

export function LinkText({ param, also, most = 40, ...field }: Linked<ComponentProps<typeof TextField>>): VNode {
  return (
    <TextField
      {...field}
      most={most}
      value={route.value.params[param] ?? ''}
      onChange={(typed) => typeInto(param, typed, also)}
    />
  );
}

interface ChoiceProps {
  name: string;
  param: string;
  /** The first is the default, unless `value` says otherwise. */
  options: Options<string>;
  value?: string;
  labelled?: boolean;
  also?: Patch;
}

export function LinkChoice({ name, param, options, value, labelled, also }: ChoiceProps): VNode {
  const Control = labelled ? LabelledChoice : Choice;
  const listed = listOf(options);
  const now = value ?? route.value.params[param] ?? listed[0]?.id ?? '';
  usePrefetch(listed.filter(({ id }) => id !== now).map(({ id }) => ({ ...also, [param]: id })));
  return <Control label={name} options={listed} value={now} onChange={(id) => edit({ ...also, [param]: id })} />;
}

/** `value` is for one whose default may be on. */
export function LinkCheck({ label, param, value }: { label: string; param: string; value?: boolean }): VNode {
  const off = value === undefined ? null : '0';
  return (
    <Check
      label={label}
      value={value ?? route.value.params[param] === '1'}
      onChange={(on) => edit({ [param]: on ? '1' : off })}
    />
  );
}
