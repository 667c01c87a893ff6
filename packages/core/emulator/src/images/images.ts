import type { Picture, SentImage } from '#screen';
import { checkBytes, ImageError, sixelImage, toUtf8 } from '#screen';
import type { CellChange } from '../change.js';
import { Mode, type Profile } from '../profiles.js';
import type { ModeTable } from '../xterm/mode-table.js';
import type { Xterm } from '../xterm/terminal.js';
import { CellImages } from './cell-images.js';
import { ItermFiles, placeFile } from './iterm.js';
import { KittyGraphics } from './kitty.js';
import type { ReadFile } from './kitty-command.js';
import { KittyPlacements } from './kitty-placements.js';
import { place } from './placement.js';

const NAMES = { sixel: 'sixel', kitty: 'kitty', iterm2: 'iTerm2' };
/** Matches the commands of each protocol that display an image, as opposed to storing, querying or deleting one. */
const DISPLAY_COMMANDS = { sixel: /^/, kitty: /^G(?:[^;]*,)?a=[Tp]\b/, iterm2: /^(?:Multipart)?File=[^:]*\binline=1/ };

/** Handles the sixel, kitty and iTerm2 image protocols, and keeps the images that are on screen. */
export class Images {
  /** The protocol of the latest image that could not be drawn, and the reason. */
  undrawn: string | undefined;
  /** The number of images drawn so far. */
  drawn = 0;
  readonly #xterm: Xterm;
  readonly #modeTable: ModeTable;
  readonly #inCells: CellImages;
  readonly #placements: KittyPlacements;
  /** The cached value of `pictures`. Null means that the cache is stale, and undefined that there are no images. */
  #pictures: readonly Picture[] | undefined | null;

  constructor(xterm: Xterm, modeTable: ModeTable, profile: Profile, readFile: ReadFile) {
    this.#xterm = xterm;
    this.#modeTable = modeTable;
    this.#inCells = new CellImages(xterm);
    this.#placements = new KittyPlacements(xterm);
    const kitty = new KittyGraphics(xterm, this.#placements, readFile);
    const files = new ItermFiles();
    const listener =
      (protocol: SentImage['protocol'], draw: (text: string) => boolean) => (text: string | undefined) => {
        try {
          if (text === undefined) checkBytes(Infinity);
          else if (profile.drawsImages) this.drawn += Number(draw(text));
          else if (DISPLAY_COMMANDS[protocol].test(text))
            throw new ImageError(`the '${profile.name}' profile draws none; 'modern' does`);
        } catch (error) {
          if (!(error instanceof ImageError)) throw error;
          this.undrawn = `${NAMES[protocol]}, and ${error.message}`;
        }
        this.#pictures = null;
      };
    xterm.strings.onLongDcs(
      'q',
      listener('sixel', (text) => this.#drawSixel(text)),
    );
    xterm.strings.onLongOsc(
      1337,
      listener('iterm2', (text) => this.#drawFile(files.handle(text))),
    );
    xterm.strings.onApc(
      listener('kitty', (text) => {
        const [, keys, base64 = ''] = /^G([^;]*);?(.*)$/s.exec(text) ?? [];
        return keys !== undefined && kitty.handle(keys, base64);
      }),
    );
  }

  /** The images on screen, lowest layer first. The same array is returned until something changes. */
  get pictures(): readonly Picture[] | undefined {
    if (this.#pictures !== null) return this.#pictures;
    const pictures = [...this.#inCells.pictures(), ...this.#placements.pictures()].sort((a, b) => a.layer - b.layer);
    this.#pictures = pictures.length > 0 ? pictures : undefined;
    return this.#pictures;
  }

  before(change: CellChange): void {
    this.#placements.before(change);
  }

  after(change: CellChange): void {
    // While no image shows, the cache stays valid: only a switch of screens or a resize can bring one into view.
    if (this.#pictures !== undefined || change.kind === 'replace') this.#pictures = null;
    if (change.kind !== 'print') this.#placements.after(change);
  }

  afterPrint(): void {
    if (this.#pictures !== undefined) this.#pictures = null;
  }

  #drawSixel(text: string): true {
    const xterm = this.#xterm;
    const image = sixelImage(toUtf8(text));
    const placement = place(image, image);
    if (this.#modeTable.isOn(Mode.sixelInPlace)) {
      xterm.withCursorAt(0, 0, () => this.#inCells.add(placement, Math.min(placement.rows, xterm.rows)));
      return true;
    }
    this.#inCells.add(placement);
    if (this.#modeTable.isOn(Mode.sixelCursorRight)) xterm.moveCursor(xterm.position.x + placement.cols, 0);
    return true;
  }

  #drawFile(file: ReturnType<ItermFiles['handle']>): boolean {
    if (!file) return false;
    const xterm = this.#xterm;
    const placement = placeFile(file, xterm);
    const { x, y } = xterm.position;
    if (file.args.doNotMoveCursor === '1') {
      xterm.withCursorAt(x, y, () => this.#inCells.add(placement, Math.min(placement.rows, xterm.rows - y)));
      return true;
    }
    this.#inCells.add(placement);
    xterm.moveCursor(x + placement.cols, 0);
    return true;
  }
}
