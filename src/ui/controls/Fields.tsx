import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { showRefusal } from '../core/commands.ts';
import { useFieldFocus } from '../core/focus.ts';
import { changesElsewhere } from '../core/other-tabs.ts';
import { Icon } from './Glyphs.tsx';

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => unknown;
  /** Reports every key, for a draft. Otherwise it reports when the player leaves the field, for something saved. */
  live?: boolean;
  placeholder?: string;
  most?: number;
}

/** Typing that began before another tab changed the same field would undo that change, and so is refused. */
function useFreshEdit(label: string, value: unknown): { begin(): void; isFresh(): boolean } {
  const began = useRef<{ value: unknown; changes: number }>(undefined);
  return {
    begin() {
      began.current ??= { value, changes: changesElsewhere() };
    },
    isFresh() {
      const was = began.current;
      began.current = undefined;
      const stale = was && was.value !== value && was.changes !== changesElsewhere();
      if (stale) showRefusal(`${label} has been changed in another tab, so what you typed here was not saved.`);
      return !stale;
    },
  };
}

export function TextField({ label, value, onChange, live, placeholder, most = 80 }: TextProps): VNode {
  const [typing, setTyping] = useState<string>();
  const fresh = useFreshEdit(label, value);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={typing ?? value}
        placeholder={placeholder}
        maxLength={most}
        autocomplete="off"
        onInput={({ currentTarget }) => {
          fresh.begin();
          setTyping(currentTarget.value);
          if (live) onChange(currentTarget.value);
        }}
        onChange={async ({ currentTarget }) => {
          if (!live && fresh.isFresh()) await onChange(currentTarget.value);
          setTyping(undefined);
        }}
      />
    </label>
  );
}

interface NumberProps extends Pick<TextProps, 'label' | 'live' | 'placeholder'> {
  value: number | null;
  /** Null is a field left blank. */
  onChange: (value: number | null) => unknown;
  least?: number;
  most?: number;
  required?: boolean;
  glyph?: string;
  /** It is the one thing asked for, so the keyboard opens at once. */
  focus?: boolean;
}

/** Takes "60", "60%" and " 60 " alike. Anything else is never passed on: it says why, and stops its form. */
export function NumberField({
  label,
  value,
  onChange,
  least = 0,
  most = 999,
  required,
  live,
  placeholder,
  glyph,
  focus,
}: NumberProps): VNode {
  const input = useFieldFocus(focus);
  const [typing, setTyping] = useState<string>();
  const fresh = useFreshEdit(label, value);
  const [left, setLeft] = useState(false);
  const id = useId();
  const parse = (text: string): number | null | undefined => {
    const clean = text.replace(/[−–]/, '-').replace(/%\s*$/, '').trim();
    if (!clean) return required ? undefined : null;
    return /^[+-]?\d+$/.test(clean) && Number(clean) >= least && Number(clean) <= most ? Number(clean) + 0 : undefined;
  };
  const complaint = `Type a whole number from ${least} to ${most}.`;
  const wrong = left && typing !== undefined && parse(typing) === undefined;
  return (
    <div class="field number">
      <label for={id}>{label}</label>
      <div class="pair">
        <input
          ref={input}
          data-draft={live}
          id={id}
          inputMode="numeric"
          autocomplete="off"
          value={typing ?? value ?? ''}
          placeholder={placeholder}
          required={required}
          aria-invalid={wrong}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            const parsed = parse(currentTarget.value);
            fresh.begin();
            setTyping(currentTarget.value);
            setLeft(false);
            currentTarget.setCustomValidity(parsed === undefined ? complaint : '');
            if (live && parsed !== undefined) onChange(parsed);
          }}
          onChange={async ({ currentTarget }) => {
            const parsed = parse(currentTarget.value);
            setLeft(true);
            if (parsed === undefined) return;
            if (!live && fresh.isFresh()) await onChange(parsed);
            setTyping(undefined);
          }}
        />
        {glyph && <Icon path={glyph} />}
        {least < 0 && (
          // A phone's number pad has no minus.
          <button
            type="button"
            class="icon"
            aria-label={`Change the sign of ${label}`}
            onClick={() => value && onChange(-value)}
          >
            ±
          </button>
        )}
      </div>
      {wrong && (
        <small class="bad" role="alert">
          {complaint}
        </small>
      )}
    </div>
  );
}

type FormNumberProps = Omit<NumberProps, 'live' | 'required' | 'onChange'> & { onChange: (value: number) => unknown };

/** A number that a form cannot be sent without. */
export function FormNumber({ onChange, ...field }: FormNumberProps): VNode {
  return <NumberField {...field} live required onChange={(value) => value !== null && onChange(value)} />;
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: VNode['props']['children'] }): VNode {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

export function LongField({ label, value, onChange }: Pick<TextProps, 'label' | 'value' | 'onChange'>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} maxLength={2000} value={value} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </div>
  );
}
