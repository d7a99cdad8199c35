import { afterEach, describe, expect, test, vi } from 'vitest';
import { playerOf, playing, told } from './player.ts';

afterEach(() => vi.doUnmock('../../src/traditions/law-and-chaos/rules/book/index.ts'));

/** The same phone, running a build in which Fire Bolt is printed otherwise. */
async function updated({ name }, changes) {
  vi.resetModules();
  vi.doMock('../../src/traditions/law-and-chaos/rules/book/index.ts', async (original) => ({
    SPELLS: (await original()).SPELLS.map((spell) => (spell.id === 'fire-bolt' ? { ...spell, ...changes } : spell)),
  }));
  const { tab } = await import('./phone.ts');
  const phone = tab({ name });
  // The new build counts its commands from 1 again, and an id that was seen before is taken for a repeat.
  const command = async () => ({ ...(await phone.command()), id: crypto.randomUUID() });
  const move = async (given) => phone.api.play(await command(), given);
  return playerOf({ ...phone, command, move, answer: (value) => move({ reply: { value } }) });
}

/** Tim's Fire Bolt is at 38%. */
async function castThenUpdate(changes) {
  const tim = await playing('Tim');
  const cast = await tim.casts('Fire Bolt', '', 30);
  expect(cast.account.verdict.text).toBe('Success');
  const sorcerer = await tim.sorcerer();
  return { cast, sorcerer, tim: await updated(tim, changes) };
}

describe.each([
  ['harder', { difficulty: 80 }],
  ['out of reach', { runes: ['mastery', 'ice'] }],
  ['strike no location', { strikes: undefined }],
])('after an update that makes a spell %s', (_, changes) => {
  test('a cast of it stands, and its hit location can still be rolled', async () => {
    const { tim, cast, sorcerer } = await castThenUpdate(changes);
    expect(told(await tim.takes(cast.entry, 'Hit location', 20))).toContain('head');
    const { account } = await tim.api.entry(cast.entry);
    expect(account.verdict.text).toBe('Success');
    expect(account.lines.slice(0, cast.account.lines.length)).toEqual(cast.account.lines);
    expect(await tim.sorcerer()).toEqual(sorcerer);
    expect((await tim.api.entry(cast.entry)).offers.map(({ label }) => label)).toEqual(['Damage 1d6', 'Catching fire']);
  });
});

test('the harder spell is what is cast from then on', async () => {
  const { tim } = await castThenUpdate({ difficulty: 80 });
  expect((await tim.row('Fire Bolt')).chance).toBe('18%');
});

test('a die of the old cast is not judged again by the new rules', async () => {
  const { tim, cast, sorcerer } = await castThenUpdate({ difficulty: 80 });
  const { key } = cast.account.lines.find(({ kind }) => kind === 'die');
  expect((await tim.corrects(cast.entry, key, 31)).refusal.why).toContain('rules have changed');
  expect(await tim.sorcerer()).toEqual(sorcerer);
});

test('a follow-up that the update interrupts does not turn the cast into a failure', async () => {
  const before = await playing('Tim');
  const cast = await before.casts('Fire Bolt', '', 30);
  const sorcerer = await before.sorcerer();
  const offer = cast.offers.find(({ label }) => label === 'Catching fire').id;
  await before.move({ start: { kind: 'offer', entry: cast.entry, offer }, reply: { value: 10 } });
  const tim = await updated(before, { difficulty: 80 });
  expect((await tim.status()).open.state).toBe('stale');

  // Redoing it would judge the cast again. Left, it can be rolled afresh.
  expect((await tim.move({ start: { kind: 'restart' } })).refusal.why).toBe(
    'Fire Bolt is waiting. Finish or abandon it first.',
  );
  await tim.api.abandon(await tim.command());
  await tim.takes(cast.entry, 'Catching fire', 10, 20);
  expect((await tim.api.entry(cast.entry)).account).toEqual(cast.account);
  expect(await tim.sorcerer()).toEqual(sorcerer);
});
