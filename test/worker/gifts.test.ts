import { expect, test } from 'vitest';
import { writeCode } from '../../src/formats/code.ts';
import { params } from '../play.ts';
import { bringIn, rawData, tab, withSample, withTim } from './phone.ts';

let gifts = 0;

async function smith(query = 'make=item&hours=2') {
  const phone = await withSample('Brynja');
  let { flow } = await phone.act(
    'runecraft',
    'inscribe',
    params(`runes=create,fire&effect=4&name=Éran Ælin ᚠ&${query}`),
    { reply: { value: 10 } },
  );
  while (flow.question) ({ flow } = await phone.answer(10));
  return phone;
}

async function give(phone, count = 1) {
  const giving = `gift-${++gifts}`;
  await phone.act('satchel', 'give', { id: (await satchelOf(phone))[0].id, count, giving });
  return (await phone.api.givenGift(giving)).code;
}

const take = async (phone, code) => phone.act('satchel', 'take', (await phone.api.giftIn(code)).gift.giving);
const holding = async (phone) =>
  phone.api.view('runecraft', 'activatePreview', { thing: `${(await satchelOf(phone))[0].id}` });
const satchelOf = async (phone) => (await phone.saved()).sorcerer.satchel;

test('a sword knows its maker on both phones, when it comes home, and when it is lent again', async () => {
  const [brynja, fritz] = [await smith(), await withSample('Fritz')];
  for (const _ of [1, 2]) {
    await take(fritz, await give(brynja));
    expect(await satchelOf(brynja)).toEqual([]);
    expect(await holding(fritz)).toMatchObject({ figure: '6', cost: '6 energy', goods: { name: 'Éran Ælin ᚠ' } });
    await brynja.act('common', 'rename', { name: 'Brynja the Bold' });
    await take(brynja, await give(fritz));
    expect(await holding(brynja)).toMatchObject({ figure: '14', cost: '5 energy' });
  }
});

test('another phone’s Brynja is a stranger', async () => {
  const other = await withSample('Brynja');
  await take(other, await give(await smith()));
  expect(await holding(other)).toMatchObject({ figure: '10', cost: '6 energy' });
});

test('a giving has its quantity, stacks, and cannot be taken twice', async () => {
  const [brynja, fritz] = [await smith('count=4'), await withSample('Fritz')];
  const code = await give(brynja, 2);
  await take(fritz, code);
  expect((await take(fritz, code)).refusal.why).toBe('Fritz has already taken this.');
  await take(fritz, await give(brynja));
  expect([await satchelOf(brynja), await satchelOf(fritz)]).toMatchObject([[{ count: 1 }], [{ count: 3 }]]);
  expect((await brynja.status()).undo.beforeUndo).toContain('Has anyone taken');
});

test('a d100 sorcerer is told why they cannot take it', async () =>
  expect((await (await withTim()).api.giftIn(await give(await smith()))).gift.whyNot).toContain(
    'Tim the Enchanter carries no satchel',
  ));

test('a code is found in a wrapped message', async () => {
  const code = await give(await smith());
  const message = `Here you go:\r\nhttps://example.org/#/take?code=${code.replace(/(.{40})/g, '$1\r\n')} Enjoy!`;
  expect((await (await withSample('Fritz')).api.giftIn(message)).gift.title).toBe('Éran Ælin ᚠ');
});

test('no change to one character of a code gives another thing', async () => {
  const code = await give(await smith());
  const { api } = await withSample('Fritz');
  const { giving } = (await api.giftIn(code)).gift;
  for (const [n, letter] of [...code].entries()) {
    const { gift, refusal } = await api.giftIn(`${code.slice(0, n)}${letter === 'k' ? 'X' : 'k'}${code.slice(n + 1)}`);
    if (gift) expect(gift.giving).toEqual(giving);
    else expect(refusal.why).toMatch(/damaged|cut short|no Runehand code/);
  }
});

test.each([
  [async (code) => code.slice(0, -20), 'cut short'],
  [async (code) => code.replace('RH3', 'RH4'), 'newer Runehand'],
  [() => writeCode({ id: 'x' }), 'not a scroll or an item'],
  [() => writeCode(' '.repeat(9_000_000)), 'over 8 MB'],
])('a bad code says why: %#', async (damage, why) => {
  const phone = await smith();
  expect((await phone.api.giftIn(await damage(await give(phone)))).refusal.why).toContain(why);
});

test('a claim that is taken back restores the real maker, and no id is used twice', async () => {
  const [brynja, fritz] = [await smith(), await withSample('Fritz')];
  await take(fritz, await give(brynja));
  for (const mine of [true, false]) await fritz.act('satchel', 'setMaker', { id: 1, mine });
  await take(brynja, await give(fritz));
  expect(await holding(brynja)).toMatchObject({ figure: '14', thing: { id: 2 } });
});

test('one phone takes a giving once, whoever is in play', async () => {
  const [code, phone] = [await give(await smith()), await withSample('Fritz')];
  await take(phone, code);
  const { slot } = (await phone.api.shelf()).find(({ name }) => name.startsWith('Brynja'));
  await phone.api.putInPlay(await phone.command(), slot);
  const { gift } = await phone.api.giftIn(code);
  const kept = await phone.api.keepGift(await phone.command(), gift.giving, { lore: 12 });
  expect([gift.whyNot, (await take(phone, code)).refusal.why, kept.refusal.why]).toEqual(
    Array(3).fill('Fritz has already taken this.'),
  );
});

test('Given remembers to whom', async () => {
  const phone = await smith();
  await phone.act('satchel', 'give', { id: 1, count: 1, giving: 'one', to: ' Hrolf ' });
  expect((await phone.api.view('satchel', 'contents', { limit: 9 })).given[0].to).toBe('Hrolf');
});

test('a stranger rolls at −2 a rune with nothing stored, and can keep it with no tradition', async () => {
  const [code, phone] = [await give(await smith('count=1&says=A ball of flame.')), tab()];
  const tried = (value) => phone.api.tryGift(code, { lore: 12, answers: [{ key: 'lore', value }] });
  expect(await tried(8)).toMatchObject({
    needs: { figure: '8' },

    flow: { account: { verdict: { text: 'Success' } } },
  });
  expect([(await tried(9)).flow.account.verdict.text, await phone.api.shelf()]).toEqual(['Failure', []]);
  const { gift } = await phone.api.giftIn(code);
  expect(gift.says).toBe('A ball of flame.');
  await phone.api.keepGift(await phone.command(), gift.giving, { lore: 12 });
  const other = tab();
  await bringIn(other, await phone.api.backUp());
  expect(await other.status()).toMatchObject({ game: 'gurps', traditions: [] });
  expect(await holding(other)).toMatchObject({ figure: '8', cost: '6 energy' });
  expect(await other.api.write('sheet')).toContain('Rune Lore-12');
});

test('a printed card shows and rolls its scroll, but gives nothing to take', async () => {
  const brynja = await smith('count=1&says=A ball of flame.');
  const [{ code, says }] = (await brynja.api.cards(0)).cards;
  const { gift } = await brynja.api.giftIn(code);
  expect([says, gift.says, gift.giving]).toEqual(['A ball of flame.', 'A ball of flame.', undefined]);
  expect((await tab().api.tryGift(code, { lore: 12 })).needs.figure).toBe('8');
  const { of, action, given } = gift.use.intent;
  await brynja.act(of, action, given, { reply: { value: 10 } });
  expect([gift.use.figure, await brynja.mp(), (await satchelOf(brynja)).length]).toEqual(['14', 6, 1]);
});

test('what a stranger has burnt or broken stays so, in another tab and for a sorcerer', async () => {
  const phone = tab();
  const use = async (giving, ...values) => {
    const answers = [];
    for (const value of values)
      answers.push({
        key: (await phone.api.tryGift(await writeCode(giving), { lore: 12, answers })).flow.question.key,
        value,
      });
    return phone.api.useGift(await phone.command(), giving, { lore: 12, answers });
  };
  const seen = async (code) => (await phone.reload().api.giftIn(code)).gift;
  const code = await give(await smith('count=2'), 2);
  const { giving } = await seen(code);
  await use(giving, 8);
  expect((await phone.api.keepGift(await phone.command(), giving, { lore: 12 })).refusal.why).toContain(
    'has been used',
  );
  const rest = await seen(code);
  expect((await tab().api.giftIn(rest.code)).gift.giving.goods.count).toBe(1);
  await use(rest.giving, 8);

  const sword = await give(await smith('make=item&hours=2&dr=1&hp=4'));
  await use((await seen(sword)).giving, 18, 20, 'apply');
  expect((await seen(sword)).whyNot).toBe('It is destroyed.');

  expect((await phone.api.trySamples(await phone.command())).status.shelved).toBe(5);
  expect((await seen(code)).whyNot).toBe('It is used up.');
  expect((await bringIn(tab(), JSON.stringify(await rawData(phone)))).refusal).toBeUndefined();
});
