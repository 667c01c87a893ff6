import { relative } from 'node:path';
import {
  type Assertable,
  type Assertions,
  checkSnapshotDefaults,
  conventionalPath,
  judge,
  MATCHER_NAMES,
  type MatcherName,
  type SnapshotDefaults,
  type SnapshotHost,
} from '#assertions';
import { errorWithDetails } from '#driver';
import { makeScratchFolder, removeFolder } from '#sandbox';
import { checkDuration, checkKeys, checkSwitch } from '#values';
import { assertionHost } from './assertion-host.js';
import { CallSite } from './call-site.js';

/** The defaults of the driver's `expect`. */
export interface ExpectOptions {
  /** How long a matcher waits, in milliseconds. 5,000 by default. */
  readonly timeout?: number;
  /** The defaults of every snapshot. */
  readonly snapshotOptions?: SnapshotDefaults;
  /** Write missing baselines and replace those that differ. By default, if `STAGELIGHT_UPDATE` is `1`. */
  readonly update?: boolean;
}

/** The matchers for any runner, or for none. A failure rejects. */
export interface StandaloneExpect {
  <Receiver extends Assertable>(actual: Receiver, message?: string): Assertions<Receiver>;
  /** Gives another `expect`, with these defaults. */
  configure(options: ExpectOptions): StandaloneExpect;
}

function snapshotHost(site: CallSite, update = process.env.STAGELIGHT_UPDATE === '1'): SnapshotHost {
  const root = process.cwd();
  const { file = '', line = 0 } = site.location() ?? {};
  const spec = relative(root, file);
  if (!file || spec.startsWith('..'))
    throw new Error(
      `Baselines are kept by the path of the calling file, which has to be inside ${root}. Run from its project.`,
    );
  return {
    projectFolder: root,
    updateMode: update ? 'changed' : 'default',
    updateCommand: 'STAGELIGHT_UPDATE=1',
    ignoresSnapshots: false,
    titlePath: [`${spec}:${line}`],
    attempt: '',
    outputFolder: scratch(),
    nextNumber() {
      throw new TypeError(
        "Without a runner there is no title to name a snapshot by. Give it a name, such as 'menu.txt'.",
      );
    },
    pathOf: (segments) => conventionalPath(root, spec, '', segments),
    attach() {},
    extendTimeout() {},
  };
}

let scratchFolder: string | undefined;

function scratch(): string {
  if (!scratchFolder) {
    const folder = makeScratchFolder();
    process.on('exit', () => removeFolder(folder));
    scratchFolder = folder;
  }
  return scratchFolder;
}

function createExpect(options: ExpectOptions): StandaloneExpect {
  const { timeout = 5000, snapshotOptions = {}, update } = options;
  const matchersFor = (actual: unknown, isNot: boolean, label: string | undefined): object => {
    const match = async (name: MatcherName, args: unknown[]): Promise<void> => {
      const site = new CallSite();
      try {
        const { met, message, details } = await judge(name, actual, args, (subject) => ({
          ...assertionHost(subject, {
            isNot,
            timeout,
            site,
            calls: undefined,
            snapshots: () => snapshotHost(site, update),
          }),
          snapshotDefaults: snapshotOptions,
        }));
        if (!met) throw errorWithDetails(label ? `${label}\n\n${message}` : message, details);
      } catch (error) {
        throw site.blame(error);
      }
    };
    return Object.fromEntries(MATCHER_NAMES.map((name) => [name, (...args: unknown[]) => match(name, args)]));
  };
  const expect = <Receiver>(actual: Receiver, label?: string): Assertions<Receiver> =>
    ({ ...matchersFor(actual, false, label), not: matchersFor(actual, true, label) }) as Assertions<Receiver>;
  const configure = (more: ExpectOptions): StandaloneExpect => {
    checkKeys('expect.configure', more, ['timeout', 'snapshotOptions', 'update']);
    checkDuration('timeout', more.timeout ?? 0);
    checkSwitch('update', more.update);
    checkSnapshotDefaults(more.snapshotOptions ?? {});
    return createExpect({ ...options, ...more });
  };
  return Object.assign(expect, { configure });
}

/** The waiting matchers, for `node:test`, other runners and scripts. */
export const expect: StandaloneExpect = createExpect({});
