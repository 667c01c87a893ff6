import { formatRecording } from '#recording';
import type { Playback } from './playback.js';

/** The longest name for a download. In UTF-8, this many characters still fit the 255 bytes of a file name. */
const MAX_CHARACTERS = 60;

export function castFileName(title: string): string {
  const words = [...title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, MAX_CHARACTERS).join('');
  return words.replace(/^-|-$/g, '') || 'recording';
}

export function downloadCast({ recording }: Playback, name: string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(
    new Blob([formatRecording(recording, { standard: true })], { type: 'application/x-asciicast' }),
  );
  anchor.download = `${name}.cast`;
  anchor.click();
}
