import type { ComponentChildren, VNode } from 'preact';
import { preference } from '../../../pwa/preference.ts';
import type { Glyph } from '../../../worker/types.ts';
import { Glyphs, Icon } from './Glyphs.tsx';

export const DIE = 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8l4 7H8z';
export const MOST_IN_A_SEAL = 4;

interface Props {
  runes?: Glyph[];
  size?: 'small' | 'medium' | 'large';
  /** The seal kindles, flares, gutters or cracks, by how the roll went. */
  tone?: string;
  children?: ComponentChildren;
}

/** A seal is tinted by its first rune that stands for an element. With no runes it holds a die. */
export function Seal({ runes = [], size = 'large', tone, children }: Props): VNode {
  return (
    <span
      class={[
        'seal',
        `${size}-seal`,
        tone && `went-${tone}`,
        tone === 'bad' ? tone : runes.find(({ tint }) => tint)?.tint,
      ]
        .filter(Boolean)
        .join(' ')}
    >
      {runes.length ? (
        <Glyphs
          runes={tone === 'bad' ? runes.map((rune) => ({ ...rune, tint: undefined })) : runes}
          most={MOST_IN_A_SEAL}
        />
      ) : (
        <Icon path={DIE} />
      )}
      {children}
    </span>
  );
}

/** The sorcerer's seal needs their tradition's rules, so the last one known stands in until they load. */
export const ownSeal = preference('seal', '{}');

export function knownSeal(slot: string): Glyph[] | undefined {
  return JSON.parse(ownSeal.value)[slot];
}
