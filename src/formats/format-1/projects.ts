import { only, type Params, patched } from '../../engine/params.ts';
import { slug } from '../../engine/words.ts';
import type { Named } from '../../sorcerer/model/state.ts';
import { EXAMPLES } from '../../traditions/sentences/rules/examples.ts';
import { idNamed } from './books.ts';
import { idSlugged, keyOf, type Names } from './names.ts';

/** Format 1 kept a whole link, or else "name/runes" for a saved sentence or an example. That is enough even after a renaming. */
function formulating(params: Params, names: Names): Params {
  const [, name = '', runes = ''] = /^(.*)\/([^/]*)$/s.exec(params.sentence ?? '') ?? [];
  const ways = [
    ...names.sentences.map((saved) => ({ ...saved.params, name: saved.name })),
    ...EXAMPLES.flatMap((example) => example.ways),
  ];
  const picked = ways.find((way: Params) => way.name === name && way.runes === runes) ?? { name, runes };
  const sentence: Params = params.runes ? params : picked;
  if (!sentence.runes) return params;
  const saved = names.sentences.find((each) => each.name === sentence.name);
  return {
    apart: '0',
    ...only(params, ['way']),
    ...only(sentence, saved ? ['matter', 'apart'] : ['matter', 'apart', 'name']),
    ...(saved && { saved: saved.id }),
    runes: names.runicRunes(sentence.runes),
  };
}

function inGrimoire(params: Params, { grimoire, listings }: Names): Params {
  const wanted = params.name ? slug(params.name) : params.spell;
  const id = idSlugged(grimoire, wanted) ?? idSlugged(listings, wanted);
  return patched(params, id ? { spell: id, name: null } : params.name ? { spell: null } : {});
}

/** With no rune picked, format 1 took whichever came first, and only the project's name says which that was. */
const enchanting = (params: Params, known: Named[], title: string): Params => {
  const name = params.spell ?? /: enchanting with (.*)$/s.exec(title)?.[1];
  return patched(params, { spell: idNamed(known, name) ?? name ?? null });
};

const crafting = (params: Params, names: Names): Params =>
  patched(params, {
    kind: params.kind ?? 'dice',
    runes:
      params.runes
        ?.split(/\s*,\s*/)
        .map(names.eranRune)
        .join() ?? null,
    craft:
      params.make === 'item'
        ? (idNamed(names.crafts, params.craft) ?? params.craft ?? names.crafts[0]?.id ?? null)
        : null,
  });

/** A pursuit's parameters, with ids for its names and slugs. */
export function pursuitOf(tradition: string, pursuit: string, params: Params, names: Names, title = ''): Params {
  const mapped = (param: string, idOf: (old: string) => string): Params =>
    params[param] ? { [param]: idOf(params[param]) } : {};
  const skill = (rune: (id: string) => string): Params =>
    mapped('skill', (old) => (old.includes('/') ? (keyOf(old, names) ?? old) : rune(old)));
  switch (`${tradition}/${pursuit}`) {
    case 'law-and-chaos/train':
      return { ...params, ...skill(names.houseRune) };
    case 'law-and-chaos/learn':
      return { ...params, ...mapped('spell', names.houseSpell) };
    case 'law-and-chaos/career':
      return Object.assign(
        { ...params },
        ...['rune1', 'rune2', 'rune3'].map((param) => mapped(param, names.houseRune)),
      );
    case 'sentences/train':
      return { ...params, ...skill(names.runicRunes) };
    case 'sentences/formulate':
      return formulating(params, names);
    case 'grimoire/research':
    case 'grimoire/study':
      return inGrimoire(params, names);
    case 'runecraft/craft':
      return crafting(params, names);
    case 'runecraft/enchant':
      return enchanting(params, names.techniques, title);
    case 'rune-focus/enchant':
      return enchanting(params, names.gurpsSpells, title);
    default:
      return params;
  }
}
