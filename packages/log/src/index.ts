export * from './asciicast.js';
export * from './clock.js';
export * from './events.js';
export * from './log.js';
export * from './recording.js';
