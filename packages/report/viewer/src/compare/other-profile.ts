import { differingTraits, type Profile, profileOf } from '#emulator';
import type { TestSummary } from '#recording';
import { show } from '#values';
import type { Difference } from './differences.js';

const list = (names: readonly string[]): string => names.join(', ') || 'none';

/** What else two named profiles can differ in, apart from their traits. */
const BEYOND_TRAITS: Readonly<Record<string, (profile: Profile) => string>> = {
  base: ({ name }) => show(name),
  environment: ({ env }) => list(Object.entries(env).map(([name, value]) => `${name}=${value}`)),
};

/** Lists the traits in which two profiles differ, and then their other differences. */
export function profileDifferences(failing: Profile, passing: Profile): Difference[] {
  const traits = differingTraits(failing, passing).map(
    (what): Difference => ({ what, values: [show(failing[what]), show(passing[what])] }),
  );
  const others = Object.entries(BEYOND_TRAITS).map(
    ([what, read]): Difference => ({ what, values: [read(failing), read(passing)] }),
  );
  return [...traits, ...others.filter(({ values: [one, other] }) => one !== other)];
}

/**
 * Finds the run of a failed test that passed under another profile. Of several, it takes the one whose profile is the
 * most alike, since that leaves the fewest suspects.
 */
export function passedUnderOtherProfile(test: TestSummary, all: readonly TestSummary[]): TestSummary | undefined {
  if (test.outcome !== 'failed' || !test.profile) return undefined;
  const own = profileOf(test.profile);
  const candidates = all.flatMap((other) => {
    const isSameTest = other.file === test.file && other.title === test.title;
    if (!isSameTest || other.outcome !== 'passed' || !other.profile) return [];
    const distance = profileDifferences(own, profileOf(other.profile)).length;
    return distance > 0 ? [{ other, distance }] : [];
  });
  return candidates.sort((a, b) => a.distance - b.distance)[0]?.other;
}
