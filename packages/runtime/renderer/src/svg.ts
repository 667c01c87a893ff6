import {
  type CellMetrics,
  cellMetrics,
  changedTheme,
  type Grid,
  type RowToDraw,
  rowDrawing,
  visibleGrid,
} from '#screen';
import { type AnimationFrame, panesOf } from './animation-frame.js';
import { drawGrid } from './draw.js';
import { textFontFile } from './fonts.js';
import type { RenderSettings } from './options.js';
import { encodePng } from './png.js';

const CORNER = 8;

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Escapes text for XML, which forbids `]]>` in text and cannot represent control characters or noncharacters. */
const escapeText = (text: string): string =>
  text.replace(/[<>&]/g, (sign) => ENTITIES[sign] ?? sign).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');

function element(
  name: string,
  attributes: Readonly<Record<string, string | number | undefined>>,
  content = '',
): string {
  const written = Object.entries(attributes).map(([key, value]) => (value === undefined ? '' : ` ${key}="${value}"`));
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** Builds the SVG elements of an animation. Each distinct row is defined once, and referenced wherever it appears. */
class SvgBuilder {
  readonly #cell: CellMetrics;
  readonly #ids = new Map<string, string>();
  readonly #fontStyles = new Set<string>();
  width = 0;
  height = 0;

  constructor(fontSize: number) {
    this.#cell = cellMetrics(fontSize);
  }

  definitions(): string {
    const faces = [...this.#fontStyles].map((style) => {
      const face = `font-weight:${style.includes('Bold') ? 700 : 400};font-style:${style.includes('Italic') ? 'italic' : 'normal'}`;
      return `@font-face{font-family:Stagelight;${face};src:url(data:font/woff2;base64,${textFontFile(style).toString('base64')})}`;
    });
    const rows = [...this.#ids].map(([content, id]) => element('g', { id }, content));
    return element('defs', {}, [element('style', {}, `${faces.join('')}text{white-space:pre}`), ...rows].join('\n'));
  }

  /** Returns a frame's SVG elements in two layers: the backgrounds, and the content on top of them. */
  layersOf(frame: AnimationFrame, settings: RenderSettings): [backgrounds: string[], contents: string[]] {
    const [backgrounds, contents]: [string[], string[]] = [[], []];
    let y = 0;
    for (const [grid, own] of panesOf(frame, settings)) {
      const width = grid.cols * this.#cell.width + 2 * own.padding;
      const height = grid.lines.length * this.#cell.height + 2 * own.padding;
      backgrounds.push(element('rect', { y, width, height, fill: changedTheme(own.theme, grid.colors).background }));
      // A screen that has images is embedded as one PNG, because an image can lie between the cells' backgrounds and
      // their text.
      const href = grid.pictures && `data:image/png;base64,${encodePng(drawGrid(grid, own)).toString('base64')}`;
      contents.push(...(href ? [element('image', { y, width, height, href })] : this.#rows(grid, own, y)));
      y += height;
      this.width = width;
      this.height = y;
    }
    return [backgrounds, contents];
  }

  #rows(grid: Grid, settings: RenderSettings, top: number): string[] {
    const { cols, lines, cursor, colors } = visibleGrid(grid);
    const theme = changedTheme(settings.theme, colors);
    return lines.flatMap((line, row) => {
      const cursorCol = cursor?.row === row ? line.glyphStart(cursor.col) : -1;
      const content = this.#row({ line, cols, theme, cursorCol, cursorStyle: cursor?.style ?? 'block' });
      if (content === '') return [];
      const id = this.#ids.get(content) ?? `r${this.#ids.size}`;
      this.#ids.set(content, id);
      return [
        element('use', { href: `#${id}`, x: settings.padding, y: top + settings.padding + row * this.#cell.height }),
      ];
    });
  }

  #row(row: RowToDraw): string {
    const { width, baseline: y } = this.#cell;
    const { paths, pieces } = rowDrawing(row, this.#cell);
    const texts = pieces.flatMap(({ text, col, columns, style: { bold, italic }, color: fill, ascii }) => {
      if (!fill || text.trim() === '') return [];
      this.#fontStyles.add(`${bold ? 'Bold' : ''}${italic ? 'Italic' : ''}` || 'Regular');
      // Text gets an explicit position and width, so that the columns line up even in a viewer that refuses the
      // embedded font.
      const place = ascii
        ? { x: col * width, textLength: columns * width }
        : { x: (col + columns / 2) * width, 'text-anchor': 'middle' };
      const face = { 'font-weight': bold ? 700 : undefined, 'font-style': italic ? 'italic' : undefined };
      return [element('text', { ...place, y, fill, ...face }, escapeText(text))];
    });
    return [...paths.map((attributes) => element('path', attributes)), ...texts].join('');
  }
}

/**
 * Wraps an element in a looping animation. `switches` has the times at which it is shown and hidden in turn. A viewer
 * that does not animate shows the last frame.
 */
function animateVisibility(content: string, switches: readonly number[], duration: number): string {
  const lasts = switches.at(-1) === duration;
  if (lasts && switches.length === 2 && switches[0] === 0) return content;
  const steps = switches.map((time, index) => ({ time, display: index % 2 ? 'none' : 'inline' }));
  const shown = [...(switches[0] === 0 ? [] : [{ time: 0, display: 'none' }]), ...steps].filter(
    ({ time }) => time < duration,
  );
  const animation = element('animate', {
    attributeName: 'display',
    values: shown.map(({ display }) => display).join(';'),
    keyTimes: shown.map(({ time }) => Number((time / duration).toFixed(6))).join(';'),
    dur: `${duration}ms`,
    calcMode: 'discrete',
    repeatCount: 'indefinite',
  });
  return element('g', { display: lasts ? undefined : 'none' }, content + animation);
}

/**
 * Encodes an animation as an SVG with real text and no script. The file's size depends on how much changes, and not on
 * the number of frames.
 */
export function encodeSvg(frames: readonly AnimationFrame[], settings: RenderSettings): string {
  const builder = new SvgBuilder(settings.fontSize);
  const layers = [new Map<string, number[]>(), new Map<string, number[]>()];
  let time = 0;
  for (const frame of frames) {
    for (const [depth, contents] of builder.layersOf(frame, settings).entries()) {
      for (const content of contents) {
        const switches = layers[depth]?.get(content) ?? [];
        if (switches.at(-1) === time) switches.pop();
        else switches.push(time);
        switches.push(time + frame.duration);
        layers[depth]?.set(content, switches);
      }
    }
    time += frame.duration;
  }
  const { width, height } = builder;
  const body = layers.flatMap((layer) =>
    [...layer].map(([content, switches]) => animateVisibility(content, switches, time)),
  );
  const outline = element('rect', { width, height, rx: frames[0]?.above ? CORNER : undefined });
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: width * settings.scale,
    height: height * settings.scale,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'Stagelight,ui-monospace,Menlo,Consolas,monospace',
    'font-size': settings.fontSize,
    'xml:space': 'preserve',
  };
  const parts = [
    builder.definitions(),
    element('clipPath', { id: 'outline' }, outline),
    element('g', { 'clip-path': 'url(#outline)' }, body.join('\n')),
  ];
  return `${element('svg', root, parts.join('\n'))}\n`;
}
