import { formatRecording, parseRecording } from '#recording';
import { expect, test } from '../../support/index.ts';

const V2 = '{"version":2,"width":20,"height":5}\n[0.5,"o","a"]\n[1.5,"r","30x6"]\n';

test('asciicast v2 and v3 give the same events', () => {
  const v3 = '{"version":3,"term":{"cols":20,"rows":5}}\n# note\n[0.5,"o","a"]\n[1,"r","30x6"]\n[0,"x","0"]\n';
  expect(parseRecording(v3)).toEqual(parseRecording(V2));
  expect(parseRecording(V2).events).toEqual([
    { time: 500, type: 'output', text: 'a' },
    { time: 1500, type: 'resize', cols: 30, rows: 6 },
  ]);
});

test('CRLF, a BOM and a missing final newline change nothing', () => {
  expect(parseRecording(`\ufeff${V2.trimEnd().replaceAll('\n', '\r\n')}`)).toEqual(parseRecording(V2));
});

test('a recording survives being written', () => {
  expect(parseRecording(formatRecording(parseRecording(V2)))).toEqual(parseRecording(V2));
});

test('a bad recording is refused with its line', () => {
  expect(() => parseRecording('{"version":1}')).toThrow('versions 2 and 3');
  expect(() => parseRecording(`${V2}[2,"o"`)).toThrow('Line 4 is not JSON');
  expect(() => parseRecording(`${V2}[2,"r","99999x5"]`)).toThrow('Line 4 gives cols as 99999');
  expect(() => parseRecording('{"version":2,"stagelight":{"version":9}}')).toThrow('Upgrade Stagelight');
});

test("a header's theme is used, in both versions, and may follow a blank line", () => {
  const theme = { fg: '#111111', bg: '#EEEEEE', palette: ['#000001', ...Array(7).fill('#808080')].join(':') };
  for (const header of [
    { version: 2, width: 9, height: 2, theme },
    { version: 3, term: { cols: 9, rows: 2, theme } },
  ]) {
    expect(parseRecording(`\r\n${JSON.stringify(header)}\n[0,"o","x"]`)).toMatchObject({
      header: { theme: { foreground: '#111111', background: '#eeeeee', black: '#000001', brightBlack: '#000001' } },
      events: [{ text: 'x' }],
    });
  }
  expect(() => parseRecording(JSON.stringify({ version: 1, stdout: [] }, null, 2))).toThrow('has version 1');
});
