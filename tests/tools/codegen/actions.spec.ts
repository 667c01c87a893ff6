import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inlineContent, masks } from '#assertions';
import { perform, printAction, printChecksSpec, startActions, Variables } from '#codegen';
import { expect, root, test } from '../../support/index.ts';

const AT = { row: 1, col: 2 };
const START = { projectFolder: '/p', command: 'app', args: [], cols: 80, rows: 24, cwd: '', env: {} };
const AWKWARD = `it's \`\${a}\` \\ "b"\n\x1b');`;
const SECRET = 'hunter2';

const ACTIONS = [
  ...startActions(START),
  ...startActions({ ...START, cols: 40, rows: 10, cwd: 'sub', env: { A: `x${SECRET}`, 'B-C': AWKWARD } }),
  ...startActions({ ...START, args: ['-x', SECRET, AWKWARD], copy: '' }),
  ...startActions({ ...START, empty: true, time: '2030-01-31T09:00:00Z' }),
  { kind: 'write', path: AWKWARD, text: `${AWKWARD} ${SECRET}` },
  ...[undefined, '', AWKWARD, /a\/b/].map((text) => ({ kind: 'expectFile', path: AWKWARD, text, absent: !text })),
  ...['type', 'paste', 'submit'].flatMap((kind) => [
    { kind, text: AWKWARD },
    { kind, text: '' },
    { kind, text: SECRET, secret: true },
  ]),
  { kind: 'submit' },
  { kind: 'submit', secret: true },
  ...[undefined, 1, 2, 3].map((times) => ({ kind: 'press', key: 'Control+C', times })),
  ...['left', 'right'].map((button) => ({ kind: 'click', at: AT, button })),
  { kind: 'drag', at: AT, to: { row: 3, col: 4 } },
  { kind: 'wheel', at: AT, by: -1 },
  ...[undefined, 'Enter', 'Space', false].map((press) => ({ kind: 'choose', label: AWKWARD, press })),
  { kind: 'clickText', text: AWKWARD },
  { kind: 'resize', cols: 40, rows: 10 },
  ...['waitForStable', 'waitForExit', 'kill', 'expectBorders', 'expectIdle'].map((kind) => ({ kind })),
  { kind: 'waitForStable', settle: 2000 },
  { kind: 'copyProject', folder: '.' },
  { kind: 'expectOtherExit', status: { signal: 'SIGSEGV' } },
  { kind: 'mark', name: 'later' },
  { kind: 'history', text: 'a', since: 'earlier', timeout: 9000 },
  ...startActions({ ...START, args: ['cli.js', 'x'], script: 'cli.js', empty: true }),
  { kind: 'expect', text: `key ${SECRET}!` },
  { kind: 'expect', text: /^a\/b\d$/i, absent: true, timeout: 20_000 },
  { kind: 'expect', text: new RegExp(`^${SECRET}\\d`) },
  ...[undefined, 120_000].map((timeout) => ({ kind: 'expectCount', text: AWKWARD, count: 2, timeout })),
  { kind: 'expectExit', status: { exitCode: 0 } },
  { kind: 'expectExit', status: { signal: 'SIGINT' }, timeout: 9000 },
  { kind: 'expectModes', modes: { echo: false } },
  ...[[], ['cursor']].map((ignore) => ({ kind: 'expectRestored', ignore })),
  ...[false, true].map((absent) => ({ kind: 'history', text: AWKWARD, absent })),
  { kind: 'snapshot' },
  { kind: 'snapshot', text: 'one `row`\n', masks: [] },
  {
    kind: 'snapshot',
    text: '  a\n\n\\b\n',
    masks: [masks.uuid, SECRET, { match: /(?<=a +)\S+/, replace: '<varies>' }],
  },
];

/** Leaves out what means the same as nothing: undefined options, and empty arguments at the end. */
function significant(args) {
  const isOptions = (value) => value?.constructor === Object;
  const kept = args.map((value) =>
    isOptions(value) ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) : value,
  );
  const isEmpty = (value) =>
    value === undefined || ((isOptions(value) || Array.isArray(value)) && Object.keys(value).length === 0);
  return kept.slice(0, kept.findLastIndex((value) => !isEmpty(value)) + 1);
}

/** Returns stand-ins for a spec's fixtures, and the log of the calls that are made on them. */
function spies() {
  const calls = [];
  const paths = new WeakMap();
  const spy = (path) => {
    const proxy = new Proxy(() => {}, {
      get: (_, key) => (key === 'then' ? undefined : key === 'dir' ? '/workspace' : spy(`${path}.${String(key)}`)),
      apply: (_, __, args) => {
        // The matcher reads its literal without the indent that the printer gives it.
        if (path.endsWith('toMatchInlineTextSnapshot') && args[0]) args[0] = inlineContent(args[0]);
        calls.push([path, ...significant(args.map((value) => paths.get(value) ?? value))]);
        return spy(`${path}()`);
      },
    });
    paths.set(proxy, path);
    return proxy;
  };
  return { calls, fixtures: { terminal: spy('terminal'), workspace: spy('workspace'), expect: spy('expect') } };
}

test('the printed code of each action makes the same calls as perform', async () => {
  const variables = new Variables();
  variables.add(SECRET, ['password']);
  for (const action of ACTIONS) {
    const code = printAction(action, variables);
    const printed = spies();
    const scope = { ...printed.fixtures, masks, resolve, password: SECRET, earlier: 'a mark' };
    await new Function(...Object.keys(scope), `return (async () => {${code}\n})()`)(...Object.values(scope));

    const { calls, fixtures } = spies();
    const matchSnapshot = (...args) => fixtures.expect(fixtures.terminal).toMatchInlineTextSnapshot(...args);
    await perform(action, { ...fixtures, matchSnapshot, projectFolder: '.', marks: new Map([['earlier', 'a mark']]) });

    expect(calls, code).not.toEqual([]);
    expect(calls, code).toEqual(printed.calls);
    expect(code).not.toContain(SECRET);
  }
});

test('those actions include every kind', () => {
  // The compiler holds `perform` to a case for each kind.
  const source = readFileSync(join(root, 'dist/codegen/perform.js'), 'utf8');
  const kinds = [...source.matchAll(/case '(\w+)'/g)].map(([, kind]) => kind);
  expect(new Set(ACTIONS.map(({ kind }) => kind))).toEqual(new Set(kinds));
});

test('the checks are written as a spec', () => {
  const start = [...startActions(START), { kind: 'waitForStable' }, { kind: 'submit', text: '' }];
  const settings = { only: ['sigint'], skip: undefined, timeout: 500 };
  expect(printChecksSpec('app', { start, quit: [{ kind: 'press', key: 'q' }] }, settings, true)).toBe(
    `import { test } from 'stagelight/vitest';

test('app keeps the conventions', async ({ checkConventions }) => {
  await checkConventions({
    async start(terminal) {
      await terminal.spawn('app');
      await terminal.waitForStable();
      await terminal.submit('');
    },
    quit: (terminal) => terminal.press('q'),
    only: ['sigint'],
    timeout: 500,
  });
});
`,
  );
});
