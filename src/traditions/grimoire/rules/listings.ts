import { unique } from '../../../engine/lists.ts';
import { slug } from '../../../engine/words.ts';
import type { User } from '../../../sorcerer/descriptions.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import type { Named } from '../../../sorcerer/state.ts';
import type { HouseBook, Listing, Spell } from '../state.ts';
import { LISTINGS, SPELLS } from '../state.ts';
import { knownAt, STARTERS, startingSkill } from './spells.ts';

// The table's own spell list, which travels in house packs.

const alike = (a: string, b: string): boolean => slug(a) === slug(b);

function listingOf(sorcerer: Sorcerer, { listing, name }: Spell): Listing | undefined {
  return LISTINGS.of(sorcerer).find((each) => (listing ? each.id === listing : alike(each.name, name)));
}

/** The spell with the figures that the table lists for it. Its name stays the player's. */
export function asListed(sorcerer: Sorcerer, spell: Spell): Spell {
  const listing = listingOf(sorcerer, spell);
  return listing ? { ...spell, ...listing, id: spell.id, name: spell.name, listing: listing.id } : spell;
}

export const newSpell = (sorcerer: Sorcerer, name: string, levels: number): Spell =>
  asListed(sorcerer, knownAt(name, levels, startingSkill(sorcerer)));

/** The spell on the sheet that has this name, or that was learnt from the listing which has. */
export function knownAs(sorcerer: Sorcerer, name: string): Spell | undefined {
  const listing = LISTINGS.of(sorcerer).find((each) => alike(each.name, name));
  return SPELLS.of(sorcerer).find((spell) => alike(spell.name, name) || (listing && spell.listing === listing.id));
}

/** What is still to be learnt: the table's own spells, and then the starters. */
export const onOffer = (sorcerer: Sorcerer): string[] =>
  unique([...LISTINGS.of(sorcerer).map(({ name }) => name), ...STARTERS]).filter((name) => !knownAs(sorcerer, name));

export function shared(sorcerer: Sorcerer): HouseBook {
  const known = SPELLS.of(sorcerer).map((spell): Listing => {
    const { id, name, range, minutes, perLevel, die, does, price, resisted, powCheck } = spell;
    return {
      id: listingOf(sorcerer, spell)?.id ?? `${id}-listed`,
      name,
      range,
      minutes,
      perLevel,
      die,
      does,
      price,
      resisted,
      powCheck,
    };
  });
  return {
    spells: [...new Map([...LISTINGS.of(sorcerer), ...known].map((listing) => [listing.id, listing])).values()],
  };
}

export const adopted = (sorcerer: Sorcerer): Sorcerer =>
  SPELLS.of(sorcerer).length
    ? SPELLS.set(
        sorcerer,
        SPELLS.of(sorcerer).map((spell) => asListed(sorcerer, spell)),
      )
    : sorcerer;

export const named = (sorcerer: Sorcerer): Named[] => [...SPELLS.of(sorcerer), ...LISTINGS.of(sorcerer)];

export const users = (sorcerer: Sorcerer): User[] =>
  SPELLS.of(sorcerer).flatMap(({ name, listing }) => (listing ? { name, ids: [listing] } : []));
