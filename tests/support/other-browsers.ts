// Firefox and WebKit behind one small interface. Playwright can drive only its own builds of them. Both save
// downloads in the test's home folder.
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/setup.js';
import { expect } from './index.ts';

async function openFirefox({ workspace }) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    userDataDir: workspace.path('profile'),
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': workspace.path('~') },
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 1000 });
  return {
    goto: (url) => page.goto(url),
    evaluate: (body, argument) => page.evaluate(body, argument),
    press: (key) => page.keyboard.press(key),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const WEBDRIVER_KEYS = { Home: '\ue011', End: '\ue010', ArrowLeft: '\ue012' };

async function openWebKit({ terminal, workspace }) {
  const port = await freePort();
  const driver = ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  await terminal.spawn('xvfb-run', ['-a', '-s', '-screen 0 1300x1200x24', ...driver], {
    cwd: workspace.dir,
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1', TMPDIR: workspace.dir },
  });
  const send = async (method, path, body = undefined) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => send('GET', '/status')).toPass();
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const command = (path, body) => send('POST', `/session/${sessionId}/${path}`, body);
  const act = (type, actions) => command('actions', { actions: [{ type, id: type, actions }] });
  await command('window/rect', { width: 1200, height: 1100 });
  return {
    goto: (url) => command('url', { url }),
    evaluate: (body, argument) =>
      command('execute/sync', { script: `return (${body})(arguments[0])`, args: [argument] }),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] })),
      ),
    drag: (from, to) =>
      act('pointer', [
        { type: 'pointerMove', ...from },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', ...to },
        { type: 'pointerUp', button: 0 },
      ]),
    close: () => send('DELETE', `/session/${sessionId}`),
  };
}

export const OTHER_BROWSERS = [
  { name: 'Firefox', programs: ['firefox-esr'], open: openFirefox },
  { name: 'WebKit', programs: ['WebKitWebDriver', 'xvfb-run'], open: openWebKit },
];
