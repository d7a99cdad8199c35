import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

let scratch = '';
let server = null;
test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'runehand-command-'));
});
test.afterEach(() => {
  server?.kill();
  rmSync(scratch, { recursive: true });
});

async function start(command, ...args) {
  server = spawn(process.execPath, [command, '--port', '0', ...args], { cwd: scratch });
  let printed = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (chunk) => {
      printed += chunk;
    });
  await expect.poll(() => printed).toContain('Runehand is at');
  return { url: /https?:\S+/.exec(printed)[0], printed: () => printed };
}

/** The project as a clone would have it, with nothing built. */
function checkout() {
  const folder = join(scratch, 'source');
  for (const file of run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n'))
    cpSync(file, join(folder, file));
  return folder;
}

const SOURCES = {
  'npm pack': () => {
    // This packs the build that is under test. The git URL shows that `prepare` builds it from nothing.
    const folder = checkout();
    for (const built of ['bin', 'dist']) cpSync(built, join(folder, built), { recursive: true });
    run(folder, 'npm', 'pkg', 'delete', 'scripts.prepare');
    return join(scratch, run(folder, 'npm', 'pack', '--pack-destination', scratch).trim().split('\n').at(-1));
  },
  'a git URL': () => {
    const folder = checkout();
    run(folder, 'git', 'init', '-q');
    run(folder, 'git', 'add', '-A');
    run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-qm', 'Test');
    return `git+file://${folder}`;
  },
};

for (const [name, source] of Object.entries(SOURCES))
  test(`installed from ${name}, the command serves the app`, async ({ page }) => {
    test.setTimeout(600_000);
    const home = join(scratch, 'elsewhere');
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source());
    const { url } = await start(join(home, 'node_modules/.bin/runehand'));
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    await page.goto(url);
    await page.getByRole('button', { name: 'Try a sample' }).click();
    await expect(page.getByRole('link', { name: /Fire Bolt.*38%/ })).toBeVisible();
  });

const COMMAND = join(process.cwd(), 'bin/runehand.js');

test('with --host it prints a QR code, and with a certificate it serves HTTPS', async () => {
  run(
    scratch,
    'openssl',
    ...'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout key.pem -out cert.pem'.split(' '),
  );
  const { url, printed } = await start(COMMAND, '--host', '--cert', 'cert.pem', '--key', 'key.pem');
  const response = await new Promise((done, failed) =>
    get(url, { family: 4, ca: readFileSync(join(scratch, 'cert.pem')) }, done).on('error', failed),
  );
  expect([response.statusCode, response.headers['content-type']]).toEqual([200, expect.stringContaining('text/html')]);
  response.resume();
  await expect.poll(printed).toMatch(/On this network: https.*\n.{200}|on no network/s);
});

test('a bad option is named', () => {
  for (const [option, why] of [
    ['--cert=cert.pem', 'both --cert and --key'],
    ['--port=lots', 'must be a number'],
    ['--nope', 'nope'],
  ])
    expect(spawnSync(process.execPath, [COMMAND, option], { encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(why),
    });
});
