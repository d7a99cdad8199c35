#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import encodeQR from 'qr';
import sirv from 'sirv';

const USAGE = `Usage: runehand [--port N] [--host] [--cert FILE --key FILE]

Serves Runehand on this computer, and prints its address.

  --port N     The port (default 4173). Saves belong to the address, so keep to one.
  --host       Serve the local network too, and print a QR code for phones.
  --cert FILE  With --key, serve HTTPS, which a phone needs to install the app.
  --key FILE`;

const PLAIN_HTTP =
  'Plain http is for trying out: a phone cannot install from it, and its saves belong to this address.';

function localAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function announce(scheme: string, port: number, network: boolean): void {
  console.log(`Runehand is at ${scheme}://${network ? 'localhost' : '127.0.0.1'}:${port}/`);
  if (!network) return;
  const urls = localAddresses().map((address) => `${scheme}://${address}:${port}/`);
  for (const url of urls) console.log(`On this network: ${url}`);
  console.log(urls[0] ? encodeQR(urls[0], 'term') : 'This computer is on no network.');
  if (scheme === 'http') console.log(PLAIN_HTTP);
}

function fail(error: unknown): void {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(`runehand: ${code === 'EADDRINUSE' ? 'That port is in use. Pick another with --port.' : message}`);
  process.exitCode = 1;
}

function serve(): void {
  const text = { type: 'string' } as const;
  const options = {
    port: text,
    cert: text,
    key: text,
    host: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  } as const;
  const { port = '4173', cert, key, host = false, help } = parseArgs({ options }).values;
  if (help) console.log(USAGE);
  else if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error('--port must be a number from 0 to 65535.');
  else if (!cert !== !key) throw new Error('HTTPS needs both --cert and --key.');
  else {
    // Never from the browser's cache, or a phone would not see an update.
    const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), { etag: true, maxAge: 0 });
    const server =
      cert && key
        ? https.createServer({ cert: readFileSync(cert), key: readFileSync(key) }, files)
        : http.createServer(files);
    server.on('error', fail);
    server.listen(Number(port), host ? '0.0.0.0' : '127.0.0.1', () =>
      announce(cert ? 'https' : 'http', (server.address() as AddressInfo).port, host),
    );
  }
}

try {
  serve();
} catch (error) {
  fail(error);
}
