import { briefly, expect, failure, test } from '../../support/index.ts';

async function print(terminal, text) {
  await terminal.spawn('printf', ['%s', text]);
  await terminal.waitForExit();
}

test('colour counts even once it is gone, and other styles do not', async ({ terminal }) => {
  await print(terminal, '\x1b[1;4;7mloud\x1b[m\x1b[31m\x1b[m');
  await expect(terminal).toHaveNoColor();
  expect(await failure(expect(terminal).not.toHaveNoColor())).toContain('no colour');
  await print(terminal, '\n\x1b[36m⠋\x1b[m working\r\x1b[Kdone');
  expect(await failure(expect(terminal).toHaveNoColor())).toContain('cyan');
});

test("an underline's colour counts as colour", async ({ terminal }) => {
  await print(terminal, '\x1b[4;58;5;1mtypo\x1b[m');
  expect(await failure(expect(terminal).toHaveNoColor())).toContain('underlineColor=red');
});

test('toHaveNoColor cannot pass before the exit, except with soFar', async ({ terminal, sh }) => {
  await sh('echo up; read');
  await expect(terminal).toContainText('up');
  expect(await failure(expect(terminal).toHaveNoColor(briefly))).toContain('to exit first');
  await expect(terminal).toHaveNoColor({ soFar: true });
});

test('colour is looked for in a locator, and in a stream', async ({ terminal }) => {
  await print(terminal, 'plain\n\x1b[41m \x1b[m');
  await expect(terminal.row(0)).toHaveNoColor();
  expect(await failure(expect(terminal.row(1)).toHaveNoColor())).toContain('red');
  expect(await failure(expect(terminal.getByBox('Log')).toHaveNoColor())).toContain('nowhere to look');
  await terminal.spawn('bash', ['-c', 'printf "\\e[1mx"; printf "\\e[1;38;5;9mx" >&2'], {
    stdout: 'pipe',
    stderr: 'pipe',
  });
  await expect(terminal.stdout).toHaveNoColor();
  expect(await failure(expect(terminal.stderr).toHaveNoColor())).toContain('38;5;9');
});

test('legibility depends on the theme', async ({ openTerminal }) => {
  const dark = await openTerminal({ theme: 'dark' });
  const light = await openTerminal({ theme: 'light' });
  for (const terminal of [dark, light]) await print(terminal, 'plain \x1b[38;2;250;250;200mpale\x1b[m');
  await expect(dark).toBeLegible({ contrast: 7 });
  expect(await failure(expect(light).toBeLegible())).toMatch(/"pale" has 1(\.\d)?, as #fafac8/);
  await expect(light.getByText('plain')).toBeLegible();
  expect(await failure(expect(dark).toBeLegible({ contrast: 30 }))).toContain('contrast is 30');
});

test('concealed text, and no text, are not legible', async ({ terminal }) => {
  await print(terminal, '\x1b[8mhush\x1b[m');
  expect(await failure(expect(terminal).toBeLegible())).toContain('is concealed');
  expect(await failure(expect(terminal.row(3)).toBeLegible())).toContain('there is no text');
  expect(await failure(expect(terminal.row(3)).not.toBeLegible())).toContain('there is no text');
});

test('borders are intact, broken or absent', async ({ terminal }) => {
  await print(terminal, 'none\n');
  expect(await failure(expect(terminal).toHaveIntactBorders())).toContain('there is no border');
  await print(terminal, '┌─A──┐\n│日本│\n└────┘\n');
  await expect(terminal).toHaveIntactBorders();
  await print(terminal, '┌─B──┐\n│日本  │\n└────┘\n');
  expect(await failure(expect(terminal).toHaveIntactBorders())).toMatch(/the side from row \d, column 5 is missing/);
  await expect(terminal.getByBox('A')).toHaveIntactBorders();
});

test('text that the program wrapped is matched on request, and a failure says so', async ({ terminal }) => {
  await print(terminal, '┌─Log─────┐┌─B─┐\n│Could not││one│\n│connect  ││two│\n└─────────┘└───┘');
  const log = terminal.getByBox('Log');
  const text = 'Could not connect';
  await expect(log.getByText(text, { reflow: true })).toBeVisible();
  await expect(log).toContainText(text, { reflow: true });
  await expect(log).toHaveText(text, { reflow: true });
  await expect(log).toHaveShown(text, { reflow: true });
  await expect(log).not.toHaveText('Could not', { reflow: true });
  await expect(log).not.toHaveShown('Could connect', { reflow: true });
  for (const call of [
    () => expect(log.getByText(text)).toBeVisible(),
    () => expect(log).toContainText(text),
    () => expect(log).toHaveShown(text),
  ])
    expect(await failure(call)).toContain('{ reflow: true }');
});

test('a title with no border is said to be there', async ({ terminal }) => {
  await print(terminal, '== Files ==\na.txt');
  expect(await failure(expect(terminal.getByBox('Files')).toContainText('a.txt'))).toContain(
    'no border was recognised',
  );
});

test('locators relate to each other', async ({ terminal }) => {
  await print(terminal, 'Name: \x1b[1mAnn\x1b[m    Age: 31\nCity: Oslo   Zip: 150');
  const word = terminal.getByText(/\w+/);
  const age = terminal.getByText('Age:');
  expect(await word.rightOf(terminal.getByText('Name:')).allTextContents()).toEqual(['Ann', 'Age', '31']);
  expect(await word.leftOf(age).allTextContents()).toEqual(['Ann', 'Name']);
  await expect(word.below(age).first()).toHaveText('Zip');
  await expect(word.above(terminal.getByText('Oslo')).first()).toHaveText('Ann');
  await expect(word.above(age)).toHaveCount(0);
  await expect(word.and(terminal.getByStyle({ bold: true }))).toHaveText('Ann');
  const either = await terminal.getByText('Oslo').or(age).or(age).all();
  expect(await Promise.all(either.map((one) => one.textContent()))).toEqual(['Age:', 'Oslo']);
  expect(await failure(() => word.or('Ann'))).toContain('takes a locator');
});

test('hover moves the mouse to a match', async ({ terminal, sh }) => {
  await sh('stty raw -echo; printf "\\e[?1003h\\e[?1006hone two"; read -d M event; printf " $event" | tr -d "\\033["');
  await terminal.getByText('two').hover();
  await expect(terminal).toHaveText('one two <35;6;1');
});
