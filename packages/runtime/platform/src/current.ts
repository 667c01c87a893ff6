import type { Platform } from './platform.js';
import { unixPlatform } from './unix/platform.js';
import { windowsPlatform } from './windows/platform.js';

export const platform: Platform = process.platform === 'win32' ? windowsPlatform : unixPlatform;
