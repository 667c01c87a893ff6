/** Matches each line that Node's inspector prints by itself, and captures its address. */
const MESSAGE = new RegExp(
  `(?:${[
    String.raw`Debugger listening on (ws://\S+)`,
    String.raw`Debugger ending on ws://\S+`,
    String.raw`For help, see: https://nodejs\.org/\S+`,
    String.raw`Debugger attached\.`,
    String.raw`Waiting for the debugger to disconnect\.\.\.`,
    String.raw`Starting inspector on \S+ failed: address already in use`,
  ].join('|')})(\\r?\\n|\\r?$)`,
  'g',
);

/** Removes the inspector's messages from one of a program's outputs. Node has no setting that silences them. */
export class InspectorMessages {
  readonly #onAddress: (address: string) => void;
  /** True if a message came without its line break, which a pty may deliver in a later read. */
  #awaitsLineBreak = false;

  constructor(onAddress: (address: string) => void) {
    this.#onAddress = onAddress;
  }

  removeFrom(bytes: Buffer): Buffer {
    const read = bytes.toString('latin1');
    const text = this.#awaitsLineBreak ? read.replace(/^\r?\n?/, '') : read;
    this.#awaitsLineBreak &&= read === '\r';
    const kept = text.replace(MESSAGE, (_, address: string | undefined, lineBreak: string) => {
      if (address) this.#onAddress(address);
      this.#awaitsLineBreak = !lineBreak.endsWith('\n');
      return '';
    });
    return Buffer.from(kept, 'latin1');
  }
}
