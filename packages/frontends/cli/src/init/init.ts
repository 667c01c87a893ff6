import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import { installedVersion, whyTooOld } from '#harness/runner-version';
import { findConfig } from '../find-config.js';
import { FLAG } from '../flags.js';
import { readProject, whyNotInstallable, workflowFile, workflowFor } from './workflow.js';

const OWN_SPECS = '**/*terminal.spec.ts';
/**
 * Test runners that look for the same file names as Playwright, each with the setting that makes it ignore our specs.
 */
const OTHER_RUNNERS = Object.entries({
  vitest: `test: { exclude: [...configDefaults.exclude, '${OWN_SPECS}'] }`,
  jest: `testPathIgnorePatterns: ['/node_modules/', 'terminal.spec.ts$']`,
});

const configText = (shared: boolean): string => `import { defineConfig } from 'stagelight';

export default defineConfig({${shared ? `\n  testMatch: '${OWN_SPECS}',` : ''}
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  use: { terminalOptions: { cols: 80, rows: 24, timezoneId: 'UTC' } },
});
`;

/** Matches the config of Vitest or of Vite. Vitest's takes precedence, and its name sorts last. */
const VITEST_CONFIG = /^vite(st)?\.config\.[cm]?[jt]s$/;
const VITEST_REPORTERS = `reporters: ['default', 'stagelight/vitest/reporter']`;
const VITEST_CONFIG_TEXT = `import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    ${VITEST_REPORTERS},
    provide: { terminalOptions: { timezoneId: 'UTC' } },
  },
});
`;

const SPEC = `import { expect, test } from 'stagelight';

// A stand-in for your program. The \`bin\` entries of your package.json can be spawned by name.
const greeter = \`
  const lines = require('node:readline').createInterface(process.stdin, process.stdout);
  lines.question('Name? ', (name) => {
    console.log('Hello, ' + name + '!');
    lines.close();
  });
\`;

test('greets by name', async ({ terminal }) => {
  await terminal.spawn('node', ['-e', greeter]);
  await expect(terminal.getByText('Name?')).toBeVisible();

  await terminal.submit('Ada');

  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toMatchTextSnapshot('greeting.txt');
  await expect(terminal).toHaveScreenshot('greeting.png');
});
`;

const IGNORED = ['node_modules/', 'test-results/', 'stagelight-report/', 'blob-report/'];

function create(file: string, content: string): void {
  const exists = existsSync(file);
  mkdirSync(dirname(file), { recursive: true });
  if (!exists) writeFileSync(file, content, { flag: 'wx' });
  console.log(exists ? `Kept ${file}, which already exists` : `Wrote ${file}`);
}

function addIgnoreLines(): void {
  const text = existsSync('.gitignore') ? readFileSync('.gitignore', 'utf8') : '';
  const present = text.split('\n').map((line) => `${line.trim().replace(/^\/|\/$/g, '')}/`);
  const missing = IGNORED.filter((line) => !present.includes(line));
  if (missing.length === 0) return;
  const end = text.includes('\r\n') ? '\r\n' : '\n';
  appendFileSync('.gitignore', `${text === '' || text.endsWith('\n') ? '' : end}${missing.join(end)}${end}`);
  console.log(`Added ${missing.join(', ')} to .gitignore`);
}

const whyUnfit = (runner: 'vitest' | '@playwright/test'): string | undefined =>
  whyTooOld(runner, installedVersion(runner, resolve('package.json')));

/**
 * In a project that has a recent Vitest, asks whether to test under it. With no terminal to ask on, prints a hint and returns
 * false.
 */
async function prefersVitest(): Promise<boolean> {
  if (!existsSync('node_modules/vitest') || whyUnfit('vitest') || findConfig() || existsSync('terminal.spec.ts'))
    return false;
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    console.log('This project has Vitest. To test under it, with no second runner, use: stagelight init --vitest\n');
    return false;
  }
  const prompt = createInterface(process.stdin, process.stdout);
  const answer = await prompt.question('This project has Vitest. Test under it, with no second runner? [Y/n] ');
  prompt.close();
  return !/^n/i.test(answer.trim());
}

function mentions(file: string | undefined, text: string): boolean {
  return file !== undefined && existsSync(file) && readFileSync(file, 'utf8').includes(text);
}

function findVitestConfig(): string | undefined {
  return readdirSync('.')
    .sort()
    .findLast((name) => VITEST_CONFIG.test(name));
}

const isSetUpForVitest = (): boolean =>
  [findVitestConfig(), 'terminal.spec.ts'].some((file) => mentions(file, 'stagelight/vitest'));

export async function init(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { vitest: FLAG, playwright: FLAG, gha: FLAG } });
  if (values.vitest && values.playwright) throw new Error('Give --vitest or --playwright, and not both.');
  const usesVitest = values.vitest || (!values.playwright && (isSetUpForVitest() || (await prefersVitest())));
  const why = whyUnfit(usesVitest ? 'vitest' : '@playwright/test');
  if (why) throw new Error(why);
  // A project that has its tests already wants only the workflow, and not the sample test again.
  const hasTests = usesVitest ? isSetUpForVitest() : mentions(findConfig(), 'stagelight');
  if (values.gha && hasTests) return addWorkflow(usesVitest);
  const next = usesVitest ? initVitest() : initPlaywright();
  if (values.gha) addWorkflow(usesVitest);
  else if (!existsSync(workflowFile()))
    console.log('\nFor a GitHub workflow that runs the tests: npx stagelight init --gha');
  console.log(`\nNext: ${next}`);
}

function addWorkflow(usesVitest: boolean): void {
  const project = readProject();
  create(workflowFile(), workflowFor(project, usesVitest));
  const why = whyNotInstallable(project);
  if (why) console.log(`\n${why}`);
}

/** This and `initPlaywright` return the command to run next. */
function initVitest(): string {
  const config = findVitestConfig();
  if (!config) create('vitest.config.mts', VITEST_CONFIG_TEXT);
  create('terminal.spec.ts', SPEC.replace("'stagelight'", "'stagelight/vitest'"));
  addIgnoreLines();
  if (config && !mentions(config, 'stagelight'))
    console.log(`\nFor the report, add this to ${config}:\n  test: { ${VITEST_REPORTERS} }`);
  const install = existsSync('node_modules/vitest') ? '' : 'npm install --save-dev vitest && ';
  return `${install}npx vitest run terminal`;
}

function initPlaywright(): string {
  const config = findConfig();
  const [runner, exclusion] = OTHER_RUNNERS.find(([name]) => existsSync(`node_modules/${name}`)) ?? [];
  create(config ?? 'playwright.config.ts', configText(runner !== undefined));
  create('terminal.spec.ts', SPEC);
  addIgnoreLines();
  if (config && !mentions(config, 'stagelight')) {
    console.log(
      `\nFor the report, add ['stagelight/reporter'] to the reporters in ${config}. Keep specs within its testDir.`,
    );
  }
  if (runner && !config)
    console.log(
      `\nThis project also has ${runner}, so Stagelight runs only ${OWN_SPECS}. Have ${runner} ignore those, in its config:\n  ${exclusion}`,
    );
  return 'npx stagelight test --update';
}
