import { sampleSorcerer } from '../../src/sorcerer/model/new-sorcerer.ts';
import { SPELLS } from '../../src/traditions/law-and-chaos/rules/book/index.ts';
import { params } from '../play.ts';
import { rulebook } from '../rulebook.ts';

export const stocked = (id) =>
  sampleSorcerer(rulebook, id, id, rulebook.traditions.find((each) => each.id === id).rules.loaded.sample);

const crossed = (firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => `${first}&${second}`));
const bySpell = (spells, queries) =>
  spells.flatMap((spell) => queries.split(' ').map((query) => ({ spell, params: params(query) })));
const plain = (firsts, seconds) => crossed(firsts.split(' '), seconds.split(' ')).map(params);

const GURPS_SPELLS = 'spell=Watchdog spell=Fireball spell=Daze spell=Light spell=Haste spell=Gone skill=2 skill=12';
const SITUATIONS =
  'mod=2&why=luck distance=3&unseen=1 distance=30 energy=9 cost=40 cost=12&hp=2 pay=stone mana=low mana=none';

/** For each sample: the module, the view, and drafts that between them meet each of its rules. */
const DRAFTS = {
  'law-and-chaos': [
    [
      'law-and-chaos',
      'preview',
      bySpell(
        SPELLS.map(({ id }) => id),
        'mod=5&why=luck with=chaos effect=0 effect=40 range=3 range=2&duration=1 duration=16 duration=99 ceremony=2 2.spell=guiding-light 2.spell=gone 9.spell=fire-bolt on=Troll&siz=30&pow=20&int=9&effect=1 target= pay=gone',
      ),
    ],
  ],
  sentences: [
    [
      'sentences',
      'preview',
      plain(
        'runes= runes=bolt runes=fire:3,bolt,range:1,man runes=fire:30,wall,duration:9 runes=water:2,ball,target runes=earth:1&matter=metal runes=magic:1,self spell=ember-dart spell=ember-dart&runes=fire:9,bolt,range:1 spell=ember-dart&runes=air:1 spell=gone',
        'mod=5&why=luck on=Troll&species=troll cost=3',
      ),
    ],
  ],
  grimoire: [
    [
      'grimoire',
      'preview',
      bySpell(
        ['Fire/Frost', 'Summon Salamander'],
        'mod=5&why=luck levels=5 levels=9 levels=30 ranks=2&actions=1 ranks=40 cost=17 from=grimoire',
      ),
    ],
  ],
  runecraft: [
    [
      'runecraft',
      'inscribePreview',
      plain('runes=fire runes=create,fire runes=heal,body', 'mod=1&why=luck make=item make=item&hours=4'),
    ],
    [
      'runecraft',
      'activatePreview',
      plain('runes=fire runes=create,fire thing=999', 'by=me by=other effect=40 mod=-20&why=luck'),
    ],
    ['runecraft', 'enchantPreview', [{}]],
  ],
  'rune-focus': [
    ['gurps', 'spellPreview', plain(GURPS_SPELLS, SITUATIONS)],
    [
      'rune-focus',
      'focusPreview',
      plain(
        GURPS_SPELLS,
        `${SITUATIONS} medium=air medium=water medium=candle medium=impermanent medium=semi-permanent medium=permanent`,
      ),
    ],
    ['rune-focus', 'enchantPreview', plain('spell=Light spell=Daze', 'energy=10 energy=10&own=20')],
  ],
};

export function* wordsIn(view) {
  for (const { terms = [] } of [view, ...(view.castings ?? [])]) yield* terms;
  for (const { why, topic } of view.refusals) yield { text: why, topic };
}

/** The sample, and every term and refusal that its drafts give. */
export function termsAndRefusals(id) {
  const sorcerer = stocked(id);
  const views = DRAFTS[id].flatMap(([of, view, drafts]) =>
    drafts.flatMap((draft) => rulebook.modules.get(of).loaded.views[view](sorcerer, draft, rulebook) ?? []),
  );
  const words = views.flatMap((view) => [...wordsIn(view)]);
  return { sorcerer, words: [...new Map(words.map((each) => [`${each.text}/${each.topic}`, each])).values()] };
}
