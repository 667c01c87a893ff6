import { expect, test } from '../../support/index.ts';

test('the server answers JSON on loopback, and records the request', async ({ server }) => {
  server.route('POST /echo', (request, response) => response.json(request.json(), { status: 201 }));
  const response = await fetch(`${server.url}/echo?a=1`, {
    method: 'POST',
    body: '{"b":2}',
    headers: { 'X-Key': 'k' },
  });
  expect([response.status, await response.json()]).toEqual([201, { b: 2 }]);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(server.requests).toMatchObject([
    { method: 'POST', path: '/echo', query: { a: '1' }, headers: { 'x-key': 'k' }, body: '{"b":2}' },
  ]);
  expect(() => server.route('/echo', () => {})).toThrow('not a route');
});

test('events are paced by the test, and a connection can be dropped', async ({ server }) => {
  let goOn;
  server.route('GET /events', async (_, response) => {
    const told = new Promise((resolve) => {
      goOn = resolve;
    });
    await response.event('a\nb', { event: 'first' });
    await told;
    await response.drop();
  });
  const response = await fetch(`${server.url}/events`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  expect([response.headers.get('content-type'), (await reader.read()).value]).toEqual([
    'text/event-stream',
    'event: first\ndata: a\ndata: b\n\n',
  ]);
  goOn();
  await expect(reader.read()).rejects.toThrow();
});

test('a handler sees its client leave, and can still write', async ({ server }) => {
  const controller = new AbortController();
  const handled = new Promise((resolve) => {
    server.route('GET /', async (request, response) => {
      controller.abort();
      await request.aborted;
      await response.event('nobody listens');
      resolve(request.signal.aborted);
    });
  });
  await expect(fetch(server.url, { signal: controller.signal })).rejects.toThrow();
  expect(await handled).toBe(true);
});
