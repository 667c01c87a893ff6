/**
 * The arms of a box-drawing character: the weight of the line from the cell's centre to each side. 0 is none, 1 light,
 * 2 heavy and 3 double.
 */
export type Arms = Readonly<Record<'left' | 'up' | 'right' | 'down', number>>;

export const HEAVY = 2;
export const DOUBLE = 3;

// The arms of U+2500 to U+257F, sixteen characters to a line. The four digits are left, up, right and down.
const TABLE = `
1010 2020 0101 0202 1010 2020 0101 0202 1010 2020 0101 0202 0011 0021 0012 0022
1001 2001 1002 2002 0110 0120 0210 0220 1100 2100 1200 2200 0111 0121 0211 0112
0212 0221 0122 0222 1101 2101 1201 1102 1202 2201 2102 2202 1011 2011 1021 2021
1012 2012 1022 2022 1110 2110 1120 2120 1210 2210 1220 2220 1111 2111 1121 2121
1211 1112 1212 2211 1221 2112 1122 2221 2122 2212 1222 2222 1010 2020 0101 0202
3030 0303 0031 0013 0033 3001 1003 3003 0130 0310 0330 3100 1300 3300 0131 0313
0333 3101 1303 3303 3031 1013 3033 3130 1310 3330 3131 1313 3333 0011 1001 1100
0110 0000 0000 0000 1000 0100 0010 0001 2000 0200 0020 0002 1020 0102 2010 0201`
  .trim()
  .split(/\s/)
  .map((digits): Arms => {
    const [left = 0, up = 0, right = 0, down = 0] = [...digits].map(Number);
    return { left, up, right, down };
  });

export function armsOf(glyph: string): Arms | undefined {
  return glyph.length === 1 ? TABLE[glyph.charCodeAt(0) - 0x2500] : undefined;
}
