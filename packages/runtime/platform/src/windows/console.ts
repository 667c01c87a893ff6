import type { Launch, WindowSize } from '../platform.js';
import type { WriteQueue } from '../write-queue.js';
import { ConsoleGreeting } from './greeting.js';
import { kernel, kernel32, koffi, type WindowsHandle } from './kernel.js';
import { bundledConPty } from './node-pty.js';
import { openPipe, PipeReader, pipeWriter } from './pipes.js';

/** With this flag, the new console asks the terminal for the cursor's position, and continues from there. */
const INHERIT_CURSOR = 1;

type Library = typeof kernel32;
type Call = ReturnType<Library['func']>;

interface ConPty {
  readonly repaints: boolean;
  readonly create: Call;
  readonly resize: Call;
  readonly close: Call;
}

function conPtyIn(library: Library, prefix: string): ConPty {
  return {
    repaints: library === kernel32,
    create: library.func(`int ${prefix}CreatePseudoConsole(uint32_t, intptr_t, intptr_t, uint32_t, void *)`),
    resize: library.func(`int ${prefix}ResizePseudoConsole(intptr_t, uint32_t)`),
    close: library.func(`void ${prefix}ClosePseudoConsole(intptr_t)`),
  };
}

/** Why node-pty's ConPTY is not in use, once that is known. */
let whyNotBundled: string | undefined;

function loadConPtys(): ConPty[] {
  const system = conPtyIn(kernel32, '');
  try {
    return [conPtyIn(koffi.load(bundledConPty()), 'Conpty'), system];
  } catch (error) {
    whyNotBundled = `could not be loaded (${(error as Error).message.trim()})`;
    return [system];
  }
}

/** The available implementations of ConPTY, with the preferred one first. */
let conPtys: ConPty[] | undefined;

const coordinates = ({ cols, rows }: WindowSize): number => cols + rows * 0x10000;

/** A pseudo-console, and our ends of its two pipes. */
export class PseudoConsole {
  readonly handle: WindowsHandle;
  readonly output: PipeReader;
  readonly input: WriteQueue;
  isClosed = false;
  readonly #conPty: ConPty;

  constructor(size: WindowSize, cursor: Launch['cursor'], onData: (bytes: Buffer) => void, onInput: () => void) {
    const [consoleInput, input] = openPipe();
    const [output, consoleOutput] = openPipe();
    this.input = pipeWriter(input, onInput);
    const greeting = new ConsoleGreeting((answer) => this.input.write(answer), cursor);
    this.output = new PipeReader(output, (read) => {
      const bytes = greeting.strip(read);
      if (bytes.length > 0) onData(bytes);
    });
    const handle = new BigInt64Array(1);
    conPtys ??= loadConPtys();
    const conPty = conPtys.find(({ create, repaints }) => {
      const result = create(coordinates(size), consoleInput, consoleOutput, repaints ? 0 : INHERIT_CURSOR, handle);
      if (result < 0 && !repaints) whyNotBundled = `did not open (HRESULT 0x${(result >>> 0).toString(16)})`;
      return result >= 0;
    });
    kernel.close(consoleInput);
    kernel.close(consoleOutput);
    if (!conPty) {
      this.input.close();
      this.output.close();
      throw new Error('no pseudo-console could be opened. It takes Windows 10 of 2018 or later.');
    }
    this.#conPty = conPty;
    this.handle = Number(handle[0]);
  }

  get whyRepainted(): string | undefined {
    return this.#conPty.repaints ? `node-pty's ConPTY ${whyNotBundled}` : undefined;
  }

  resize(size: WindowSize): void {
    if (this.isClosed || this.#conPty.resize(this.handle, coordinates(size)) >= 0) return;
    throw new Error(`The console refused the size ${size.cols}×${size.rows}. Give the size to spawn() instead.`);
  }

  /**
   * Starts to close the console. It tells its programs that the window is closing, writes its remaining output, and
   * then ends `output`.
   */
  finish(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    // The call runs on another thread, because older versions of ConPTY block until their output has been read.
    this.#conPty.close.async(this.handle, () => this.input.close());
  }

  close(): void {
    this.output.close();
    this.finish();
  }
}
