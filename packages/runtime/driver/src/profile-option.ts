import { profileOf } from '#emulator';
import { PROFILE_NAMES, type ProfileName, type ProfileTraits, pickTraits, TRAIT_NAMES } from '#recording';
import { checkKeys, checkOneOf } from '#values';
import { checkEnvironment, type Environment } from './launch/environment.js';

/** A profile of your own: a named one, with some of its traits changed. */
export interface CustomProfile extends Partial<ProfileTraits> {
  /** The profile to start from. The default is the project's, or else `xterm`. */
  readonly base?: ProfileName;
  /** The variables that this terminal sets or removes, on top of those of its base. */
  readonly env?: Environment;
}

/** A kind of terminal: the name of a profile, or a profile of your own. */
export type ProfileOption = ProfileName | CustomProfile;

export interface ResolvedProfile {
  readonly profile: ProfileName;
  /** All of the traits, so that a recording does not depend on what a later release means by the name. */
  readonly traits: Partial<ProfileTraits>;
  readonly profileEnv: Environment;
}

export function resolveProfile(option: ProfileOption = 'xterm'): ResolvedProfile {
  const custom = typeof option === 'object' ? option : { base: checkOneOf('profile', option, PROFILE_NAMES) };
  checkKeys('profile', custom, ['base', 'env', ...TRAIT_NAMES]);
  const name = checkOneOf('profile.base', custom.base ?? 'xterm', PROFILE_NAMES);
  const profile = profileOf({ profile: name, traits: pickTraits(custom) });
  return {
    profile: name,
    traits: pickTraits(profile),
    profileEnv: { ...profile.env, ...checkEnvironment(custom.env ?? {}) },
  };
}

/** Returns the profile that several settings give. A later one wins, but one with no `base` changes the one before it. */
export function layerProfiles(...options: readonly (ProfileOption | undefined)[]): ProfileOption {
  return options.reduce<ProfileOption>((below, above) => {
    if (typeof above !== 'object' || above === null || Array.isArray(above) || above.base) return above ?? below;
    const under = typeof below === 'string' ? { base: below } : below;
    return { ...under, ...above, env: { ...under.env, ...above.env } };
  }, 'xterm');
}
