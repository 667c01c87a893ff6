export * from './bar.js';
export * from './compose.js';
export * from './desk.js';
export * from './input.js';
export * from './paint.js';
export * from './test-view.js';
export * from './try-locator.js';
