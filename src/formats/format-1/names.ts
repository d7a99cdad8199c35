import { slug } from '../../engine/words.ts';
import type { Named } from '../../sorcerer/model/state.ts';
import { SPELLS } from '../../traditions/law-and-chaos/rules/book/index.ts';
import type { Spell } from '../../traditions/law-and-chaos/state.ts';
import { EXAMPLES } from '../../traditions/sentences/rules/examples.ts';
import { identified, idNamed, idsFor } from './books.ts';
import type { OldSorcerer } from './schema.ts';

/** One sorcerer's lists with their new ids, for finding what an old name or slug pointed at. */
export function namesIn(old: OldSorcerer) {
  const {
    sheet: { body, practices },
    book,
  } = old;
  return {
    ...idsFor(book),
    /** The keys are the old ids. */
    houseSpells: new Map<string, Spell>(
      [...SPELLS, ...(book['law-and-chaos']?.spells ?? [])].map((spell) => [spell.id, spell]),
    ),
    stores: body.game === 'd100' ? body.stores : [],
    gurpsSpells: identified(body.game === 'gurps' ? body.spells : [], 'gurps'),
    formalSpells: identified(practices.sentences?.spells, 'formal'),
    methods: identified(practices.sentences?.methods, 'method'),
    sentences: identified(book.sentences?.sentences, 'sentence'),
    grimoire: identified(practices.grimoire?.spells, 'grimoire'),
    listings: identified(book.grimoire?.spells, 'grimoire-listed'),
    crafts: identified(practices.runecraft?.crafts, 'craft'),
    techniques: identified(practices.runecraft?.techniques, 'technique'),
    maneuvers: identified(practices['rune-focus']?.runes, 'maneuver'),
    things: old.satchel,
  };
}

export type Names = ReturnType<typeof namesIn>;

export const idSlugged = (items: Named[], given = ''): string | undefined =>
  items.find(({ name }) => slug(name) === given)?.id;

/** The key of a pin, a tick or a setting. There is none if what it pointed at was renamed or removed. */
export function keyOf(old: string, names: Names): string | undefined {
  const [, kind = '', rest = ''] = /^([^/]*)\/?(.*)$/s.exec(old) ?? [];
  const under = (id?: string | number): string | undefined => (id === undefined ? undefined : `${kind}/${id}`);
  switch (kind) {
    case 'cast':
      return names.houseSpells.has(rest.split('/')[0] ?? '')
        ? under(rest.replace(/^[^/]*/, names.houseSpell))
        : undefined;
    case 'formal':
      return under(idNamed(names.formalSpells, rest));
    case 'sentence':
      return (
        under(idNamed(names.sentences, rest)) ??
        (EXAMPLES.some(({ name }) => name === rest) ? `example/${slug(rest)}` : undefined)
      );
    case 'grimoire':
    case 'study':
      return under(idSlugged(names.grimoire, rest));
    case 'spell':
      return under(idNamed(names.gurpsSpells, rest));
    case 'staff':
      return under(names.stores.find(({ id }) => id === rest)?.id);
    case 'thing':
      return under(names.things.find(({ id }) => `${id}` === rest)?.id);
    default:
      return old;
  }
}
