import { createServer } from 'node:http';
import sirv from 'sirv';

const PREFIX = '/some/folder';

/** Serves a folder on loopback under a sub-path, as a static host would. */
export async function serve(folder = 'dist') {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}/`,
    publish(next) {
      files = sirv(next, { dev: true });
    },
    stop() {
      server.closeAllConnections();
      return new Promise((stopped) => server.close(stopped));
    },
  };
}
