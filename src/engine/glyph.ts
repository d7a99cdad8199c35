import * as v from 'valibot';

/** The colour of a rune that stands for an element, or for something near to one. */
const Tint = v.picklist(['fire', 'water', 'air', 'earth', 'dark', 'light', 'life', 'spirit', 'chaos']);
type Tint = v.InferOutput<typeof Tint>;

/** A rune as it is shown: always named, and drawn as an SVG path on a 24 × 24 grid. */
export const Glyph = v.strictObject({ name: v.string(), path: v.string(), tint: v.optional(Tint) });
export type Glyph = v.InferOutput<typeof Glyph>;

const TINTS: Partial<Record<string, Tint>> = {
  Fire: 'fire',
  Water: 'water',
  Ice: 'water',
  Cold: 'water',
  Air: 'air',
  Sound: 'air',
  Earth: 'earth',
  Darkness: 'dark',
  Undead: 'dark',
  Light: 'light',
  Plant: 'life',
  Beast: 'life',
  Animal: 'life',
  Body: 'life',
  Fertility: 'life',
  Spirit: 'spirit',
  Magic: 'spirit',
  Mind: 'spirit',
  Chaos: 'chaos',
  Lunar: 'chaos',
};

/** A printed rune. One name has one colour, whichever tradition draws it. */
export const glyphOf = (name: string, path: string): Glyph => ({
  name,
  path,
  ...(TINTS[name] && { tint: TINTS[name] }),
});

const MOST_IN_A_SEAL = 4;

export const sealOf = (runes: readonly Glyph[]): Glyph[] =>
  runes
    .filter(({ name }, n) => runes.findIndex((other) => other.name === name) === n)
    .slice(0, MOST_IN_A_SEAL)
    .map(({ name, path, tint }) => ({ name, path, ...(tint && { tint }) }));

const TWIGS = ['M12 4l6 4', 'M12 4L6 8', 'M12 13l6-4', 'M12 13L6 9', 'M6 15h12', 'M12 20l6-4', 'M12 20l-6-4'];

/** A player's own rune: a stave whose twigs follow from the name, so that it looks the same on every phone. */
export function ownGlyph(name: string): string {
  const pattern = 1 + [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 127, 7);
  return `M12 3v18${TWIGS.filter((_, n) => pattern & (1 << n)).join('')}`;
}
