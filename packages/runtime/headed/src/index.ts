export { headingRow, keysRow, textRow } from './bar.js';
export { compose } from './compose.js';
export { type Bar, Desk } from './desk.js';
export { type Input, InputReader, keyOf, MENU_KEY, sendInput } from './input.js';
export { paint } from './paint.js';
export { noPauseError, pauseAlone, TestView } from './test-view.js';
export { tryLocator } from './try-locator.js';
