import type { Glyph } from '../../engine/glyph.ts';
import { capital } from '../../engine/words.ts';
import type { Rulebook, Sorcerer } from '../model/sorcerer.ts';
import type { Goods } from '../model/state.ts';
import { goodsName, madeBy, ruined, rulesFor } from './thing.ts';

export interface Described {
  title: string;
  runes: Glyph[];
  /** What it does, in its maker's words. */
  says?: string;
  notes: string[];
  mine: boolean;
  /** Where it is used, if it can be. */
  link?: string;
}

export function describeGoods(
  sorcerer: Sorcerer | null,
  goods: Goods & { id?: number },
  rulebook: Rulebook,
): Described {
  const { form, maker, dr, hp, damage, enchantments, id = 0 } = goods;
  const about = rulesFor(rulebook, goods)?.aboutThing?.(sorcerer, { ...goods, id });
  const mine = madeBy(sorcerer, goods);
  const wear =
    hp === null
      ? [dr && `DR ${dr}`, damage && `${damage} damage taken`].filter(Boolean).join(', ')
      : `DR ${dr}, HP ${Math.max(0, hp - damage)} of ${hp}`;
  const notes = [
    ...(about?.notes ?? []),
    ...enchantments.map(({ name, runed, broken }) => `${name}${broken ? ' (rune broken)' : runed ? ' (runed)' : ''}`),
    `${capital(form)} made by ${mine ? 'you' : (maker?.name ?? 'a stranger')}`,
    ...(form === 'item' ? [ruined(goods) ? 'destroyed' : wear] : []),
  ].filter(Boolean);
  return { title: goodsName(goods), runes: about?.runes ?? [], says: about?.says, notes, mine, link: about?.link };
}
