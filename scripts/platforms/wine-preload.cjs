// Preloaded into Node to make up for what Wine lacks. Its main job is to start each console program through
// wine-console.c.
const Module = require('node:module');
const { Socket } = require('node:net');

const NO_WINDOW = 0x8000000;

/**
 * True if a command should start through the wrapper. broken.exe, which is meant to fail, does not, so that the driver
 * sees the error.
 */
function needsHandles(line, flags) {
  return !(flags & NO_WINDOW) && !/^\S*broken\.exe/.test(line.toString('utf16le'));
}

function patch(library) {
  const func = (prototype) => {
    const call = library.func(prototype);
    if (!prototype.includes('CreateProcessW')) return call;
    const prefix = Buffer.from(`${process.env.WINE_CONSOLE} `, 'utf16le');
    return (file, line, ...rest) =>
      call(file, needsHandles(line, rest[3]) ? Buffer.concat([prefix, line]) : line, ...rest);
  };
  return { func };
}

const load = Module._load;
Module._load = (name, ...rest) => {
  const loaded = load(name, ...rest);
  return name === 'koffi' ? { ...loaded, load: (file) => patch(loaded.load(file)) } : loaded;
};

// Wine 8 fails a connection that asks for keep-alive, as every connection of `fetch` does.
Socket.prototype.setKeepAlive = function () {
  return this;
};
