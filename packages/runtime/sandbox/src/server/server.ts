import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { addDetail, type ExchangeLog, type UseOptions } from '../exchange-log.js';
import { asHandler } from '../handler-context.js';
import { ScriptedResponse } from './response.js';

/** A request that the server received, with its whole body. */
export interface ScriptedRequest {
  readonly method: string;
  /** The URL's path, without the query string. */
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  /** The request's headers, with their names in lower case. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: string;
  /** A signal that is aborted if the connection closes before the response has ended. */
  readonly signal: AbortSignal;
  /** Resolves when `signal` is aborted. A handler can await it to imitate a service that hangs. */
  readonly aborted: Promise<void>;
  /** Parses the body as JSON. */
  json(): unknown;
}

/** Handles each request to a route. It runs in the test's process. */
export type RouteHandler = (request: ScriptedRequest, response: ScriptedResponse) => unknown;

const MAX_BODY = 64 * 1024 * 1024;

async function readBody(incoming: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming) {
    size += (chunk as Buffer).length;
    if (size > MAX_BODY) throw new RangeError(`its body is over the limit of ${MAX_BODY} bytes.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** An HTTP server on loopback whose answers are scripted by the test. */
export class ScriptedServer {
  /** The server's URL, such as `http://127.0.0.1:41234`. It has no trailing slash. */
  readonly url: string;
  /** Every request received so far, including those that matched no route. */
  readonly requests: ScriptedRequest[] = [];
  readonly #server: Server;
  readonly #exchangeLog: ExchangeLog;
  readonly #routes = new Map<string, { handler: RouteHandler; used: () => void }>();

  /** @internal */
  static async start(exchangeLog: ExchangeLog): Promise<ScriptedServer> {
    const { createServer } = await import('node:http');
    const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new ScriptedServer(server, exchangeLog);
  }

  private constructor(server: Server, exchangeLog: ExchangeLog) {
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.#server = server;
    this.#exchangeLog = exchangeLog;
    server.on('request', (incoming, outgoing) => void this.#answer(incoming, outgoing));
  }

  /**
   * Sets the handler for a method and path, such as `POST /v1/chat`. A later handler for the same route replaces the
   * earlier one.
   */
  route(route: string, handler: RouteHandler, options: UseOptions = {}): void {
    if (!/^[A-Z]+ \/[^\s?]*$/.test(route)) {
      throw new TypeError(
        `${JSON.stringify(route)} is not a route. Write a method and a path with no query, as in 'POST /v1/chat'.`,
      );
    }
    if (typeof handler !== 'function')
      throw new TypeError(`The route ${route} needs a handler, such as (request, response) => {}.`);
    this.#routes.set(route, {
      handler,
      used: this.#exchangeLog.expectUse(options, `The route ${route} was never requested.`, this.route),
    });
  }

  /** @internal */
  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const exchangeLog = this.#exchangeLog;
    const { method = '', url = '', headers } = incoming;
    const [path = '', ...search] = url.split('?');
    const name = `${method} ${path}`;
    // Headers are left out of the report, because they often carry API keys.
    const exchange = exchangeLog.begin('request', `${method} ${url}`);
    const controller = new AbortController();
    const { signal } = controller;
    const aborted = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()));
    outgoing.on('close', () => {
      exchangeLog.end(exchange, outgoing.writableEnded ? `status ${outgoing.statusCode}` : 'connection closed');
      if (!outgoing.writableEnded) controller.abort();
    });
    const response = new ScriptedResponse(outgoing, exchange);
    const route = this.#routes.get(name);
    route?.used();
    if (!route)
      exchangeLog.fail(
        `The server has no route for ${name}. Its routes are: ${[...this.#routes.keys()].join(', ') || 'none'}.`,
      );
    try {
      const body = await readBody(incoming);
      const query = Object.fromEntries(new URLSearchParams(search.join('?')));
      const request = { method, path, query, headers, body, signal, aborted, json: (): unknown => JSON.parse(body) };
      addDetail(exchange, 'request', body);
      this.requests.push(request);
      if (!route) response.json({ error: `No route for ${name}` }, { status: 404 });
      const returned = await asHandler(() => route?.handler(request, response));
      const isData = typeof returned === 'string' || Array.isArray(returned) || returned?.constructor === Object;
      if (isData && !outgoing.headersSent)
        throw new TypeError('it returned a value and sent nothing. Send it with response.json().');
      await response.end();
    } catch (error) {
      const { name: kind, code } = (error ?? {}) as NodeJS.ErrnoException;
      const clientLeft = (signal.aborted && kind === 'AbortError') || (!incoming.complete && code === 'ECONNRESET');
      if (!clientLeft) exchangeLog.fail(`The handler of ${name} failed`, error ?? 'it threw nothing');
      if (outgoing.headersSent) outgoing.destroy();
      else outgoing.writeHead(500).end();
    }
  }
}
