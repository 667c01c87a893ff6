import { masks } from 'stagelight';
import { expect, failure, fixture, test } from '../../support/index.ts';

const TOOLS = ['Vanilla', 'SvelteKit', 'Vue', 'Lit', 'Solid', 'Qwik', 'Svelte', 'Marko'];
const menu = (terminal, habits) =>
  terminal.spawn('node', [fixture('programs/menu.mjs'), JSON.stringify({ entries: TOOLS, ...habits })]);
test.use({ terminalOptions: { timeout: 30_000 } });

const HABITS = {
  'a plain menu': {},
  'one that wraps round': { wraps: true, start: 7 },
  'one that answers late': { lag: 150 },
  'one beside a spinner that answers late': { spinner: true, lag: 150 },
  'one beside a clock that answers late': { clock: true, lag: 300 },
  'one that is still loading': { loading: 700 },
};

for (const [name, habits] of Object.entries(HABITS)) {
  test(`pressUntil stops in time in ${name}`, async ({ terminal }) => {
    await menu(terminal, habits);
    if (habits.loading) await expect(terminal).toContainText('Vanilla');
    await terminal.pressUntil('ArrowDown', terminal.getByText('> Svelte', { exact: true }));
    await terminal.press('Enter');
    await expect(terminal).toContainText('picked=Svelte.');
  });
}

for (const [name, habits, label = 'Svelte', picked = label] of [
  ...Object.entries(HABITS),
  ['one whose entries have timers, and that answers late', { busy: true, spinner: true, lag: 250 }, 'Solid'],
  ['one that starts at its end', { start: 7 }, 'Vanilla'],
  ['one that answers very late', { lag: 900, entries: TOOLS.slice(4) }],
  ['one that has only a longer label', { wraps: true }, 'Kit', 'SvelteKit'],
  ['one with hints', { entries: ['Svelte Native', 'Vue', 'Svelte (new)', 'Lit'] }, 'Svelte', 'Svelte (new)'],
  ['one with a hint and the whole label', { entries: ['Svelte (old)', 'Vue', 'Lit', 'Svelte'], height: 2 }],
  ['one with disabled entries', { entries: ['Vue', 'Lit!', 'Svelte'] }],
  ['one with numbers', { entries: Array.from({ length: 14 }, (_, n) => `item ${13 - n}`) }, 'item 1'],
  ['a menu by a RegExp', {}, /^svelte$/i, 'Svelte'],
]) {
  test(`choose picks in ${name}`, async ({ terminal }) => {
    await menu(terminal, habits);
    await terminal.choose(label);
    await expect(terminal).toContainText(`picked=${picked}.`);
  });
}

for (const [name, habits, label, message] of [
  ['no entry has the text', { wraps: true }, 'React', /no entry has that text.\nEntries seen: .*"Svelte", "Marko"/],
  ['two fit equally well', {}, 'Svel', '"SvelteKit", "Svelte" fit equally well'],
  ['the entry is disabled', { entries: ['Vue', 'Svelte!', 'SvelteKit'] }, 'Svelte', 'never reached "Svelte"'],
  [
    'it is disabled beside one with a hint',
    { entries: ['Vue', 'Svelte!', 'Svelte (old)'] },
    'Svelte',
    'never reached "Svelte"',
  ],
  ['nothing moves', { frozen: true, spinner: true }, 'Vue', 'moved no highlight'],
]) {
  test(`choose confirms nothing when ${name}`, async ({ terminal }) => {
    await menu(terminal, habits);
    await expect(terminal).toContainText('Vue');
    expect(await failure(terminal.choose(label, habits.frozen ? { timeout: 3000 } : {}))).toMatch(message);
    await terminal.press('Space');
    await expect(terminal).toContainText('toggled=');
  });
}

test('choose presses another key, or none', async ({ terminal }) => {
  await menu(terminal, {});
  await terminal.choose('Lit', { press: false });
  await expect(terminal).toContainText('> Lit');
  expect(await failure(terminal.choose('Vue', { press: 'Spcae' }))).toContain('Spcae');
  await terminal.choose('Vue', { press: 'Space' });
  await expect(terminal).toContainText('toggled=Vue.');
});

test('pressUntil says why it stopped', async ({ terminal, openTerminal }) => {
  const missing = terminal.getByText('> React');
  await menu(terminal, { wraps: true, entries: TOOLS.slice(0, 3) });
  expect(await failure(terminal.pressUntil('ArrowDown', missing))).toMatch(/screens began to repeat[\s\S]*Vanilla/);
  expect(await failure(terminal.pressUntil('ArrowDown', missing, { max: 1 }))).toContain('in 1 press of');
  expect(await failure(terminal.pressUntil('ArrowLeft', missing, { timeout: 500 }))).toContain('nothing moved');
  expect(await failure(terminal.pressUntil('ArrowDown', 'React'))).toContain('takes a locator');
  expect(await failure((await openTerminal()).pressUntil('ArrowDown', missing))).toContain('another terminal');
});

test('pressUntil follows a counter', async ({ terminal, sh }) => {
  await sh('stty -icanon -echo; n=0; while printf "\\rcount $n"; read -n1; do n=$((n+1)); done');
  await terminal.pressUntil('a', terminal.getByText('count 12'));
  await terminal.waitForStable();
  await expect(terminal).toHaveText('count 12');
});

test('waitForStable waits for what is not masked', async ({ terminal }) => {
  await menu(terminal, { spinner: true, lag: 100 });
  await expect(terminal).toContainText('> Vanilla');
  expect(await failure(terminal.waitForStable({ timeout: 300, settle: 1000 }))).toContain('Moving: ');
  await terminal.press('ArrowDown');
  await terminal.waitForStable({ mask: [masks.spinner], settle: 500 });
  expect(terminal.screen().text()).toContain('> SvelteKit');
});

test('waitForStable takes a blank screen, and one that is repainted unchanged', async ({
  terminal,
  openTerminal,
  sh,
}) => {
  await sh(String.raw`printf '\033[?1049h'; read x`);
  await expect(terminal).toHaveModes({ alternateScreen: true });
  await terminal.waitForStable({ timeout: 1000 });

  const repainting = await openTerminal();
  const script = String.raw`while :; do printf '\033[H\033[Jone\n'; sleep 0.01; printf two; sleep 0.04; done`;
  await repainting.spawn('sh', ['-c', script]);
  await repainting.waitForStable({ settle: 300 });
  await expect(repainting).toHaveText('one\ntwo');
});

test('waitForStable names a program that stays busy @linux', async ({ terminal, sh }) => {
  await sh('echo Loading; while :; do :; done');
  await expect(terminal).toContainText('Loading');
  expect(await failure(terminal.waitForStable({ timeout: 300 }))).toContain('the program stayed busy');
  await terminal.waitForStable({ settle: 20 });
  expect(test.info().annotations).toEqual([{ type: 'warning', description: expect.stringContaining('stayed busy') }]);
});

test('choose names a program that does not read its keys', async ({ terminal, sh }) => {
  await sh(String.raw`stty raw -echo; printf '> one\r\n  two'; sleep 99`);
  await expect(terminal).toContainText('two');
  expect(await failure(terminal.choose('two', { timeout: 300 }))).toMatch(/did not read its keys[\s\S]*> one/);
});

test('choose does not take the answer to an earlier key for its own', async ({ terminal, sh }) => {
  await sh(String.raw`stty raw -echo; at=1; draw() { printf '\e[H%s Yes\r\n%s No' "$( ((at)) && echo ' ' || echo '>')" "$( ((at)) && echo '>' || echo ' ')"; }
    draw; read -rn1; at=0; draw
    while read -rn1 key && [ "$key" ]; do case $key in A) at=0; draw;; B) at=1; draw;; esac; done; echo " picked $at"`);
  await expect(terminal).toContainText('> No');
  await terminal.press('x');
  await terminal.choose('Yes');
  await expect(terminal).toContainText('picked 0');
});

test('choose loses no key to a menu that listens again only after it has drawn, as Ink does @linux', async ({
  terminal,
}) => {
  const script = String.raw`const entries = ${JSON.stringify(TOOLS)};
    let [chosen, isDeaf] = [0, false];
    const draw = () => console.log('\x1b[H' + entries.map((entry, row) => (row === chosen ? '> ' : '  ') + entry).join('\n'));
    process.stdin.setRawMode(true).setEncoding('utf8').on('data', (key) => {
      if (key === '\r') return console.log('picked=' + entries[chosen] + '.');
      if (isDeaf) return;
      chosen = Math.max(0, Math.min(entries.length - 1, chosen + (key === '\x1b[B' ? 1 : -1)));
      draw();
      isDeaf = true;
      for (const end = performance.now() + 5; performance.now() < end; );
      setImmediate(() => setImmediate(() => (isDeaf = false)));
    });
    draw();`;
  await terminal.spawn('node', ['-e', script]);
  await terminal.choose('Svelte');
  await expect(terminal).toContainText('picked=Svelte.');
});
