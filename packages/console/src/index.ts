export * from './channel.js';
export * from './console.js';
export * from './host.js';
export * from './keys.js';
export * from './relay.js';
