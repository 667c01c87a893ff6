import { type AnimationFrame, drawFrame } from './animation-frame.js';
import type { Image } from './bitmap.js';
import { canvas } from './libraries.js';
import type { RenderSettings } from './options.js';
import { type Chunk, encodePng, readChunks, uint32Bytes, writeChunks } from './png.js';

/** The longest duration of a frame that both APNG and GIF can store, in milliseconds. */
const MAX_DURATION = 65_535;

/** Draws one frame at a time, and yields only the strip of pixel rows that differs from the previous frame. */
function* changedStrips(
  frames: readonly AnimationFrame[],
  settings: RenderSettings,
): Generator<{ strip: Image; top: number; duration: number }> {
  let previous: Image | undefined;
  for (const frame of frames) {
    const image = drawFrame(frame, settings);
    const stride = image.width * 4;
    const same = (y: number): boolean =>
      previous?.data.compare(image.data, y * stride, (y + 1) * stride, y * stride, (y + 1) * stride) === 0;
    let top = 0;
    let bottom = image.height;
    while (top < bottom - 1 && same(top)) top++;
    while (top < bottom - 1 && same(bottom - 1)) bottom--;
    const strip = {
      width: image.width,
      height: bottom - top,
      data: image.data.subarray(top * stride, bottom * stride),
    };
    yield { strip, top, duration: Math.min(Math.round(frame.duration), MAX_DURATION) };
    previous = image;
  }
}

export function encodeApng(frames: readonly AnimationFrame[], settings: RenderSettings): Buffer {
  const chunks: Chunk[] = [];
  let sequence = 0;
  for (const { strip, top, duration } of changedStrips(frames, settings)) {
    const still = readChunks(encodePng(strip));
    const data = Buffer.concat(still.filter(({ type }) => type === 'IDAT').map((chunk) => chunk.data));
    const first = sequence === 0;
    if (first) chunks.push(...still.slice(0, 1), { type: 'acTL', data: uint32Bytes(frames.length, 0) });
    const control = uint32Bytes(sequence++, strip.width, strip.height, 0, top, duration * 0x10000 + 1000);
    chunks.push({ type: 'fcTL', data: Buffer.concat([control, Buffer.of(0, 0)]) });
    chunks.push(
      first ? { type: 'IDAT', data } : { type: 'fdAT', data: Buffer.concat([uint32Bytes(sequence++), data]) },
    );
  }
  return writeChunks([...chunks, { type: 'IEND', data: Buffer.of() }]);
}

export function encodeGif(frames: readonly AnimationFrame[], settings: RenderSettings): Buffer {
  const { GifEncoder, GifDisposal } = canvas();
  let encoder: InstanceType<typeof GifEncoder> | undefined;
  for (const { strip, top, duration } of changedStrips(frames, settings)) {
    encoder ??= new GifEncoder(strip.width, strip.height, { repeat: 0 });
    encoder.addFrame(strip.data, strip.width, strip.height, { delay: duration, top, disposal: GifDisposal.Keep });
  }
  return encoder?.finish() ?? Buffer.of();
}
