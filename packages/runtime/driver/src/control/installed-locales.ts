import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { binaryOf, isNode } from '#platform/executables';
import { posixLocale, type RepeatableOptions } from '../launch/repeatable.js';
import type { ResolvedLaunch } from '../process/supervisor.js';

/** `locale -a` spells "UTF-8" as "utf8" on Linux. */
const comparable = (name: string): string => name.toLowerCase().replace('-', '');

let installed: string[] | undefined;

/**
 * Node has its own locales and time zones. Other programs need the machine's, and without them quietly use ASCII or
 * UTC. Returns a warning for each that this program would miss.
 */
export function missingFromMachine({ locale, timezoneId }: RepeatableOptions, { file, env }: ResolvedLaunch): string[] {
  if (!locale && (timezoneId ?? 'UTC') === 'UTC') return [];
  if (process.platform === 'win32' || isNode(binaryOf(file, env.PATH ?? ''))) return [];
  const warnings: string[] = [];
  if (locale && env.LANG === posixLocale(locale) && !env.LOCPATH) {
    installed ??= (spawnSync('locale', ['-a'], { encoding: 'utf8' }).stdout ?? '').split('\n').map(comparable);
    if (!installed.includes(comparable(env.LANG)))
      warnings.push(
        `The locale ${env.LANG} is not installed, so only Node programs follow it. Add it with locale-gen.`,
      );
  }
  if (timezoneId && timezoneId !== 'UTC' && !existsSync(join(env.TZDIR ?? '/usr/share/zoneinfo', timezoneId)))
    warnings.push(`The time zone ${timezoneId} is not installed, so only Node programs follow it. Install tzdata.`);
  return warnings;
}
