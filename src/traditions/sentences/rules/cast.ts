import { head, type Intent, line, type Procedure, say, show } from '../../../engine/action.ts';
import { d } from '../../../engine/dice.ts';
import { mustPass } from '../../../engine/forecast.ts';
import { sealOf } from '../../../engine/glyph.ts';
import { linkTo } from '../../../engine/link.ts';
import { Params } from '../../../engine/params.ts';
import { counted, listed } from '../../../engine/words.ts';
import { location } from '../../../games/d100/hit-location.ts';
import type { Contest } from '../../../games/d100/in-all.ts';
import { resist } from '../../../games/d100/overcoming.ts';
import { pay } from '../../../games/d100/paying.ts';
import { purse } from '../../../games/d100/pools.ts';
import { takingRanks } from '../../../games/d100/rolls.ts';
import { strike } from '../../../games/d100/strike.ts';
import { castingRoll, passes, succeeded } from '../../../games/d100/success.ts';
import { goesOff, goesOffText } from '../../../games/runequest/strike-rank.ts';
import { NOTHING_HAPPENS, offerFollowUps } from '../../../sorcerer/casting/landing.ts';
import { diceThat } from '../../../sorcerer/casting/spell-dice.ts';
import { startEffect } from '../../../sorcerer/effects/effects.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { meet } from '../../../sorcerer/people/meeting.ts';
import { isMe } from '../../../sorcerer/people/people.ts';
import { castOn } from '../../../sorcerer/people/target.ts';
import { tick } from '../../../sorcerer/sheet/ticks.ts';
import { contestOf, irresistible, targetRoll } from './aim.ts';
import { refusalsOf } from './checks.ts';
import { damageIn, durationText, notesOn, pointsOn, secondsFor, specialOf, summaryOf } from './effect.ts';
import { exampleCalled } from './examples.ts';
import { chanceOf, costOf, costOfFailing, strikeRanks } from './reckoning.ts';
import { holds, isAttack, readSentence, type Sentence, speciesIn, summons, titleOf } from './sentence.ts';
import { keyOf, nextDraft, rememberDials } from './setting.ts';

export function ranksText(ranks: number): string {
  const when = goesOff(ranks);
  return when.startsWith('SR') ? when : `SR ${ranks} (${when})`;
}

/** What can be rolled each time that it meets someone, and the resistance that comes once, if damage has none of its own. */
function followUpsOf(sentence: Sentence, contest?: Contest): { once: Intent[]; rolls: Intent[] } {
  const parts = damageIn(sentence);
  const physical = parts.some((part) => part.physical);
  const damage = parts.length
    ? [strike({ parts, spread: sentence.spread, contest: physical ? contest : undefined })]
    : [];
  return {
    once: contest && !physical ? [resist(contest)] : [],
    rolls: [...damage, ...(holds(sentence, 'bolt') && !isMe(sentence.on) ? [location(null)] : [])],
  };
}

export const cast = action(Params, function* (caster, params): Procedure<Sorcerer> {
  const sentence = readSentence(caster, params);
  const name = titleOf(sentence);
  const [sorcerer, on] = meet(rememberDials(caster, sentence, params), sentence.on);
  const own = (sentence.spell ?? sentence.saved) && keyOf(sentence);
  yield head({
    title: castOn(name, on),
    runes: sealOf(sentence.words.map(({ rune }) => rune)),
    again: { label: 'Cast again', link: linkTo('sentence', nextDraft(sorcerer, sentence, params)), row: own },
  });
  yield* mustPass(refusalsOf(caster, sentence));
  const level = yield* castingRoll(sentence.spell ? name : 'Casting', chanceOf(caster, sentence));

  const cost = costOf(caster, sentence);
  const ranks = strikeRanks(sorcerer, sentence, cost.total);
  const of = own || 'sentence';
  yield head({ aside: goesOff(ranks), headline: NOTHING_HAPPENS });

  yield show('Magic points', cost);
  yield say(`It takes ${counted(ranks, 'strike rank')}. ${goesOffText(ranks)}`);
  let now = yield* pay(
    sorcerer,
    purse(sorcerer, sentence.payFirst),
    succeeded(level) ? cost.total : costOfFailing(sentence, cost.total),
  );
  now = yield* takingRanks(now, ranks, { name, of: succeeded(level) ? [of] : [] });
  if (level === 'Fumble') {
    yield head({ headline: 'The GM decides what goes wrong' });
    yield say('The author’s fumble table was never published, so the GM decides.', 'bad');
    yield line({ kind: 'link', text: 'Look one up in Rune-Based Sorcery’s table', link: '#/fumble/law' });
  }
  if (!succeeded(level)) return now;

  if (sentence.spell) now = tick(now, keyOf(sentence));
  const aim = targetRoll(now, sentence);
  if (aim && !(yield* passes('aim', 'Target rune', aim))) {
    yield head({ headline: 'It misses its mark' });
    yield say('It is cast, but does not reach the mark in one piece.', 'bad');
    return now;
  }
  yield head({ headline: summaryOf(sentence) });
  yield say(`It is cast: ${summaryOf(sentence)}.`, 'good');
  if (sentence.says) yield say(sentence.says, 'best');
  if (level !== 'Success') {
    const specials = sentence.words
      .filter(summons)
      .flatMap((word) => (specialOf(sentence, word) ? `It ${specialOf(sentence, word)}. ` : []));
    yield say(
      `${specials.join('')}The GM says what ${specials.length ? 'else ' : ''}a ${level.toLowerCase()} brings.`,
      'best',
    );
  }
  for (const note of notesOn(sentence, false)) yield say(note);
  const sure = irresistible(now, sentence);
  const species = speciesIn(sentence).map(({ rune }) => rune.name);
  if (sure) yield say('A true Name cannot be resisted, though protective magic still works.');
  else if (species.length && !sentence.formsApart)
    yield say(
      `It cannot miss a creature of the ${listed(species)} rune${species.length > 1 ? 's' : ''}, and does nothing to any other.`,
    );

  const { once, rolls } = followUpsOf(sentence, contestOf(caster, sentence));
  const heals =
    (holds(sentence, 'fertility') || exampleCalled(sentence.name)?.heals) && !isAttack(sentence)
      ? [diceThat('healing', { dice: d(0, 6) })]
      : [];
  const landed = { key: 'spell1', name, on, of, followUps: [...once, ...rolls, ...heals] };
  const duration = pointsOn(sentence, 'duration');
  if (!duration) return yield* offerFollowUps(now, [landed]);
  const seconds = secondsFor(duration);
  const until = seconds && now.play.clock + seconds;

  const [running, effect] = startEffect(now, {
    kind: 'spell',
    name,
    of,
    on: on?.id || undefined,
    detail: sentence.name ? summaryOf(sentence) : '',
    until,
    lasts: durationText(duration),
    rolls,
  });
  return yield* offerFollowUps(running, [{ ...landed, effect }]);
});
