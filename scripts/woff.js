const HEADER = 44;
const ENTRY = 20;
const padded = (length) => (length + 3) & ~3;

/** Returns a copy of a WOFF font without the table that has the given tag. */
export function withoutTable(font, tag) {
  const entries = Array.from({ length: font.readUInt16BE(12) }, (_, index) =>
    Buffer.from(font.subarray(HEADER + index * ENTRY, HEADER + (index + 1) * ENTRY)),
  ).filter((entry) => entry.toString('latin1', 0, 4) !== tag);
  let end = HEADER + entries.length * ENTRY;
  let unpacked = 12 + entries.length * 16;
  const tables = entries.map((entry) => {
    const start = entry.readUInt32BE(4);
    const length = entry.readUInt32BE(8);
    entry.writeUInt32BE(end, 4);
    end += padded(length);
    unpacked += padded(entry.readUInt32BE(12));
    return Buffer.concat([font.subarray(start, start + length)], padded(length));
  });
  // The header's fields from byte 24 on locate the metadata. They are left as zeros, since the copy has none.
  const header = Buffer.concat([font.subarray(0, 24)], HEADER);
  header.writeUInt32BE(end, 8);
  header.writeUInt16BE(entries.length, 12);
  header.writeUInt32BE(unpacked, 16);
  return Buffer.concat([header, ...entries, ...tables]);
}
