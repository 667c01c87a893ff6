export { type Area, boundsOf, linesOf, type Region, rectangle, type Span, textOf, wholeScreen } from './area.js';
export { changedCells, changedSpans, describeChanges, describeSpan, sameScreen } from './cell-diff.js';
export type { BorderFault } from './checks/border-lines.js';
export { checkBorders } from './checks/borders.js';
export { contrastOf, contrastsIn, type TextContrast } from './checks/contrast.js';
export { foldCycles } from './cycles.js';
export { findBoxes } from './find/box.js';
export { findCells } from './find/cell.js';
export { findPanes } from './find/pane.js';
export type { Side } from './find/relations.js';
export { checkScreenText } from './find/screen-text.js';
export { columnsOf } from './find/style.js';
export { findText } from './find/text.js';
export { escapeRegExp, globalRegExp, type TextOptions, TextPattern, type TextRange } from './find/text-pattern.js';
export { formatFilm } from './format/film.js';
export { restoreGrid, type StoredGrid, storeGrid } from './format/grid-json.js';
export { drawScreenBox, withoutScreenBoxes } from './format/screen-box.js';
export { formatStream, invalidByte, matchInStream, normalizeStream } from './format/stream.js';
export { formatText, gridOfText, normalizeText } from './format/text.js';
export { isVertical } from './geometry/borders.js';
export { cursorRect, lineRects, underlineRects } from './geometry/decorations.js';
export { glyphShapes } from './geometry/glyph-shapes.js';
export { type RowToDraw, rowDrawing } from './geometry/row-drawing.js';
export { type CellMetrics, cellMetrics, DEFAULT_FONT_SIZE, type Rect, type Shape } from './geometry/shape.js';
export { fromBase64, fromUtf8, joinBytes, textOfBase64, toBase64, toUtf8 } from './images/bytes.js';
export { pixelsOf } from './images/pixels.js';
export {
  checkBytes,
  fileImage,
  ImageError,
  inflate,
  MAX_IMAGE_BYTES,
  MAX_IMAGE_SIDE,
  rawImage,
  sixelImage,
} from './images/sent-image.js';
export { SIXEL_COLORS } from './images/sixel.js';
export { MASK_GLYPH, type MaskedArea, maskedGrid } from './mask.js';
export { fitMasks } from './mask-fitting.js';
export { listImages, type TerminalImage } from './picture.js';
export {
  checkReachesScrollback,
  describeAmbiguity,
  extendQuery,
  isPositional,
  patternOf,
  type Query,
  type QueryStep,
  resolveQuery,
  visibleAreas,
} from './query.js';
export { type Cell, type Column, joinLines, NO_RUNS, Row, type StyleRun, trimBlanks } from './row.js';
export {
  type ColorsAndImages,
  type Cursor,
  type CursorStyle,
  Frame,
  type Grid,
  type Modes,
  type MouseEncoding,
  type MouseTracking,
  type Picture,
  Screen,
  type ScreenContent,
  type ScreenOutline,
  type SentImage,
} from './screen.js';
export {
  backgroundKey,
  COLOR_NAMES,
  type Color,
  type ColorName,
  checkStyleQuery,
  describeStyle,
  PLAIN,
  paletteColor,
  type Style,
  type StyleQuery,
  sameStyle,
  styleMatches,
  UNDERLINE_STYLES,
  type UnderlineStyle,
} from './style.js';
export {
  type ChangedColors,
  changedTheme,
  paintOf,
  resolveColor,
  resolveTheme,
  type Theme,
  type ThemeOption,
  themes,
  toHex,
  toRgb,
} from './theme.js';
export {
  blankTicking,
  isSpinnerGlyph,
  isVaryingAt,
  POSSIBLE_SPINNER,
  steadyLetters,
  UNREPEATABLE,
  VARYING,
} from './varying/patterns.js';
export { changesBetween } from './varying/ticks.js';
export { describeCursor, picturesKey, sameColorsAndImages, sameGrid, sameLines, visibleGrid } from './visible-grid.js';
