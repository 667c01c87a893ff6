export { addressOf, Channel } from './channel.js';
export { type ConsoleEvent, OwnConsole, whyNotInteractive } from './console.js';
export { hostConsole, socketsFolder } from './host.js';
export { askKey, takeKeyboard } from './keys.js';
export { borrowConsole, type ConsoleRequest, lendConsole } from './relay.js';
