/** Cuts a text into at most `count` pieces of about equal length. No character is cut in two. */
function cutInto(text: string, count: number): string[] {
  if (count === 1) return [text];
  const characters = [...text];
  const pieces = Math.max(1, Math.min(count, characters.length));
  const edge = (index: number): number => Math.round((index * characters.length) / pieces);
  return Array.from({ length: pieces }, (_, index) => characters.slice(edge(index), edge(index + 1)).join(''));
}

/** Returns the reads in which a paste arrives. The brackets go with the first piece and the last. */
export function encodePaste(text: string, isBracketed: boolean, chunks: number): string[] {
  const pieces = cutInto(text.replace(/\r?\n/g, '\r'), chunks);
  if (!isBracketed) return pieces;
  return pieces.map(
    (piece, index) => `${index === 0 ? '\x1b[200~' : ''}${piece}${index === pieces.length - 1 ? '\x1b[201~' : ''}`,
  );
}
