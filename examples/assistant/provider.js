import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';

/** Yields the provider's events: `{ text }` for a piece of the reply, `{ command }` for a tool to run. */
export async function* chat({ url, model }, messages) {
  const response = await fetch(`${url}/chat`, { method: 'POST', body: JSON.stringify({ model, messages }) });
  if (!response.ok) throw new Error(`the provider answered ${response.status}`);
  for await (const line of createInterface({ input: Readable.fromWeb(response.body) })) {
    if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length));
  }
}
