// Writes a GitHub workflow that builds a project's program, runs its terminal tests and keeps the report.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const WORKFLOW_FILE = '.github/workflows/stagelight.yml';

export interface Project {
  /** The names in the project's folder. */
  readonly files: readonly string[];
  readonly manifest: {
    readonly packageManager?: string;
    readonly scripts?: Readonly<Record<string, string>>;
    readonly devDependencies?: Readonly<Record<string, string>>;
  };
}

/** A step, as the lines of its YAML. */
type Step = readonly string[];

const run = (command: string): Step => [`run: ${command}`];
const uses = (action: string, ...inputs: string[]): Step => [
  `uses: ${action}`,
  ...(inputs.length > 0 ? ['with:', ...inputs.map((input) => `  ${input}`)] : []),
];

/** How a program is built, by the file that shows its language. GitHub's runner has Rust and make already. */
const BUILDS: Readonly<Record<string, readonly Step[]>> = {
  'Cargo.toml': [run('cargo build')],
  'go.mod': [uses('actions/setup-go@v5', 'go-version-file: go.mod'), run('go build -o . ./...')],
  'pyproject.toml': [uses('actions/setup-python@v5', "python-version: '3.x'"), run('pip install .')],
  Makefile: [run('make')],
};

export function readProject(): Project {
  const text = existsSync('package.json') ? new TextDecoder().decode(readFileSync('package.json')) : '{}';
  return { files: readdirSync('.'), manifest: JSON.parse(text) };
}

/** Returns the steps that install the project's packages, and the words that then run a script or a command. */
function packageManagerOf({ files, manifest }: Project): { install: Step[]; script: string; exec: string } {
  const isPinned = manifest.packageManager !== undefined;
  const corepack = run('npm install --global --force corepack');
  if (files.includes('pnpm-lock.yaml')) {
    const getPnpm = isPinned ? corepack : run('npm install --global pnpm');
    return { install: [getPnpm, run('pnpm install')], script: 'pnpm run', exec: 'pnpm exec' };
  }
  if (files.includes('yarn.lock'))
    return { install: [...(isPinned ? [corepack] : []), run('yarn install')], script: 'yarn run', exec: 'yarn' };
  return {
    install: [run(files.includes('package-lock.json') ? 'npm ci' : 'npm install')],
    script: 'npm run',
    exec: 'npx',
  };
}

export function workflowFor(project: Project, usesVitest: boolean): string {
  const { install, script, exec } = packageManagerOf(project);
  const [, byLanguage = []] = Object.entries(BUILDS).find(([file]) => project.files.includes(file)) ?? [];
  const build = project.manifest.scripts?.build ? [run(`${script} build`)] : byLanguage;
  const yaml = (steps: readonly Step[]): string =>
    steps.map((lines) => `      - ${lines.join('\n        ')}\n`).join('');
  const keepReport = uses(
    'actions/upload-artifact@v4',
    'name: stagelight-report',
    'path: stagelight-report',
    'retention-days: 30',
  );
  return `name: Terminal tests

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${[
  yaml([uses('actions/checkout@v4'), uses('actions/setup-node@v4', 'node-version: lts/*'), ...install]),
  yaml(build) || '      # If your program needs to be built, do that here.\n',
  yaml([
    run(`${exec} ${usesVitest ? 'vitest run' : 'stagelight test'}`),
    ['if: success() || failure()', ...keepReport],
  ]),
].join('')}`;
}

/** Returns a warning if the project gets Stagelight from a path that GitHub's runner will not have. */
export function whyNotInstallable({ manifest }: Project): string | undefined {
  const source = manifest.devDependencies?.stagelight ?? '';
  if (!/^(git\+file:|(file:|link:)?(\.\.|\/|[A-Z]:))/.test(source)) return undefined;
  return `The workflow cannot install Stagelight from ${source}, which is outside this project. Put its tarball in the project, install that, and commit it.`;
}
