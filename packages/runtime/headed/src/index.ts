export { headingRow, keysRow, textRow } from './bar.js';
export { compose } from './compose.js';
export { HeadedView, type StatusBar } from './headed-view.js';
export { InputReader, keyOf, MENU_KEY, type UserInput } from './input.js';
export { paint } from './paint.js';
export { noPauseError, pauseStandalone, TestView } from './test-view.js';
export { tryLocator } from './try-locator.js';
