import { masks } from 'stagelight';
import { globalRegExp } from '#screen';
import { expect, test } from '../../support/index.ts';

/** Sample texts for each mask. The part that the mask should hide stands between « and ». */
const SAMPLES = {
  duration: [
    [
      'in «5ms»',
      '«1.5 s».',
      '(«2m 3s»)',
      '«1h2m3s»',
      '«12 µs»',
      '«3 seconds»',
      'wait...«4s»',
      '耗时«5ms»后',
      '«5ms»/op',
    ],
    [
      '3 más',
      "2 s'mores",
      '3 m/s',
      '3 h.txt',
      'v1.2.3s',
      '5 stars',
      '12 MB',
      'k8s',
      'ab12s',
      '\x1b[31m ',
      '\x1b[1;32m ',
      '5 hosts',
    ],
  ],
  timestamp: [
    [
      '«2024-01-15»',
      '«2024-01-15T10:30:00.123Z»',
      '«2024-01-15 10:30+02:00»',
      '«2024-01-15 10:00»-10:30',
      '«2024-01-15T10:00-05:00»',
      '[«9:05:07 PM»]',
      'log-«2024-12-31».txt',
    ],
    ['«36:10:05»', '10/Oct/2000:«13:55:36»', 'app.log:«10:30:00»: up', '«23:59:60»', '«10:30:00,5»'],
    ['99:88:77:66:55:44', '00:11:22:33:44:55', 'ab:cd:ef:10:20:30', '10:20:30:ab:cd:ef', '2001:db8:10:20:30::1'],
    ['fe80::10:20:30', 'inv 1999-99-9934', '2024-01-1534', '2024-13-01', '12024-01-15', '10:75:00', '1:22:333'],
  ],
  uuid: [
    ['id=«123e4567-e89b-12d3-a456-426614174000»,', '«123E4567-E89B-12D3-A456-426614174000».json'],
    [
      '123e4567-e89b-12d3-a456-4266141740001',
      '0123e4567-e89b-12d3-a456-426614174000',
      '123g4567-e89b-12d3-a456-426614174000',
    ],
  ],
  spinner: [
    ['«⠋» build', '«⢀⡀»', '«◐»', '«🌑»'],
    ['⣀⣠⣤⣴⣶⣾⣿', '✔ done', '● on', '- | /'],
  ],
  ctrlC: [
    ['«^C»', 'working«^C»Aborted'],
    ['^c', '^D', 'Ctrl+C'],
  ],
};

for (const [name, samples] of Object.entries(SAMPLES)) {
  test(`masks.${name} hides its kind, and no near miss`, () => {
    const regExp = globalRegExp(masks[name].match ?? masks[name]);
    const marked = samples.flat();
    expect(marked.map((text) => text.replace(/[«»]/g, '').replace(regExp, '«$&»'))).toEqual(marked);
  });
}
