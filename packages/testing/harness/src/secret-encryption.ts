// Only attachments reach a reporter, and blob reports keep them. So a test's secrets travel encrypted, with a key that
// is in the environment of the run and in no file.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';

export const KEY_VARIABLE = 'STAGELIGHT_SECRETS_KEY';
const MIN_KEY_LENGTH = 32;
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function readKey(): Buffer | undefined {
  const text = process.env[KEY_VARIABLE];
  if (!text) return undefined;
  if (text.length >= MIN_KEY_LENGTH) return createHash('sha256').update(text).digest();
  throw new Error(
    `${KEY_VARIABLE} has ${text.length} characters, and could be guessed. Give it at least ${MIN_KEY_LENGTH} random ones.`,
  );
}

/**
 * Puts a random key into the environment if there is none. Call it before the workers start, so that they inherit the
 * key.
 */
export function ensureKey(): void {
  if (!readKey()) process.env[KEY_VARIABLE] = randomBytes(MIN_KEY_LENGTH).toString('hex');
}

/** Encrypts secrets. Returns `undefined` if the run has no key. */
export function seal(values: readonly string[]): string | undefined {
  const key = readKey();
  if (!key) return undefined;
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const body = Buffer.concat([cipher.update(JSON.stringify(values)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
}

/** Decrypts secrets. Returns `undefined` if this run has no key, or if they were encrypted with another. */
export function unseal(sealed: string): string[] | undefined {
  const key = readKey();
  if (!key) return undefined;
  const bytes = Buffer.from(sealed, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return JSON.parse(
      Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString(),
    );
  } catch {
    return undefined;
  }
}
