import { describe, expect, test } from 'vitest';
import { bringIn, tab, withSample, withTim } from './phone.ts';

const HOUR = 3_600_000;

const note = async (phone, text, was) => phone.api.saveNote(await phone.command(), { text, was });
const numbers = ({ evenings }) => evenings.map((lines) => lines.map((line) => line.map(({ n }) => n)));

/** Another phone, whose journal is made from one cast of Tim's. */
async function withJournal(make) {
  const first = await withTim();
  await first.cast('guiding-light', '', 30);
  const backup = JSON.parse(await first.api.backUp());
  const [tim] = backup.shelf;
  tim.journal = make(tim.journal[0]).map((entry, n) => ({ ...entry, n: n + 1 }));
  let read = 0;
  const counting = (records) => ({
    ...records,
    async range(...ends) {
      const found = await records.range(...ends);
      read += found.length;
      return found;
    },
  });
  const phone = tab({ wrap: (transact) => (mode, work) => transact(mode, (records) => work(counting(records))) });
  await bringIn(phone, JSON.stringify({ ...backup, shelf: [tim] }));
  return { ...phone, read: () => read };
}

describe('a note', () => {
  test('is not in the way of a correction, Undo or Redo', async () => {
    const phone = await withTim();
    const { flow } = await phone.cast('guiding-light', '', 30);
    const [{ at }] = (await phone.api.journal()).entries;
    await note(phone, 'Ambushed at the ford.');
    const { key } = flow.account.lines.find(({ kind }) => kind === 'die');
    const corrected = await phone.move({ start: { kind: 'correct', entry: 1, key }, reply: { value: 96 } });
    expect(corrected.flow).toMatchObject({ entry: 1, account: { verdict: { text: 'Failure' } } });
    await phone.turn('undo');
    await note(phone, 'Or were we?');
    await phone.turn('redo');
    expect((await phone.api.journal()).entries).toMatchObject([
      { note: 'Or were we?' },
      { note: 'Ambushed at the ford.' },
      { state: 'done', at },
    ]);
  });

  test('is corrected, removed and put back, and goes into backups and the text', async () => {
    const phone = await withTim();
    await note(phone, 'Hrolf lied');
    await note(phone, 'Hrolf told the truth', { n: 1, note: 'Hrolf lied' });
    expect((await note(phone, 'Stale', { n: 1, note: 'Hrolf lied' })).refusal.why).toMatch('another tab');
    await note(phone, '', { n: 1, note: 'Hrolf told the truth' });
    expect((await phone.api.journal()).entries).toEqual([]);
    expect(await phone.api.write('journal')).not.toMatch('Note');
    await note(phone, 'Hrolf told the truth', { n: 1, note: '' });
    const other = tab();
    await bringIn(other, await phone.api.backUp());
    expect(await other.api.write('journal')).toMatch('Hrolf told the truth');
  });

  test('cannot be blank, too long, or take the place of a roll', async () => {
    const phone = await withTim();
    await phone.cast('guiding-light', '', 30);
    for (const [text, why, was] of [
      [' ', 'Write the note first.'],
      ['x'.repeat(2001), 'at most 2000 characters'],
      ['No roll', 'That note has changed', { n: 1 }],
    ])
      expect((await note(phone, text, was)).refusal.why).toContain(why);
    expect((await phone.saved()).journal).toHaveLength(1);
  });
});

test('edits that follow one another share a line', async () => {
  const phone = await withTim();
  await phone.act('common', 'rename', { name: 'Timothy' });
  await phone.act('common', 'rename', { name: 'Tom' });
  await phone.adjust('mp', -1);
  await phone.act('common', 'rename', { name: 'Tim' });
  expect(numbers(await phone.api.journal())).toEqual([[[4], [3], [2, 1]]]);
});

test('an evening passes midnight, and ends with a long gap', async () => {
  const phone = await withJournal((cast) => [20, 23, 25, 44].map((hour) => ({ ...cast, at: hour * HOUR })));
  expect(numbers(await phone.api.journal())).toEqual([[[4]], [[3], [2], [1]]]);
  expect(await phone.api.recap(2)).toMatchObject({ began: 20 * HOUR, summary: '3 casts', current: false });
  expect(await phone.api.recap(5)).toBeNull();
});

test('a recap counts what stands', async () => {
  const phone = await withTim();
  await phone.cast('fire-bolt', 'effect=5', 30);
  await phone.turn('undo');
  await phone.cast('guiding-light', '', 30);
  await phone.adjust('hp', -4);
  await note(phone, 'Ouch');
  const recap = await phone.api.recap(1);
  expect(recap).toMatchObject({ current: true, best: { n: 2 }, worst: { n: 3 }, notes: [{ note: 'Ouch' }] });
  expect(Object.fromEntries(recap.figures)).toEqual({
    Casts: '1',
    Criticals: '0',
    Fumbles: '0',
    Spent: `${16 - (await phone.mp())} MP`,
    'Hit points lost': '4',
  });
});

test('a GURPS critical is counted, and a failed resistance is no fumble', async () => {
  const phone = await withSample('Brynja');
  await phone.act('runecraft', 'inscribe', { runes: 'create,fire', effect: '2' }, { reply: { value: 3 } });
  expect((await phone.api.recap(1)).summary).toBe('1 cast, 1 critical');
  const resisting = await withJournal((cast) => [
    { ...cast, account: { ...cast.account, verdict: { text: 'Failure', tone: 'bad' } } },
  ]);
  expect((await resisting.api.recap(1)).summary).toBe('1 cast');
});

test('entries with no tally are counted, and their points are not guessed', async () => {
  const phone = await withJournal(({ tally, account: { outcomes, ...account }, ...old }) =>
    Array(2).fill({ ...old, account: { ...account, lines: [] } }),
  );
  expect(Object.fromEntries((await phone.api.recap(1)).figures)).toEqual({ Casts: '2', Criticals: '0', Fumbles: '0' });
});

test('a long journal is read a page or an evening at a time, and searched to its start', async () => {
  const phone = await withJournal((cast) =>
    Array.from({ length: 2000 }, (_, n) => ({
      ...cast,
      at: (1 + Math.floor(n / 20)) * 24 * HOUR,
      ...(!n && { note: 'Éran’s ford' }),
    })),
  );
  const before = phone.read();
  await phone.api.journal();
  expect((await phone.api.recap(1000)).summary).toBe('20 casts');
  expect(phone.read() - before).toBeLessThan(100);
  expect(numbers(await phone.api.journal(undefined, 'FORD erans'))).toEqual([[[1]]]);
  expect((await phone.api.journal(undefined, 'guiding')).earlier).toBe(1970);
});
