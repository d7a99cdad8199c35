import type { Procedure } from '../../../engine/action.ts';
import { head, line, say, show } from '../../../engine/action.ts';
import { mustPass } from '../../../engine/forecast.ts';
import type { Params } from '../../../engine/link.ts';
import { linkTo, withoutOneOffs } from '../../../engine/link.ts';
import type { Sum } from '../../../engine/sum.ts';
import { sum, term } from '../../../engine/sum.ts';
import { magicPoints, pay, purse, tiredness } from '../../../games/d100/pools.ts';
import type { Contest } from '../../../games/d100/rolls.ts';
import { castingRoll, passes, succeeded } from '../../../games/d100/success.ts';
import { goesOff } from '../../../games/runequest/strike-rank.ts';
import { begin } from '../../../sorcerer/effects.ts';
import type { FollowUp } from '../../../sorcerer/follow-ups.ts';
import { offerFollowUps } from '../../../sorcerer/follow-ups.ts';
import { left } from '../../../sorcerer/pools.ts';
import { remember } from '../../../sorcerer/shortcuts.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { tick } from '../../../sorcerer/sorcerer.ts';
import { skillIn } from '../state.ts';
import { irresistible, refusalsOf } from './checks.ts';
import { damageIn, durationText, notesOn, pointsOn, secondsFor, specialOf, summaryOf } from './effect.ts';
import { chanceOf, costOf, costOfFailing, strikeRanks } from './reckoning.ts';
import type { Sentence } from './sentence.ts';
import { holds, readSentence, speciesIn, summons, titleOf } from './sentence.ts';

export const keyOf = ({ spell, name }: Pick<Sentence, 'spell' | 'name'>): string =>
  `${spell ? 'formal' : 'sentence'}/${name}`;

export function ranksText(ranks: number): string {
  const when = goesOff(ranks);
  return when.startsWith('SR') ? when : `SR ${ranks} (${when})`;
}

/** The generic Target rune must find its mark with a roll of its own. */
export const aimOf = (sorcerer: Sorcerer, sentence: Sentence): Sum | undefined =>
  holds(sentence, 'target') && !sentence.spell
    ? sum(term('Target', skillIn(sorcerer, 'target')), tiredness(sorcerer))
    : undefined;

function followUpsOf(sentence: Sentence, contest?: Contest): FollowUp[] {
  const parts = damageIn(sentence);
  const resist: FollowUp[] = contest && !parts.some(({ physical }) => physical) ? [{ kind: 'resist', ...contest }] : [];
  const strike: FollowUp[] = parts.length
    ? [{ kind: 'strike', parts, spread: sentence.spread, contest: resist.length ? undefined : contest }]
    : [];
  return [...resist, ...strike, ...(holds(sentence, 'bolt') ? [{ kind: 'location' } as const] : [])];
}

export function* cast(caster: Sorcerer, params: Params): Procedure<Sorcerer> {
  const sentence = readSentence(caster, params);
  const name = titleOf(sentence);
  const setting = withoutOneOffs(params);
  yield head({ title: name, again: { label: 'Cast again', link: linkTo('sentence', setting) } });
  yield* mustPass(refusalsOf(caster, sentence));
  const level = yield* castingRoll(sentence.spell ? name : 'Casting', chanceOf(caster, sentence));

  const cost = costOf(caster, sentence);
  const might = left(caster, magicPoints(caster));
  const sorcerer = sentence.name ? remember(caster, keyOf(sentence), setting) : caster;
  yield show('Magic points', cost);
  yield say(`${ranksText(strikeRanks(sorcerer, sentence, cost.total))}.`);
  let now = yield* pay(
    sorcerer,
    purse(sorcerer, sentence.payFirst),
    succeeded(level) ? cost.total : costOfFailing(sentence, cost.total),
  );
  if (level === 'Fumble') {
    yield say('The author’s fumble table was never published, so the GM decides.', 'bad');
    yield line({ kind: 'link', text: 'Look one up in Rune-Based Sorcery’s table', link: '#/fumble/law' });
  }
  if (!succeeded(level)) return now;

  if (sentence.spell) now = tick(now, keyOf(sentence));
  const aim = aimOf(now, sentence);
  if (aim && !(yield* passes('aim', 'Target rune', aim))) {
    yield say('It is cast, but does not reach the mark in one piece.', 'bad');
    return now;
  }
  yield say(`It is cast: ${summaryOf(sentence)}.`, 'good');
  if (sentence.says) yield say(sentence.says, 'good');
  if (level !== 'Success') {
    const specials = sentence.words
      .filter(summons)
      .flatMap((word) => (specialOf(sentence, word) ? `It ${specialOf(sentence, word)}. ` : []));
    yield say(
      `${specials.join('')}The GM says what ${specials.length ? 'else ' : ''}a ${level.toLowerCase()} brings.`,
      'best',
    );
  }
  for (const note of notesOn(sentence)) if (!note.startsWith('On a special')) yield say(note);
  const sure = irresistible(now, sentence);
  const species = speciesIn(sentence).map(({ rune }) => rune.name);
  if (sure) yield say('A true Name cannot be resisted, though protective magic still works.');
  else if (species.length && !sentence.formsApart)
    yield say(`It finds a target of ${species.join(' + ')} unerringly, and does nothing to any other.`);

  const followUps = followUpsOf(sentence, sure ? undefined : { by: 'your MP', strength: might, against: 'MP' });
  const duration = pointsOn(sentence, 'duration');
  if (!duration) return yield* offerFollowUps(now, [{ name, followUps }]);
  const seconds = secondsFor(duration);
  const until = seconds && now.play.clock + seconds;
  const rolls = followUps.filter(({ kind }) => kind !== 'resist');
  const [running, effect] = begin(now, {
    kind: 'spell',
    name,
    detail: sentence.name ? summaryOf(sentence) : '',
    until,
    lasts: durationText(duration),
    rolls,
  });
  return yield* offerFollowUps(running, [{ name, followUps, effect }]);
}
