import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Serves a folder's files on loopback.
 * @param {string} folder
 * @param {number} [port] Any free one by default.
 * @param {Record<string, string>} [headers] Sent with every file.
 * @returns {Promise<{ url: string, close: () => void }>} `url` ends in a slash.
 */
export async function serve(folder, port = 0, headers = {}) {
  const server = createServer(async (request, response) => {
    try {
      // Normalising a path that starts with a slash leaves no way up out of the folder.
      const path = normalize(decodeURIComponent(new URL(request.url ?? '/', 'http://localhost').pathname));
      const file = join(folder, path.replace(/[/\\]$/, '/index.html'));
      const body = await readFile(file);
      const type = MEDIA_TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache', ...headers }).end(body);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.close().closeAllConnections();
    },
  };
}
