/** Shows output on one line, with `^` for `ESC[`. */
export const readable = (output) => JSON.stringify(output).replaceAll('\\u001b[', '^');

function* smallerThan(pieces) {
  for (let index = pieces.length - 1; index >= 0; index--) yield pieces.toSpliced(index, 1);
  for (const [index, piece] of pieces.entries()) {
    // A piece loses one word or one line at a time.
    const parts = typeof piece === 'string' ? piece.split(/(?<=\n)|(?= [^ \b])/) : [];
    for (let at = 0; parts.length > 1 && at < parts.length; at++)
      yield pieces.with(index, parts.toSpliced(at, 1).join(''));
  }
}

/** Drops parts of a case for as long as `stillDiffers` holds. */
export async function shrink(pieces, stillDiffers) {
  for (const fewer of smallerThan(pieces)) if (await stillDiffers(fewer)) return shrink(fewer, stillDiffers);
  return pieces;
}
