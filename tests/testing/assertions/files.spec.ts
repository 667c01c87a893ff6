import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { masks } from 'stagelight/driver';
import { briefly, expect, failure, test } from '../../support/index.ts';

test('toHaveFile waits for a file and for its text', async ({ sh, workspace, terminal }) => {
  await sh('mkdir src; echo half >src/a.txt; read; echo whole >src/a.txt; echo x >~/.apprc', { cwd: workspace.dir });
  await expect(workspace).toHaveFile('src/a.txt');
  await expect(workspace).toHaveFile('src/');
  const whole = expect(workspace).toHaveFile('src/a.txt', 'whole');
  await terminal.press('Enter');
  await whole;
  await expect(workspace).toHaveFile('~/.apprc', /^x$/);
  await expect(workspace).not.toHaveFile('src/a.txt', /half/);
  await expect(workspace).not.toHaveFile('src/b.txt');
});

test('toHaveFile takes a file as editors save it', async ({ workspace }) => {
  await workspace.write({ 'a.txt': '\ufeffone\r\ntwo\r\n' });
  await expect(workspace).toHaveFile('a.txt', 'one\ntwo');
  await expect(workspace).toHaveFile('a.txt', 'one\ntwo\n');
});

for (const [name, call, message] of [
  ['a missing file', (files) => files.toHaveFile('src/deep/b.txt', briefly), 'no such file. "src" has a.txt'],
  ['a name in another case', (files) => files.toHaveFile('src/A.txt', briefly), 'no such file'],
  ['a folder', (files) => files.toHaveFile('src', briefly), 'end the path with a slash'],
  ['a file in place of a folder', (files) => files.toHaveFile('src/a.txt/', briefly), 'Received: a file'],
  ['a part of the text', (files) => files.toHaveFile('src/a.txt', 'one', briefly), 'To find a part, use a RegExp'],
  ['another text', (files) => files.toHaveFile('src/a.txt', 'one\n2', briefly), '+ two'],
  ['an empty text', (files) => files.toHaveFile('src/a.txt', '', briefly), 'Received: "one\\ntwo"'],
  ['a RegExp that finds nothing', (files) => files.toHaveFile('src/a.txt', /three/, briefly), 'Expected: /three/'],
  ['a binary file', (files) => files.toHaveFile('logo', /./, briefly), 'not UTF-8 text'],
  ['a dangling link', (files) => files.toHaveFile('link', briefly), 'a link that leads nowhere'],
  [
    'a file that should be absent',
    (files) => files.not.toHaveFile('src/a.txt', briefly),
    'Expected: nothing of that name',
  ],
  ['a folder that should be absent', (files) => files.not.toHaveFile('src', briefly), 'Received: a folder'],
  ['a text that should be absent', (files) => files.not.toHaveFile('src/a.txt', /one/, briefly), 'Expected: not /one/'],
  ['the text of a misspelt file', (files) => files.not.toHaveFile('src/b.txt', /one/, briefly), 'no such file'],
  ['a pattern as the path', (files) => files.not.toHaveFile('src/*.txt'), 'no pattern'],
  ['a number as the text', (files) => files.toHaveFile('src/a.txt', 1), 'The text is 1'],
]) {
  test(`toHaveFile fails on ${name}`, async ({ workspace }) => {
    await workspace.write({ 'src/a.txt': 'one\ntwo\n', logo: Buffer.of(0, 255) });
    symlinkSync('nowhere', workspace.path('link'));
    expect(await failure(call(expect(workspace)))).toContain(message);
  });
}

test('a file is not absent merely because the program is still working @linux', async ({ terminal, workspace }) => {
  const script = `console.log('up'); for (const end = Date.now() + 500; Date.now() < end; ); fs.writeFileSync('late', '')`;
  await terminal.spawn('node', ['-e', script], { cwd: workspace.dir });
  expect(await failure(expect(workspace).not.toHaveFile('late'))).toContain('Received: a file');
});

test('a failure shows the screen, hints at cwd, and hides secrets', async ({ terminal, sh, workspace }) => {
  await sh('echo no permission; read -s');
  await expect(terminal).toContainText('no permission');
  expect(await failure(expect(workspace).toHaveFile('a', briefly))).toMatch(
    /is cwd set to workspace.dir[\s\S]*│ no permission/,
  );
  await terminal.submit('hunter2-secret', { secret: true });
  await workspace.write({ a: 'token=hunter2-secret' });
  expect(await failure(expect(workspace).toHaveFile('a', /none/, briefly))).not.toContain('hunter2');
  expect(await failure(expect(terminal).toHaveFile('a'))).toContain(
    'works on the workspace fixture, but got a terminal',
  );
});

async function fill(workspace) {
  await workspace.write({
    'bin/run': '#!/bin/sh\n\necho \n',
    'build-12ms.log': `in ${workspace.dir} after 12ms`,
    'empty.txt': '',
    'logo.png': Buffer.of(0),
    'odd\nname (executable)': 'a\r\n',
    'node_modules/a/index.js': '',
    'cache/a.tmp': '',
  });
  chmodSync(workspace.path('bin/run'), 0o755);
  symlinkSync(workspace.path('bin'), workspace.path('link'));
}
const options = { ignore: ['node_modules', /\.tmp$/], contents: true, mask: [masks.duration] };

test('a tree snapshot has names, run bits, links and masked contents', async ({ workspace, info }) => {
  await fill(workspace);
  await expect(workspace).toMatchTreeSnapshot('tree.txt', options);
  const baseline = readFileSync(info.snapshotPath('tree.txt'), 'utf8');
  expect(baseline).toBe(`"odd\\nname (executable)"
  │ a␍
bin/run (executable)
  │ #!/bin/sh
  │
  │ echo␠
build-<duration>.log
  │ in <workspace> after <duration>␄
cache/
empty.txt
  (empty)
link -> <workspace>/bin
logo.png
  (not text; SHA-256 6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d)
`);
  writeFileSync(info.snapshotPath('tree.txt'), `\ufeff${baseline.replaceAll('\n', '\r\n')}`);
  await expect(workspace).toMatchTreeSnapshot('tree.txt', options);

  await expect(workspace).toMatchTreeSnapshot('names.txt', {
    ignore: ['/*', '!/bin', '!empty.txt'],
    contents: '*.txt',
  });
  expect(readFileSync(info.snapshotPath('names.txt'), 'utf8')).toBe('bin/run (executable)\nempty.txt\n  (empty)\n');
});

for (const [name, change, line] of [
  ['a new file', (workspace) => workspace.write({ extra: '' }), '+ extra'],
  ['a lost run bit', (workspace) => chmodSync(workspace.path('bin/run'), 0o644), '- bin/run (executable)'],
  ['another text', (workspace) => workspace.write({ 'empty.txt': 'x\n' }), '+   │ x'],
  ['other bytes', (workspace) => workspace.write({ 'logo.png': Buffer.of(0, 1) }), '+   (not text'],
]) {
  test(`a tree snapshot fails on ${name}`, async ({ workspace }) => {
    await fill(workspace);
    await expect(workspace).toMatchTreeSnapshot('tree.txt', options);
    expect(await failure(expect(workspace).not.toMatchTreeSnapshot('tree.txt', { ...options, ...briefly }))).toContain(
      'no difference',
    );
    await change(workspace);
    expect(await failure(expect(workspace).toMatchTreeSnapshot('tree.txt', { ...options, ...briefly }))).toContain(
      line,
    );
  });
}

test('no baseline is taken of files that keep changing', async ({ sh, workspace }) => {
  await sh('echo up; while :; do echo $((++n)) >>log; sleep 0.01; done', { cwd: workspace.dir });
  await expect(workspace).toHaveFile('log');
  const taken = expect(workspace).toMatchTreeSnapshot({ contents: true, settle: 300, timeout: 500 });
  expect(await failure(taken)).toContain('files that stay the same for 300 ms');
});

test('a pattern that would check nothing is refused', async ({ workspace }) => {
  await fill(workspace);
  expect(await failure(expect(workspace).toMatchTreeSnapshot({ contents: ['*.txt', 'READNE'] }))).toContain(
    "'READNE' in contents",
  );
  expect(await failure(expect(workspace).toMatchTreeSnapshot({ ignore: '*.{a,b}' }))).toContain('braces mean nothing');
});

test('a baseline has no secret, even an encoded one', async ({ openTerminal, workspace, info }) => {
  const secret = 'hunter"2@home';
  await openTerminal({ secrets: [secret] });
  await workspace.write({
    rc: `a=${secret}\nb=${btoa(`bob:${secret}`)}\nc=db://bob:${encodeURIComponent(secret)}@db\nd=${btoa('plain')}\n`,
  });
  await expect(workspace).toMatchTreeSnapshot('secret.txt', { contents: true });
  expect(readFileSync(info.snapshotPath('secret.txt'), 'utf8')).toMatch(/a=\W+\n.*b=\W+\n.*bob:\W+@db\n.*d=cGxhaW4=/);
});
