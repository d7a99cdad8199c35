// Format 1's words and today's differ. These allow for that, and keep every figure.

/**
 * What today's rules say besides: what a figure includes, a kept modifier on every roll, strike rank after work, that a
 * cost of 1 is to be asked, and how long a priced inscription works.
 */
export const withoutAdditions = (shown) =>
  JSON.parse(
    JSON.stringify(shown)
      .replace(/ by Sung Aloud \+10|, 1 extra (SR|action)|, forgotten for now|"Strike rank \d+ → 15",?/g, '')
      .replaceAll('"On fire.","The fire on you is out."', '"On fire ends."')
      .replaceAll('["Burning","Burning"', '["Burning","On fire: did you spend the round on it?"')
      .replace('Spells: Tide Call 48%', 'Spells: Tide Call ( +) 48%')
      .replace(/(?<=points of \w+ into )[A-Z][\w ]+?(?= and \d|\.)/g, 'it')
      .replace(/(?<=radius \d+) (yard|hex)\w*/g, '')
      .replaceAll('with Kenaz by', 'with a rune by')
      .replace(/(?<="note":"\d+ MP): [A-Z][^"·]*\./g, '')
      .replaceAll('of 6 h 40 min', 'of 6.7 h')
      .replaceAll('5 h 40 min of work', '5.7 h of work')
      .replaceAll('6 h 40 min of 6.7', '6.7 h of 6.7')
      .replaceAll('INT 17 × 3 + Holy ground 10 = 61%', 'INT 17 × 3 = 51%')
      .replace(
        /\(cost \\"1\?\\", time \\"(\d+) sec\\", duration \\"(?:(\d+) min|Instant)\\"/g,
        (_, seconds, minutes = 0) => `(1 energy, ${seconds} s, ${minutes} min`,
      )
      .replaceAll('cost to be asked', '1 FP')
      .replaceAll(' FP each', ' FP')
      .replace(/(?<=FP, )works for \d+ minutes?/g, 'GM’s price 2')
      .replace(/works for (?=\d)/g, 'GM’s price 2, ')
      .replaceAll(',]', ']'),
  );

const inAFewWords = (_, rune, damage, amount, unit, matter, reach, lasts) =>
  [
    `${damage ? `${damage} damage from ` : ''}${amount} ${unit === 'kg' ? unit : 'cubic metres'} of ${matter ?? rune}`,
    reach === 'touch' ? 'by touch' : `range ${reach}`,
    ...(lasts === 'instant' ? [] : [lasts]),
  ].join(', ');

const MEDIA = { no: ', with no rune', candle: ', with a rune by candle', water: ', with a rune in water' };

const REWORDINGS = [
  [
    /(?<=: )([\p{L} ]+) \d+ \((?:([\dd]+)(?: damage)?, )?(\d+) (m³|kg)(?: of (stone))?\), (touch|\d+ m), (instant|\d+ min)/gu,
    inAFewWords,
  ],
  [/"(Spell|Casting), (\d+ MP):/g, '"$2 as a $1:'],
  [/"Casting, (\d+ MP)"/g, '"$1"'],
  [/, from memory/g, ''],
  [/"at (\d+), (\w+) rune: ([^"]*?\d s)/g, (_, level, medium, price) => `"${price}, level ${level}${MEDIA[medium]}`],
  [/ known (?=none →|\d+ levels? at)/g, ' '],
  [/"([^"]+ in mind) (?=(none|\d+) →)/g, '"Levels of $1 '],
  [/ \(Runic\) /g, ' rune '],
  [/(?<!taint) none → ([^"]+)"/g, ' $1, new"'],
  [
    /Points of (\w+): (\d+) and (\d+) · /g,
    'You put $2 points of $1 into it and $3 points of $1 into it. It goes off on ',
  ],
  [/Points of (\w+): (\d+) · /g, 'You put $2 points of $1 into it. It goes off on '],
  [/"SR (\d+) \((\d+) rounds on, (SR \d+)\)/g, '"It takes $1 strike ranks. It goes off in $2 rounds, on $3'],
  [/(?<=is cast: \d+ damage, )(?=\d+ min)/g, 'for '],
];

/** What format 1 showed, in today's words. */
export const reworded = (shown) =>
  JSON.parse(REWORDINGS.reduce((text, [old, now]) => text.replace(old, now), JSON.stringify(shown)));
