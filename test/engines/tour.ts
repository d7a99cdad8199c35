import { mkdirSync, writeFileSync } from 'node:fs';
import { NOBODY, TOURS } from '../e2e/tour.ts';
import { serve } from '../server.ts';
import { pause, until } from './until.ts';

// These run in the page, so they are plain text.
const HELPERS = `(() => {
  const thrown = [];
  addEventListener('error', ({ message }) => thrown.push(message));
  addEventListener('unhandledrejection', ({ reason }) => thrown.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => thrown.push(violatedDirective));
  const within = () => document.querySelector('dialog[open]') ?? document;
  const nameOf = (each) => (each.getAttribute('aria-label') ?? each.innerText).replace(/\\s+/g, ' ').trim();

  window.markButton = (name) => {
    document.querySelector('[data-next]')?.removeAttribute('data-next');
    const found = [...within().querySelectorAll('button:enabled')].find((each) =>
      name.test ? name.test(nameOf(each)) : name === nameOf(each));
    found?.scrollIntoView({ block: 'center' });
    return !document.querySelector('.shield') && found?.toggleAttribute('data-next');
  };

  window.faults = () => {
    const small = [...within().querySelectorAll('button, a, input, select, textarea')].filter((each) => {
      const { width, height } = each.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 47.5;
    });
    const wide = [...document.querySelectorAll('html, .stage, .scroll, dialog, .top, .tabs')].filter(
      (box) => box.scrollWidth > box.clientWidth + 1);
    return [
      ...thrown.splice(0),
      ...(document.title.startsWith('Something went wrong') ? [document.body.innerText] : []),
      ...small.map((each) => 'small: ' + each.outerHTML.slice(0, 80)),
      ...wide.map((box) => 'scrolls sideways: ' + box.className),
    ];
  };
})()`;

/** Every screen and panel opens, throws nothing and fits. `PICTURES` names a folder for a picture of each. */
export async function wholeTour(engine) {
  const titled = (title) => until(engine, `document.title.startsWith(${JSON.stringify(title)})`, title);
  const open = (link) => engine.run(`location.hash = ${JSON.stringify(link)}`);
  async function visit([link, ...buttons]) {
    if (link) {
      await open('#/about');
      await until(engine, 'document.body.innerText.includes("unofficial")', 'About');
      await open(link);
    }
    for (const name of buttons) {
      await until(engine, `markButton(${name instanceof RegExp ? name : JSON.stringify(name)})`, name);
      await engine.click('//*[@data-next]');
      await pause(150);
    }
    await pause(250);
    await until(engine, 'document.querySelector("main h1") !== null', `a title at ${link}`);
  }

  const { PICTURES } = process.env;
  if (PICTURES) mkdirSync(PICTURES, { recursive: true });
  const faults = [];
  async function walk(who, stops, url) {
    await engine.open(url);
    await engine.run(HELPERS);
    if (who !== 'nobody')
      for (const stop of [
        ['#/', 'Try a sample'],
        ['#/shelf', new RegExp(`^${who}`)],
      ]) {
        await visit(stop);
        await titled('What can I cast?');
      }
    for (const [n, stop] of stops.entries()) {
      await visit(stop);
      for (const fault of await engine.run('faults()')) faults.push(`${who}, ${stop.join(' ')}: ${fault}`);
      if (PICTURES) writeFileSync(`${PICTURES}/${who}-${n}.png`, await engine.picture());
    }
  }

  for (const [who, stops] of Object.entries({ nobody: NOBODY, ...TOURS })) {
    // A new address has an empty shelf.
    const server = await serve();
    await walk(who, stops, server.url).finally(() => server.stop());
  }
  if (faults.length) throw new Error(faults.join('\n'));
}
