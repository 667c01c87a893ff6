import { StringDecoder } from 'node:string_decoder';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Reads this process's terminal key by key, and returns a function that stops reading. Reading also stops when the
 * process exits, gets a signal or loses its window. `onRelease` is called once in every case.
 */
export function takeKeyboard(onInput: (text: string) => void, onRelease: () => void = () => {}): () => void {
  const { stdin } = process;
  const decoder = new StringDecoder();
  const wasRaw = stdin.isRaw;
  const wasFlowing = stdin.readableFlowing;
  // Other listeners are removed meanwhile, or a runner's watch mode would treat the keys as its own commands.
  const others = stdin.rawListeners('data') as ((data: Buffer) => void)[];
  const read = (data: Buffer | string): void => onInput(typeof data === 'string' ? data : decoder.write(data));
  let isTaken = true;
  const release = (): void => {
    if (!isTaken) return;
    isTaken = false;
    process.off('exit', release);
    for (const signal of SIGNALS) process.off(signal, onSignal);
    onRelease();
    stdin.off('data', read).off('end', release).setRawMode(wasRaw).off('error', release);
    for (const listener of others) stdin.on('data', listener);
    if (!wasFlowing) stdin.pause();
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    release();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  process.on('exit', release);
  for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  stdin.removeAllListeners('data').on('error', release).on('end', release).setRawMode(true).on('data', read).resume();
  return release;
}

/**
 * Prints a question on the current line, and waits for one of the keys. Returns undefined after Ctrl-C or Ctrl-D, or if
 * the window closes.
 */
export function askKey<const Key extends string>(question: string, keys: readonly Key[]): Promise<Key | undefined> {
  return new Promise((resolve) => {
    let answer: Key | undefined;
    const release = takeKeyboard(
      (input) => {
        answer = keys.find((key) => key === input[0]?.toLowerCase());
        if (answer || /[\x03\x04]/.test(input)) release();
      },
      () => {
        process.stdout.write(`${answer?.trim() ?? ''}\n`);
        resolve(answer);
      },
    );
    process.stdout.write(`${question} `);
  });
}
