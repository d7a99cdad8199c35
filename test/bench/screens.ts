import { TOURS } from '../e2e/tour.ts';
import { launch, timeTouch } from './stopwatch.ts';

// For each sample: a draft, a control that changes it, and the dice of a success.
export const CASTS = {
  Tim: ['#/cast/guiding-light', 'More Range', ['3', '0']],
  Ysolde: ['#/sentence?runes=fire:2,bolt', 'More Fire', ['1', '5']],
  Sangor: ['#/grimoire/fire-frost?levels=1', 'More Levels', ['3', '0']],
  Brynja: ['#/inscribe?runes=create,fire&effect=2', 'More Effect', ['9']],
  Fritz: ['#/focus?skill=12&medium=thought', /^No rune/, ['9']],
};

const follow = (page, link) =>
  page.evaluate(`{
    const link = Object.assign(document.createElement('a'), { href: ${JSON.stringify(link)} });
    document.body.append(link);
    window.touched = performance.now();
    link.click();
    link.remove();
  }`);

/** A launch and a cast, which is then undone. */
export async function timeCast(context, url, name, note) {
  const [draft, stepper, dice] = CASTS[name];
  const { page, ms } = await launch(context, url, 'a.row');
  const button = (label) => page.getByRole('button', { name: label, exact: true });
  const time = async (what, touch, watched) => note(what, await timeTouch(page, touch, watched));
  note('launch to the Cast list', ms);
  await time('search key', () => page.getByRole('searchbox').press('q'), 'a.row, .scroll > p');
  await time('open a draft', () => follow(page, draft), '.chance');
  await time('stepper', () => button(stepper).tap(), '.upper');
  await time('open the dice pad', () => button('Enter my roll').tap(), '.pad');
  for (const key of dice.slice(0, -1)) await button(key).tap();
  await time('saved result', () => button(dice.at(-1)).tap(), '[aria-label=Result]');
  await time('undo', () => button('Undo').tap(), '.verdict');
  await page.close();
}

export async function timeFumble(context, url, note) {
  const { page, ms } = await launch(context, `${url}#/fumble/law`, '.pad');
  note('launch to the fumble pad', ms);
  await page.close();
}

/** The first showing of every screen that has a link. */
export async function timeScreens(context, url, name, note) {
  const { page } = await launch(context, `${url}#/fumble/none`, 'h1');
  const links = new Set(TOURS[name].map(([link]) => link?.split('?')[0]).filter(Boolean));
  for (const link of links) {
    note(link, await timeTouch(page, () => follow(page, link), '.stage', 250));
    await follow(page, '#/fumble/none');
  }
  await page.close();
}
