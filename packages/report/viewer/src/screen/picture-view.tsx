import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture, SentImage } from '#screen';
import { pixelsOf } from '#screen';
import { CELL } from './row-view.js';

function decode(image: SentImage): Promise<ImageBitmap> {
  const pixels = pixelsOf(image);
  return createImageBitmap(
    pixels ? new ImageData(new Uint8ClampedArray(pixels), image.width) : new Blob([new Uint8Array(image.bytes)]),
  );
}

export function PictureView({
  picture: { image, crop, box, spans, layer },
  padding,
}: {
  picture: Picture;
  padding: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let wanted = true;
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, crop.width, crop.height);
    decode(image).then(
      (bitmap) => wanted && context?.drawImage(bitmap, -crop.x, -crop.y),
      // An image that cannot be decoded stays blank, as it would in a terminal.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [image, crop]);
  const outline = spans.map(({ row, start, end }) => {
    const width = (end - start) * CELL.width;
    return `M${(start - box.col) * CELL.width} ${(row - box.row) * CELL.height}h${width}v${CELL.height}h${-width}z`;
  });
  return (
    <canvas
      ref={canvas}
      class={layer < 0 ? 'under' : 'over'}
      role="img"
      aria-label={`${image.protocol} image, ${image.width}×${image.height}`}
      width={crop.width}
      height={crop.height}
      style={{
        left: `${padding + box.col * CELL.width}px`,
        top: `${padding + box.row * CELL.height}px`,
        width: `${box.cols * CELL.width}px`,
        height: `${box.rows * CELL.height}px`,
        clipPath: `path("${outline.join('')}")`,
      }}
    />
  );
}
