import type { ServerResponse } from 'node:http';
import { addDetail, type Exchange } from '../exchange-log.js';

/** The status and headers of a response. */
export interface ResponseOptions {
  /** The HTTP status code. The default is 200. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
}

/**
 * The response to one request. It ends when the route's handler returns. Writing to a client that has disconnected does
 * nothing.
 */
export class ScriptedResponse {
  readonly #raw: ServerResponse;
  readonly #exchange: Exchange;
  #sent: Promise<void> = Promise.resolve();

  /** @internal */
  constructor(raw: ServerResponse, exchange: Exchange) {
    this.#raw = raw;
    this.#exchange = exchange;
  }

  /** Sets the HTTP status code. Call it before sending anything. */
  status(code: number): this {
    this.#raw.statusCode = code;
    return this;
  }

  /** Sends a value as JSON, and ends the response. */
  json(value: unknown, options: ResponseOptions = {}): void {
    this.#finish(JSON.stringify(value), 'application/json', options);
  }

  /** Sends plain text, and ends the response. */
  text(body: string, options: ResponseOptions = {}): void {
    this.#finish(body, 'text/plain; charset=utf-8', options);
  }

  /** Sends one server-sent event at once. Data that is not a string is sent as JSON. */
  event(data: unknown, { event, id }: { readonly event?: string; readonly id?: string } = {}): Promise<void> {
    const lines = (typeof data === 'string' ? data : JSON.stringify(data))
      .split(/\r\n|[\r\n]/)
      .map((line) => `data: ${line}`);
    if (id !== undefined) lines.unshift(`id: ${id}`);
    if (event !== undefined) lines.unshift(`event: ${event}`);
    if (!this.#raw.headersSent)
      this.#raw.setHeader('content-type', 'text/event-stream').setHeader('cache-control', 'no-cache');
    return this.write(`${lines.join('\n')}\n\n`);
  }

  /** Sends a part of the body unchanged, and keeps the response open. */
  write(chunk: string): Promise<void> {
    this.#record(chunk);
    this.#sent = new Promise((resolve) => this.#raw.write(chunk, () => resolve()));
    return this.#sent;
  }

  /** Closes the connection abruptly, once the earlier writes have been sent. */
  async drop(): Promise<void> {
    this.#sent = this.#sent.then(() => void this.#raw.destroy());
    await this.#sent;
  }

  /** Ends the response before its handler returns. */
  async end(): Promise<void> {
    await this.#sent;
    if (!this.#raw.destroyed) this.#raw.end();
  }

  #finish(body: string, type: string, { status = this.#raw.statusCode, headers = {} }: ResponseOptions): void {
    this.#record(body);
    this.#raw.setHeader('content-type', type).writeHead(status, headers).end(body);
  }

  #record(text: string): void {
    if (this.#raw.writableEnded) throw new Error('the response has already ended, so nothing more can be sent.');
    addDetail(this.#exchange, 'response', text);
  }
}
