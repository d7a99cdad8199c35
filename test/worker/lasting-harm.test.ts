import { describe, expect, test } from 'vitest';
import { params } from '../play.ts';
import { GURPS_SPELLS } from './named-lists.ts';
import { playing, told } from './player.ts';

const struck = ({ account }) => account.lines.flatMap(({ text, tone }) => (tone === 'void' ? text : []));

describe('when the GM overrules lasting harm, only the harm is struck', () => {
  test('and not the faint that paying for the fumble brought', async () => {
    const tim = await playing('Tim');
    await tim.does('common', 'adjust', { pool: 'mp', by: -15 });
    // 91 less Law's 10 is row 81: blind for 1d10 weeks.
    const result = await tim.casts('Guiding Light', '', 100, 91, 3, 'overrule');
    expect(struck(result)).toEqual(['Blind for 3 weeks.']);
    expect(told(result)).toContain('you fall unconscious');
    expect([await tim.mp(), await tim.running()]).toEqual([0, []]);
  });

  test('and not the taint of Chaos', async () => {
    const tim = await playing('Tim');
    await tim.does('law-and-chaos', 'setRune', { rune: 'chaos', skill: 40 });
    const result = await tim.casts('Guiding Light', 'with=chaos', 100, 71, 3, 'overrule');
    expect(struck(result)).toEqual(['Blind for 3 weeks.']);
    expect((await tim.figures())['Chaos taint']).toBe('tainted');
  });

  test('and not another spell’s harm, which was applied', async () => {
    const tim = await playing('Tim');
    const result = await tim.casts(
      'Guiding Light',
      '2.spell=guiding-light',
      100,
      100,
      91,
      3,
      'apply',
      94,
      2,
      'overrule',
    );
    expect(struck(result)).toEqual(['Mute for 2 weeks.']);
    expect(await tim.running()).toMatchObject([{ name: 'Blind' }]);
  });

  test('and not the last of a GURPS sorcerer’s energy', async () => {
    const brynja = await playing('Brynja');
    await GURPS_SPELLS.add(brynja, 'Light', { cost: '12' });
    const result = await brynja.casts('Light', '', 18, 17, 'overrule');
    expect(struck(result)).toEqual([expect.stringContaining('Light forgotten')]);
    expect([(await brynja.status()).pools[0].left, await brynja.running()]).toEqual(['−1', []]);
  });
});

describe('Create + Fire, forgotten on row 17', () => {
  async function forgetful() {
    const brynja = await playing('Brynja');
    await brynja.does('runecraft', 'inscribe', params('runes=create,fire'), 18, 17, 'apply');
    return brynja;
  }

  test.each([
    'runes=fire,create',
    'runes=Fire,Create&name=Spark',
    'runes=fire,create,fire',
    'runes=fire,create&make=item&hours=2',
  ])('cannot be inscribed as %s', async (query) => {
    const brynja = await forgetful();
    expect((await brynja.tries('runecraft', 'inscribe', params(query), 10)).refusal.why).toContain('forgotten');
  });

  test('cannot be begun as a project', async () => {
    const brynja = await forgetful();
    const draft = { pursuit: 'craft', params: params('runes=fire,create&make=item&hours=40') };
    expect((await brynja.tries('runecraft-downtime', 'start', draft)).refusal.why).toContain('forgotten');
  });

  test('leaves other phrases alone', async () => {
    const brynja = await forgetful();
    await brynja.does('runecraft', 'inscribe', params('runes=control,fire'), 10);
  });
});
