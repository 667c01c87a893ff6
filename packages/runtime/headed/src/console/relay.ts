// Lets one process draw on the console of another. The owner restores the console even if the borrower is killed.
import type { Channel } from './channel.js';
import { type Console, type ConsoleEvent, OwnConsole, type Size } from './console.js';

export type ConsoleRequest =
  { readonly write: string } | { readonly interruptible: boolean } | { readonly interrupt: true };

/** Lends this process's console to the other end of the channel. Resolves when either end closes. */
export async function lendConsole(channel: Channel<ConsoleEvent, ConsoleRequest>): Promise<void> {
  const own = new OwnConsole();
  own.onEvent = (event) => ('closed' in event ? channel.end() : channel.send(event));
  channel.onMessage = (request) => {
    if ('write' in request) own.write(request.write);
    else if ('interruptible' in request) own.setInterruptible(request.interruptible);
    else own.interrupt();
  };
  channel.send({ size: own.size });
  await channel.closed;
  await own.close();
}

/** Waits until the other end lends its console. Resolves to undefined if the channel closes first. */
export function borrowConsole(channel: Channel<ConsoleRequest, ConsoleEvent>): Promise<Console | undefined> {
  return new Promise((resolve) => {
    let size: Size = { cols: 80, rows: 24 };
    const borrowed: Console = {
      get size() {
        return size;
      },
      get isBehind() {
        return channel.isBehind;
      },
      onEvent() {},
      write: (write) => channel.send({ write }),
      setInterruptible: (interruptible) => channel.send({ interruptible }),
      interrupt: () => channel.send({ interrupt: true }),
      close: () => channel.end(),
    };
    channel.onMessage = (event) => {
      if ('size' in event) size = event.size;
      resolve(borrowed);
      borrowed.onEvent(event);
    };
    channel.closed.then(() => {
      resolve(undefined);
      borrowed.onEvent({ closed: true });
    });
  });
}
