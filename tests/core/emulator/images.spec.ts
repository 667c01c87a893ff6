// In this file, `^` stands for ESC and `|` for the string terminator.
import { deflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { drawGrid, resolveRenderSettings } from '#renderer';
import { listImages, maskedGrid, pixelsOf, rectangle, sixelImage } from '#screen';
import { base64, iterm, kitty, pixels, played, sixel } from '../../support/emulators.ts';
import { expect, test } from '../../support/index.ts';

function redFile(type) {
  const canvas = createCanvas(8, 8);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 8, 8);
  return canvas.toBuffer(`image/${type}`);
}

/** Returns a letter for each cell: `R` or `G` if its middle is red or green. */
function colorsOf(grid) {
  const { data, width } = drawGrid({ ...grid, cursor: null }, resolveRenderSettings({ padding: 0 }));
  const letter = (row, col) => {
    const [red, green, blue] = data.subarray(((row * 20 + 18) * width + col * 9 + 4) * 4);
    return blue > 10 ? '.' : red > 240 ? 'R' : green > 240 ? 'G' : '?';
  };
  const rows = grid.lines.map((_, row) => Array.from({ length: grid.cols }, (_, col) => letter(row, col)).join(''));
  return rows
    .map((row) => row.replace(/\.+$/, ''))
    .join('/')
    .replace(/\/+$/, '');
}

const drawn = (output) => colorsOf(played(output).screen());
const GREEN = [0, 255, 0];

for (const [protocol, image, cursor] of [
  ['sixel', () => sixel(), { row: 1, col: 1 }],
  ['iterm2', () => iterm(redFile('png')), { row: 1, col: 3 }],
  ['kitty', () => kitty(), { row: 1, col: 3 }],
]) {
  test(`${protocol}: it takes its cells, however it is split`, () => {
    for (const reads of [`a${image()}`, [...`a${image()}`]]) {
      const screen = played(reads).screen();
      expect([colorsOf(screen), screen.text()]).toEqual(['.RR/.RR', 'a']);
      expect(screen.cursor).toMatchObject(cursor);
      expect(listImages(screen.pictures)).toMatchObject([{ protocol, row: 0, col: 1, rows: 2, cols: 2 }]);
    }
  });

  test(`${protocol}: it scrolls, stays on its screen and goes with a clear`, () => {
    const AFTER = {
      '\n\n\n': 'RR',
      '\n\n\n\n': '',
      '^[T': '/RR/RR',
      '^[?1049h': '',
      '^[?1049h^[?1049l': 'RR/RR',
      '^[2J': '',
      '^c': '',
    };
    expect(Object.keys(AFTER).map((output) => drawn(image() + output))).toEqual(Object.values(AFTER));
    expect(drawn(`^[4H${image()}`)).toBe('//RR/RR');
    expect(drawn(`^[10G${image()}`)).toBe('.........R/.........R');
  });

  test(`${protocol}: text and erasures ${protocol === 'kitty' ? 'leave it be' : 'take pieces out of it'}`, () => {
    const results = ['^[Hx', '^[2H^[K', '^[H^[@'].map((output) => drawn(image() + output));
    expect(results).toEqual(protocol === 'kitty' ? ['RR/RR', 'RR/RR', 'RR/RR'] : ['.R/RR', 'RR', '.RR/RR']);
  });

  test(`${protocol}: another profile says that it drew none`, () => {
    const emulator = played(image(), { profile: 'xterm' });
    expect([emulator.screen().pictures, emulator.cursor.row]).toEqual([undefined, 0]);
    expect(emulator.undrawnImage).toContain("the 'xterm' profile draws none");
  });
}

test('sixel: both kinds of colour, transparency, and mode 80', () => {
  const image = sixelImage(Buffer.from('#1;2;100;0;0@#2;1;240;50;100!2A$#0?'));
  expect([...new Uint32Array(pixelsOf(image).buffer)]).toEqual([0xff0000ff, 0, 0, 0, 0xff00ff00, 0xff00ff00]);
  expect(drawn(`^[3;3H^[?80h${sixel()}`)).toBe('RR/RR');
});

test('iTerm2: sizes, parts and formats', () => {
  const png = redFile('png');
  expect(drawn(iterm(png, 'width=40px'))).toBe('RRRR/RRRR');
  expect(drawn(iterm(png, 'width=100%;height=1'))).toBe('RR');
  expect(drawn(iterm(redFile('jpeg')))).toBe('RR/RR');
  const start = base64(png).slice(0, 8);
  const rest = base64(png).slice(8);
  expect(
    drawn(`^]1337;MultipartFile=inline=1;height=1|^]1337;FilePart=${start}|^]1337;FilePart=${rest}|^]1337;FileEnd|`),
  ).toBe('RR');
  expect(drawn(`^]1337;File=name=eA==:${base64(png)}|`)).toBe('');
});

test('kitty: pieces, compression, placements and layers', () => {
  const packed = base64(deflateSync(pixels(GREEN)));
  const stored = `^_Gi=7,f=24,s=18,v=40,o=z,m=1;${packed.slice(0, 8)}|^_Gm=0;${packed.slice(8)}|`;
  expect(played(`${stored}^_Ga=p,i=7,p=2|^_Ga=p,i=8|^_Ga=p,i=7,q=1|`).replies).toEqual([
    '^_Gi=7;OK|',
    '^_Gi=7,p=2;OK|',
    '^_Gi=8;ENOENT:there is no such image|',
  ]);
  expect(drawn(`${stored}^_Ga=p,i=7,p=1|^[3;5H^_Ga=p,i=7,p=1,c=3,r=1|`)).toBe('//....GGG');
  expect(drawn(`${stored}^_Ga=p,i=7,w=9,h=20,z=1,C=1|${kitty()}`)).toBe('GR/RR');
  expect(drawn(`^_Ga=T,f=100,r=1;${base64(redFile('png'))}|`)).toBe('RR');
  expect(played(`^_GI=5,f=24,s=1,v=1;AAAA|`).replies).toEqual(['^_Gi=1,I=5;OK|']);
});

test('kitty: deleting', () => {
  const two = `${kitty(',i=1')}^[1;5H${kitty(',i=2,z=3', GREEN)}`;
  const LEFT = {
    '': '',
    ',d=i,i=1': '....GG/....GG',
    ',d=p,x=5,y=2': 'RR/RR',
    ',d=z,z=3': 'RR/RR',
    ',d=y,y=4': 'RR..GG/RR..GG',
  };
  expect(Object.keys(LEFT).map((keys) => drawn(`${two}^_Ga=d${keys}|`))).toEqual(Object.values(LEFT));
  const again = (what) => played(`${two}^_Ga=d,d=${what},i=1|^_Ga=p,i=1|`).replies.at(-1);
  expect([again('i'), again('I')]).toEqual(['^_Gi=1;OK|', '^_Gi=1;ENOENT:there is no such image|']);
});

test('an image past a limit, or damaged, is not drawn, and that is told', () => {
  for (const [output, why] of [
    ['^Pq"1;1;6000;6000|', '6000×6000, over'],
    ['^Pq!999999999~|', 'over 10000 a side'],
    ['^_Ga=T,s=9000,v=9000,o=z;AAAA|', 'over 33554432 bytes'],
    ['^_Ga=T,s=9,v=9;AAAA|', 'its size takes 324'],
    ['^_Ga=T,s=1,v=1,o=z;AAAA|', 'damaged'],
    [`^_Ga=T,f=100,t=f;${base64('/etc/passwd')}|`, 'in the workspace or the temporary folder'],
    [iterm('%PDF'), 'no PNG, JPEG'],
    [iterm('\x89PN'), 'no PNG, JPEG'],
  ]) {
    const emulator = played(`${output}ok`);
    expect([emulator.screen().text(), emulator.undrawnImage]).toEqual(['ok', expect.stringContaining(why)]);
  }
});

test('a part of the screen has its part of a picture, and a mask hides one', () => {
  const screen = played(`a${sixel()}`).screen();
  const area = (row, col, rows, cols) => rectangle({ row, col, rows, cols });
  expect(colorsOf(maskedGrid(screen, area(1, 2, 2, 3), []))).toBe('R');
  expect(maskedGrid(screen, area(0, 0, 4, 10), [{ area: area(0, 1, 2, 2) }]).pictures).toBeUndefined();
});

test('no command makes the emulator or the renderer throw', () => {
  const value = fc.constantFrom('0', '1', '3', '40', '-1', '4294967295', 'z', 'T', 'p', 'd', 'A', 'f');
  const keys = fc.array(fc.tuple(fc.constantFrom(...'aadfsvtoSOiIpxywhXYcrzCmq'), value), { maxLength: 5 });
  const command = keys.map((pairs) => kitty(pairs.map((pair) => `,${pair.join('=')}`).join('')));
  const other = fc.constantFrom(sixel(), '\n\n\n', '^[2;3r', '^[S', '^[?1049h', '^[L', '^[9G', '日');
  const property = fc.property(fc.array(fc.oneof(command, other), { maxLength: 8 }), (reads) => {
    const emulator = played(reads);
    emulator.apply({ type: 'resize', cols: 4, rows: 3 });
    expect(colorsOf(emulator.screen()).split('/').length).toBeLessThan(4);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
