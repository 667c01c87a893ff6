export * from './bytes.js';
export * from './pixels.js';
export * from './sent-image.js';
