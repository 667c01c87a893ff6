import { once } from 'node:events';
import { readFile, realpath } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_FOLDER, isReport, openInBrowser } from '#reporter';
import { checkInteger } from '#values';
import { numeric } from './flags.js';

const DEFAULT_PORT = 9324;
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
};

async function fileFor(root: string, { url = '/', headers }: IncomingMessage): Promise<string> {
  // Checking the host stops DNS rebinding: another site could point its own name at loopback, and read the report
  // through the user's browser.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '')) throw new Error('foreign host');
  const path = decodeURIComponent(url.split('?', 1)[0] ?? '');
  const file = await realpath(join(root, path === '/' ? 'index.html' : path));
  if (!file.startsWith(root + sep)) throw new Error('outside the report');
  return file;
}

export async function showReport(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { port: { type: 'string' } }, allowPositionals: true });
  const folder = resolve(positionals[0] ?? DEFAULT_FOLDER);
  if (!isReport(folder))
    throw new Error(`There is no report in ${folder}. Run stagelight test first, or name the report's folder.`);
  const port = values.port === undefined ? DEFAULT_PORT : checkInteger('--port', numeric(values.port), 0, 65535);
  const root = await realpath(folder);
  const server = createServer(async (request, response) => {
    try {
      const file = await fileFor(root, request);
      const content = await readFile(file);
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response
        .writeHead(200, {
          'content-type': type,
          'x-content-type-options': 'nosniff',
          'cache-control': 'no-store',
          'cross-origin-resource-policy': 'same-origin',
        })
        .end(content);
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot listen on port ${port} (${error.code}). Choose another with --port, or --port 0 for any.`);
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  console.log(`Serving ${folder} at ${url}\nPress Ctrl-C to stop.`);
  if (process.stdout.isTTY && !process.env.CI) openInBrowser(url);
}
