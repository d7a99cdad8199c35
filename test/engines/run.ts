import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { firefox } from '@playwright/test';
import { serve } from '../server.ts';
import { mainJob } from './job.ts';
import { wholeTour } from './tour.ts';

const QUIET = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
};

async function startFirefox() {
  const executablePath = process.env.FIREFOX ?? '/usr/bin/firefox-esr';
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, firefoxUserPrefs: QUIET });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  return {
    version: browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    click: (path) => page.locator(`xpath=${path}`).first().click(),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const holder = createServer();
  await new Promise((listening) => holder.listen(0, '127.0.0.1', listening));
  const { port } = holder.address();
  await new Promise((closed) => holder.close(closed));
  return port;
}

/** Playwright cannot drive Debian's WebKit, so this speaks plain WebDriver. */
async function startWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  process.on('exit', () => process.kill(-driver.pid));
  driver.unref();
  const post = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await new Promise((started) => setTimeout(started, 4000));
  const { sessionId, capabilities } = await post('', { capabilities: {} });
  const ask = (path, body = {}) => post(`/${sessionId}/${path}`, body);
  await ask('window/rect', { width: 450, height: 900 });
  return {
    version: capabilities.browserVersion,
    open: (url) => ask('url', { url }),
    reload: () => ask('refresh'),
    run: (script) => ask('execute/sync', { script: `return ${script}`, args: [] }),
    click: async (value) => ask(`element/${Object.values(await ask('element', { using: 'xpath', value }))[0]}/click`),
    picture: async () => Buffer.from(await post(`/${sessionId}/screenshot`, undefined, 'GET'), 'base64'),
    stop: () => post(`/${sessionId}`, undefined, 'DELETE'),
  };
}

const RUNS = [
  ['Firefox', startFirefox, mainJob],
  ['WebKit', startWebKit, mainJob],
  ['WebKit', startWebKit, wholeTour],
];

for (const [name, start, job] of RUNS) {
  const [engine, server] = [await start(), await serve()];
  try {
    await job(engine, server);
    console.log(`${name} ${engine.version}, ${job.name}: passed`);
  } catch (error) {
    console.error(`${name} ${engine.version}, ${job.name}: ${error.message}`);
    process.exitCode = 1;
  }
  await engine.stop();
  await server.stop();
}
