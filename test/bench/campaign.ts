import { NOTHING_LISTED } from '../../src/games/gurps/body/body.ts';
import { SPELLS } from '../../src/traditions/law-and-chaos/rules/book/index.ts';
import { withTim } from '../worker/phone.ts';

const SCALES = Object.entries({ new: 0, veteran: 1, 'ten times': 10 });
export const SIZES = Object.fromEntries(SCALES.filter(([size]) => process.env.SIZES?.includes(size) ?? true));

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n, `of the ${n + 1}th House`));

async function afterOneEvening() {
  const phone = await withTim();
  const [tim, ysolde, , brynja] = await phone.api.shelf();
  const putInPlay = async ({ slot }) => phone.api.putInPlay(await phone.command(), slot);
  await putInPlay(ysolde);
  await phone.act('sentences', 'saveSentence', { params: { runes: 'fire:2' }, name: 'Spark', says: '' });
  await putInPlay(brynja);
  await phone.act('runecraft', 'inscribe', { runes: 'create,fire', effect: '2' }, { reply: { value: 9 } });
  await putInPlay(tim);
  await phone.cast('fire-bolt', 'effect=5', 30);
  return JSON.parse(await phone.api.backUp());
}

/** A backup of the samples after a long campaign. At scale 1: 100 house spells each, 50 scrolls, 5,000 entries for Tim. */
export async function campaign(scale) {
  const backup = await afterOneEvening();
  const [tim, ysolde, sangor, brynja, fritz] = backup.shelf.map(({ sorcerer }) => sorcerer);
  const spells = many(100 * scale, (n, house) => {
    const model = SPELLS[(n * 7) % SPELLS.length];
    return { ...model, id: `house-${n}`, name: `${model.name} ${house}` };
  });
  tim.book.traditions['law-and-chaos'] = { spells, runes: [] };
  const learnt = spells
    .filter((_, n) => n % 5 === 0)
    .map(({ id, species = '' }) => ({ spell: id, species, skill: 50 }));
  tim.sheet.skills['law-and-chaos'].spells.push(...learnt);

  const { sentences } = ysolde.book.traditions.sentences;
  sentences.push(
    ...many(100 * scale - Math.min(1, scale), (n, house) => ({
      ...sentences[0],
      id: `flame-${n}`,
      name: `Flame ${house}`,
      params: { runes: `fire:${1 + (n % 7)},bolt` },
    })),
  );
  const grimoire = sangor.sheet.skills.grimoire.spells;
  grimoire.push(
    ...many(98 * scale, (n, house) => ({ ...grimoire[0], id: `frost-${n}`, name: `Frost ${house}`, memorised: 0 })),
  );
  const scroll = brynja.satchel[0];
  brynja.satchel.push(
    ...many(50 * scale, (_, house) => ({ ...scroll, id: ++brynja.play.lastId, name: `Scroll ${house}` })),
  );
  fritz.sheet.body.spells = many(100 * scale || 1, (n, house) => ({
    id: `light-${n}`,
    name: `Light ${house}`,
    level: 9 + (n % 7),
    ...NOTHING_LISTED,
    cost: ['2', '1-3', '2/pt', 'Varies'][n % 4],
    duration: '1 min',
    resist: n % 5 ? '' : 'Will',
  }));

  const [first] = backup.shelf;
  first.journal = many(5000 * scale || 1, (n) => ({ ...first.journal[0], n: n + 1 }));
  return JSON.stringify(backup);
}
