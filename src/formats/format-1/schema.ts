import * as v from 'valibot';
import { list, text, whole } from '../../engine/schema.ts';

// Format 1 as it was released. It is frozen: nothing here follows the rules of today.
// It is not strict, as that version stored fields which it then passed over on loading.

const name = v.pipe(text(80), v.minLength(1, 'cannot be blank'));
const key = text(200);
const flag = v.optional(v.boolean());
const count = whole(0, Number.MAX_SAFE_INTEGER);
const points = whole(0, 999);
const skill = whole(0, 9999);
const dice = v.object({ count: whole(0, 10_000), sides: whole(1, 999) });
const params = v.record(v.string(), text(4000));
const term = v.object({ label: name, value: whole(-9999, 9999) });

const MOST_SPELLS = 5000;
const MOST_RUNES = 200;

const skills = v.object({
  runes: list(v.object({ rune: key, skill }), 2 * MOST_RUNES),
  spells: list(v.object({ spell: key, species: text(40), skill, setAside: flag }), MOST_SPELLS),
  rank: v.picklist(['student', 'apprentice', 'adept', 'proclaimed', 'magus']),
  others: list(v.object({ name, skill }), 200),
  ceremony: skill,
  ownRunes: list(key, 40),
  tainted: v.boolean(),
});

const dial = v.variant('kind', [
  v.object({
    kind: v.literal('scale'),
    name,
    unit: name,
    least: points,
    first: points,
    per: whole(1, 999),
    gain: whole(1, 999),
    covers: v.optional(v.picklist(['SIZ', 'POW', 'INT'])),
    rolled: v.optional(key),
  }),
  v.object({ kind: v.literal('tiers'), name, tiers: list(v.object({ points, gives: name }), 20, 1) }),
]);

const spell = v.object({
  id: key,
  name,
  aka: v.optional(key),
  summary: text(2000),
  difficulty: skill,
  runes: list(key, 40),
  addsRunesOf: v.optional(v.picklist(['target', 'caster'])),
  species: v.optional(text(40)),
  chaosOnly: flag,
  reach: v.picklist(['ranged', 'touch', 'self']),
  lasts: v.picklist(['instant', 'temporal', 'rounds']),
  durationCost: v.optional(whole(1, 99)),
  dials: list(dial, 3),
  resisted: v.optional(v.picklist(['POW', 'MP'])),
  strikes: v.optional(v.picklist(['location', 'everywhere'])),
  ignites: flag,
  rolls: v.optional(list(v.object({ label: name, dice, text: key }), 5)),
  quirk: v.optional(key),
});

const houseBook = v.object({
  spells: list(spell, MOST_SPELLS),
  runes: list(v.object({ id: key, name, kind: v.picklist(['empowering', 'form']) }), MOST_RUNES),
});

const says = text(2000);

const lore = v.object({
  runes: list(v.object({ rune: key, skill }), 600),
  selfTrained: whole(-9999, 9999),
  ownRunes: list(key, 40),
  spells: list(v.object({ name, runes: list(key, 2000), skill, says }), 2000),
  methods: list(v.object({ name, chance: whole(-500, 500), ranks: whole(-99, 999) }), 50),
});

const sentenceBook = v.object({
  runes: list(
    v.object({
      name,
      kind: v.picklist(['element', 'shape', 'form', 'name', 'condition', 'power']),
      difficulty: v.picklist(['easy', 'medium', 'hard', 'very hard']),
    }),
    500,
  ),
  sentences: list(v.object({ name, params, says }), 2000),
});

const grimoireSpell = v.object({
  name,
  levels: whole(1, 99),
  skill,
  memorised: whole(0, 99),
  kept: v.picklist(['grimoire', 'spirit', 'item', 'borrowed']),
  deciphered: v.optional(v.union([v.literal(true), skill])),
  studied: v.optional(v.boolean()),
  range: key,
  minutes: whole(0, 999_999),
  perLevel: key,
  die: whole(0, 100),
  price: whole(0, 999_999),
  resisted: v.boolean(),
  powCheck: v.boolean(),
});

const learning = v.object({
  sorcerer: v.boolean(),
  sorcery: skill,
  spells: list(grimoireSpell, 2000),
});

const listings = v.object({
  spells: list(
    v.pick(grimoireSpell, ['name', 'range', 'minutes', 'perLevel', 'die', 'price', 'resisted', 'powCheck']),
    2000,
  ),
});

const level = whole(0, 99);
const rating = v.object({ by: v.picklist(['level', 'points']), value: whole(1, 999) });

const gurpsBody = v.object({
  game: v.literal('gurps'),
  edition: v.picklist(['4e', '3e']),
  stats: v.object({ ST: points, DX: points, IQ: points, HT: points }),
  fatigue: v.nullable(points),
  hitPoints: v.nullable(points),
  points: whole(0, 9999),
  runeLore: v.nullable(rating),
  language: v.picklist(['native', 'accented', 'broken']),
  spells: list(
    v.object({
      name,
      level,
      energy: points,
      seconds: whole(1, 999_999),
      minutes: whole(0, 999_999),
      element: v.picklist(['none', 'air', 'water', 'fire']),
    }),
    2000,
  ),
});

const craft = v.object({
  runeMaster: v.boolean(),
  runes: list(v.object({ rune: key, rating }), 400),
  crafts: list(v.object({ name, difficulty: v.picklist(['easy', 'average', 'hard', 'very hard']), rating }), 200),
  runesmith: v.boolean(),
  rank: whole(0, 6),
  symbolDrawing: v.nullable(rating),
  techniques: list(v.object({ name, below: level, bought: level }), 500),
});

const maneuvers = v.object({ runes: list(v.object({ name, level }), 200) });

const inscription = v.object({
  runes: list(name, 12, 2),
  kind: v.picklist(['dice', 'healing', 'over-time', 'other']),
  effect: whole(1, 99),
  minutes: whole(0, 60),
  needsLore: v.boolean(),
});

const runeBook = v.object({
  runes: list(
    v.object({ name, word: v.picklist(['verb', 'noun']), difficulty: v.picklist(['easy', 'average', 'hard']) }),
    200,
  ),
  recipes: list(v.object({ name, inscription, item: v.optional(params) }), 2000),
});

const goods = v.object({
  name,
  form: v.picklist(['scroll', 'item']),
  count: whole(1, 9999),
  maker: v.nullable(v.object({ id: key, name })),
  formerMaker: v.optional(v.object({ id: key, name })),
  dr: points,
  hp: v.nullable(whole(1, 999)),
  damage: count,
  inscription: v.optional(inscription),
  enchantments: list(v.object({ name, runed: v.boolean(), broken: v.boolean() }), 30),
});

const satchel = list(v.object({ id: count, ...goods.entries }), 5000);

const giving = v.object({ id: key, from: name, goods });

const gifts = v.object({
  given: list(v.object({ ...giving.entries, when: key }), 20_000),
  taken: list(key, 20_000),
});

const d100Body = v.object({
  game: v.literal('d100'),
  stats: v.object({ STR: points, CON: points, SIZ: points, INT: points, POW: points, DEX: points }),
  enc: points,
  age: v.nullable(whole(1, 99_999)),
  birthday: whole(1, 294),
  speciesMaxPow: points,
  magicBonus: v.nullable(whole(-999, 999)),
  hitPoints: v.nullable(points),
  stores: list(
    v.object({
      id: key,
      name,
      most: points,
      living: v.boolean(),
      staff: v.optional(v.object({ ap: points, damage: count })),
    }),
    50,
  ),
  legend: v.nullable(v.object({ rank: v.nullable(whole(0, 99)), armour: points })),
});

const contest = v.object({ by: key, strength: count, against: v.picklist(['POW', 'MP']), powCheck: flag });

const followUp = v.variant('kind', [
  v.object({ kind: v.literal('resist'), ...contest.entries }),
  v.object({
    kind: v.literal('strike'),
    parts: list(v.object({ dice: v.optional(dice), flat: count, physical: v.boolean() }), 40),
    spread: count,
    contest: v.optional(contest),
  }),
  v.object({ kind: v.literal('dice'), label: name, dice, text: key, rising: flag, woundsCaster: flag }),
  v.object({ kind: v.literal('against-armour'), damage: count }),
  v.object({ kind: v.literal('gm-table'), name }),
  v.object({ kind: v.picklist(['location', 'catch-fire', 'pick-friend', 'keep-sanity']) }),
]);

const moment = whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const share = v.optional(v.object({ pool: key, points: count }));

const effect = v.object({
  id: count,
  kind: v.picklist(['spell', 'affliction']),
  name: key,
  detail: text(2000),
  count,
  since: moment,
  until: v.nullable(count),
  lasts: key,
  stopsCasting: flag,
  stopsWork: flag,
  everyRound: flag,
  stops: v.optional(key),
  lent: share,
  withheld: share,
  rolls: v.optional(list(followUp, 20)),
  atEnd: v.optional(followUp),
});

const BOOKS = {
  'law-and-chaos': v.exactOptional(houseBook),
  sentences: v.exactOptional(sentenceBook),
  runecraft: v.exactOptional(runeBook),
  grimoire: v.exactOptional(listings),
};

const PARTS = {
  sheet: v.object({
    name,
    body: v.variant('game', [d100Body, gurpsBody]),
    practices: v.object({
      'law-and-chaos': v.exactOptional(skills),
      sentences: v.exactOptional(lore),
      grimoire: v.exactOptional(learning),
      runecraft: v.exactOptional(craft),
      'rune-focus': v.exactOptional(maneuvers),
    }),
    switches: v.record(v.string(), key),
  }),
  play: v.object({
    clock: count,
    pools: list(v.object({ id: key, lost: whole(-99_999, 99_999), carry: count }), 100),
    effects: list(effect, 1000),
    modifiers: list(term, 20),
    ticks: list(key, 10_000),
    lastThing: count,
  }),
  habits: v.object({
    pinned: list(key, 10_000),
    settings: list(v.object({ of: key, params }), 20_000),
  }),
  book: v.object({
    ...BOOKS,
    packs: v.optional(list(v.object({ id: key, made: count, items: list(text(400), 20_000) }), 100)),
  }),
  satchel: satchel,
  gifts: gifts,
  projects: list(
    v.object({
      id: count,
      of: key,
      pursuit: key,
      params,
      name: key,
      needs: count,
      banked: count,
      touched: moment,
      pace: v.object({ day: whole(1, 1440), week: whole(1, 10_080) }),
    }),
    200,
  ),
};

const words = v.string();
const die = v.object({ kind: v.literal('die'), key: words, label: words, dice, total: count, app: v.boolean() });

const openAction = v.object({
  intent: v.object({ of: words, action: words, given: v.unknown() }),
  answers: list(v.object({ key: words, value: v.union([count, words]), app: flag, modifier: v.optional(term) }), 5000),
  title: words,
  dice: v.array(die),
  amends: v.optional(v.object({ entry: count, before: v.partial(v.object(PARTS)) })),
});

/** A phone whose clock stood before 1970 wrote a `lastPlayed` below 0, and then could not read it. */
export const OldSave = v.object({
  sorcerer: v.object({ id: key, ...PARTS }),
  lastPlayed: moment,
  open: v.nullable(openAction),
});

export const OldPack = v.object({
  id: key,
  name,
  made: moment,
  books: v.object(BOOKS),
  switches: v.record(v.string(), key),
});

export const OldGiving = giving;

/** What a follow-up that was taken from the journal was given. */
export const OldFollowUps = v.object({
  spells: v.array(v.object({ name: words, followUps: v.array(followUp), effect: v.optional(count) })),
  first: words,
});

export type OldSorcerer = v.InferOutput<typeof OldSave>['sorcerer'];
export type OldBooks = v.InferOutput<typeof OldPack>['books'];
export type OldOpenAction = v.InferOutput<typeof openAction>;
export type OldFollowUp = v.InferOutput<typeof followUp>;
export type OldThing = v.InferOutput<typeof goods>;
export type OldInscription = v.InferOutput<typeof inscription>;
