// The kitty graphics protocol: https://sw.kovidgoyal.net/kitty/graphics-protocol/

import type { SentImage } from '#screen';
import { ImageError } from '#screen';
import type { Xterm } from '../xterm/terminal.js';
import { KittyCommand, KittyError, type ReadFile } from './kitty-command.js';
import type { KittyPlacement, KittyPlacements } from './kitty-placements.js';
import { MAX_STORED_BYTES } from './placement.js';

const MAX_IMAGES = 10_000;
/** Images sent without an id are numbered from here, above any id that a program can choose. */
const FIRST_GENERATED_ID = 2 ** 32;

/** Stores the images sent with the kitty protocol, and runs the commands that show and delete them. */
export class KittyGraphics {
  readonly #xterm: Xterm;
  readonly #placements: KittyPlacements;
  readonly #readFile: ReadFile;
  /** The stored images by id, oldest first. */
  readonly #images = new Map<number, { readonly image: SentImage; readonly number: number }>();
  #bytes = 0;
  #nextGeneratedId = FIRST_GENERATED_ID;
  #unfinished: KittyCommand | undefined;

  constructor(xterm: Xterm, placements: KittyPlacements, readFile: ReadFile) {
    this.#xterm = xterm;
    this.#placements = placements;
    this.#readFile = readFile;
  }

  /**
   * Handles a command, or one chunk of it. Returns true if an image was placed. If the command fails, this replies to
   * the program with the error and then throws it, unless the command was only a query.
   */
  handle(keys: string, base64: string): boolean {
    const piece = new KittyCommand(keys);
    const isDeletion = piece.letter('a', '') === 'd';
    const command = isDeletion ? piece : (this.#unfinished ?? piece);
    command.add(base64);
    this.#unfinished = piece.number('m') && !isDeletion ? command : undefined;
    if (isDeletion) this.#delete(command);
    return !isDeletion && !this.#unfinished && this.#run(command);
  }

  #run(command: KittyCommand): boolean {
    const action = command.letter('a', 't');
    let id = this.#idOf(command, action !== 'p');
    try {
      if (command.number('i') && command.number('I')) throw new ImageError('it has both an id and a number');
      if (!'tTqp'.includes(action)) throw new KittyError('ENOTSUP', 'animation is not supported');
      const image = action === 'p' ? this.#images.get(id)?.image : command.image(this.#readFile);
      if (!image) throw new KittyError('ENOENT', 'there is no such image');
      id ||= this.#nextGeneratedId++;
      if (action === 't' || action === 'T') this.#store(id, image, command.number('I'));
      if (action === 'T' || action === 'p') this.#show(command, id, image);
      if (command.number('q') < 1) this.#answer(command, id, 'OK');
      return action === 'T' || action === 'p';
    } catch (error) {
      if (!(error instanceof ImageError)) throw error;
      const code = error instanceof KittyError ? error.code : 'EINVAL';
      if (command.number('q') < 2) this.#answer(command, id, `${code}:${error.message.replace(/[^ -~]/g, 'x')}`);
      if (action === 'q') return false;
      throw error;
    }
  }

  /**
   * Returns the id of a command's image. A command may give an image number (`I`) in place of an id: that means the
   * newest image sent with the number or, for a new image, the first free id.
   */
  #idOf(command: KittyCommand, isNew: boolean): number {
    const number = command.number('I');
    if (!number || command.number('i')) return command.number('i');
    if (!isNew) return [...this.#images].findLast(([, stored]) => stored.number === number)?.[0] ?? 0;
    let id = 1;
    while (this.#images.has(id)) id++;
    return id;
  }

  #answer(command: KittyCommand, id: number, message: string): void {
    const keys = Object.entries({ i: id, I: command.number('I'), p: command.number('p') }).filter(([, value]) => value);
    if (command.number('i') || command.number('I'))
      this.#xterm.reply(`\x1b_G${keys.map((pair) => pair.join('=')).join(',')};${message}\x1b\\`);
  }

  #store(id: number, image: SentImage, number: number): void {
    this.#forget(id);
    this.#images.set(id, { image, number });
    this.#bytes += image.bytes.length;
    for (const oldest of this.#images.keys()) {
      if (this.#bytes <= MAX_STORED_BYTES && this.#images.size <= MAX_IMAGES) break;
      this.#forget(oldest);
    }
  }

  #forget(id: number): void {
    this.#bytes -= this.#images.get(id)?.image.bytes.length ?? 0;
    if (this.#images.delete(id)) this.#placements.removeImage(id);
  }

  #show(command: KittyCommand, id: number, image: SentImage): void {
    const xterm = this.#xterm;
    const placement = command.placement(image);
    this.#placements.add(placement, id, id < FIRST_GENERATED_ID ? command.number('p') : 0);
    if (command.number('C')) return;
    const right = xterm.position.x + placement.cols;
    if (right < xterm.cols) xterm.moveCursor(right, placement.rows - 1);
    else xterm.moveCursor(0, placement.rows);
  }

  #delete(command: KittyCommand): void {
    const what = command.letter('d', 'a');
    const x = command.number('x');
    const y = command.number('y');
    const z = command.number('z');
    const id = this.#idOf(command, false);
    const inColumn = ({ col, placement }: KittyPlacement, at: number): boolean =>
      at >= col && at < col + placement.cols;
    const inRow = ({ row, from, to }: KittyPlacement, at: number): boolean => at >= row + from && at < row + to;
    const byId = (layer: KittyPlacement): boolean =>
      layer.imageId === id && [0, layer.id].includes(command.number('p'));
    const { position } = this.#xterm;
    const choices: Readonly<Record<string, (layer: KittyPlacement) => boolean>> = {
      a: () => true,
      i: byId,
      n: byId,
      c: (layer) => inColumn(layer, position.x) && inRow(layer, position.y),
      p: (layer) => inColumn(layer, x - 1) && inRow(layer, y - 1),
      q: (layer) => inColumn(layer, x - 1) && inRow(layer, y - 1) && layer.placement.layer === z,
      r: ({ imageId }) => imageId >= x && imageId <= y,
      x: (layer) => inColumn(layer, x - 1),
      y: (layer) => inRow(layer, y - 1),
      z: (layer) => layer.placement.layer === z,
    };
    const matches = what.length === 1 ? choices[what.toLowerCase()] : undefined;
    if (!matches) return;
    const affected = new Set([id, ...this.#placements.all.filter(matches).map(({ imageId }) => imageId)]);
    this.#placements.remove(matches);
    // An upper-case `d` value also frees the data of affected images that are no longer shown.
    for (const { imageId } of this.#placements.all) affected.delete(imageId);
    if (what !== what.toLowerCase()) for (const imageId of affected) this.#forget(imageId);
  }
}
