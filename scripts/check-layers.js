// Makes sure that a package imports only from its own group and the groups before it.
// `tsc` holds each package to the references in its tsconfig.json, and refuses cycles. This holds those to the layout.
import { posix } from 'node:path';
import { listPackages } from './paths.js';

const GROUPS = ['core', 'runtime', 'testing', 'report', 'tools', 'frontends'];

/** Returns what is wrong with one package. `folder` is like `core/screen`, and `tsconfig` is its parsed file. */
export function layerFaults(folder, { references = [], compilerOptions }) {
  const [group] = folder.split('/');
  if (!GROUPS.includes(group)) return [`packages/${folder} is in none of the groups ${GROUPS.join(', ')}.`];
  const runsInBrowser = group === 'core' || folder === 'report/viewer';
  const allowed = runsInBrowser ? ['core'] : GROUPS.slice(0, GROUPS.indexOf(group) + 1);
  const faults = references
    .map(({ path }) => posix.join(folder, path))
    .filter((imported) => !allowed.includes(imported.split('/')[0]))
    .map(
      (imported) => `packages/${folder} imports packages/${imported}, but may import only from ${allowed.join(', ')}.`,
    );
  if (runsInBrowser && compilerOptions.types?.includes('node'))
    faults.push(`packages/${folder} uses Node's types, but the report's page has to run it.`);
  return faults;
}

export function checkLayers() {
  const faults = listPackages().flatMap(({ name, tsconfig }) => layerFaults(name, tsconfig));
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
