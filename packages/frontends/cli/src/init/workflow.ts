// Writes a GitHub workflow that builds a project's program, runs its terminal tests and keeps the report.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix, relative, resolve, sep } from 'node:path';

export interface Project {
  /** The project's folder within its repository, with forward slashes. It is empty for the repository's root. */
  readonly folder?: string;
  /** The names in the project's folder, and those of the lockfiles at the repository's root. */
  readonly files: readonly string[];
  readonly manifest: {
    readonly packageManager?: string | undefined;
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
  'go.mod': [uses('actions/setup-go@v5', 'go-version: stable'), run('go build -o . ./...')],
  'pyproject.toml': [uses('actions/setup-python@v5', "python-version: '3.x'"), run('pip install .')],
  Makefile: [run('make')],
};

/** Returns the root of the Git repository around the working folder, or that folder itself if there is none. */
function repositoryRoot(): string {
  for (let folder = resolve('.'); folder !== dirname(folder); folder = dirname(folder))
    if (existsSync(join(folder, '.git'))) return folder;
  return resolve('.');
}

/** GitHub reads workflows only at the root of a repository. */
export const workflowFile = (): string => relative('.', join(repositoryRoot(), '.github/workflows/stagelight.yml'));

function readManifest(folder: string): Project['manifest'] {
  const file = join(folder, 'package.json');
  return existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
}

export function readProject(): Project {
  const root = repositoryRoot();
  const lockfiles = readdirSync(root).filter((name) => ['pnpm-lock.yaml', 'yarn.lock'].includes(name));
  return {
    folder: relative(root, '.').replaceAll(sep, posix.sep),
    files: [...readdirSync('.'), ...lockfiles],
    manifest: { packageManager: readManifest(root).packageManager, ...readManifest('.') },
  };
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
  const { folder } = project;
  const inFolder = folder ? `    defaults:\n      run:\n        working-directory: ${JSON.stringify(folder)}\n` : '';
  const { install, script, exec } = packageManagerOf(project);
  const [, byLanguage = []] = Object.entries(BUILDS).find(([file]) => project.files.includes(file)) ?? [];
  const build = project.manifest.scripts?.build ? [run(`${script} build`)] : byLanguage;
  const yaml = (steps: readonly Step[]): string =>
    steps.map((lines) => `      - ${lines.join('\n        ')}\n`).join('');
  const keepReport = uses(
    'actions/upload-artifact@v4',
    'name: stagelight-report',
    `path: ${folder ? JSON.stringify(`${folder}/stagelight-report`) : 'stagelight-report'}`,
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
${inFolder}    steps:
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
export function whyNotInstallable({ manifest, folder = '' }: Project): string | undefined {
  const source = manifest.devDependencies?.stagelight ?? '';
  const path = posix.join(folder, source.replace(/^(file|link):/, ''));
  if (!/^(git\+file:|(file:|link:)?(\/|[A-Z]:))/.test(source) && !path.startsWith('..')) return undefined;
  return `The workflow cannot install Stagelight from ${source}, which is outside this project. Put its tarball in the project, install that, and commit it.`;
}
