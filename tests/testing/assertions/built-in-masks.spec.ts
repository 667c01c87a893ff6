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
  dateTime: [
    [
      '«02:39»',
      '«12/29/2026»',
      '«Tue Dec 29»',
      '«Tue Dec 29 17:04:48 UTC 2026»',
      '«Tue, 29 Dec 2026 17:04:48 GMT»',
      '«Dec  9 09:05»',
      '«Wed Dec 30 05:49:51 WIB 2026»',
    ],
    [
      '[«9:05:07\u202fAM»]',
      '«12/29/2026, 5:04:48 PM»',
      'at «5:04 pm».',
      '«29.12.2026»',
      '«2026/12/29»',
      '«December 29, 2026»',
    ],
    ['«2024-01-15T10:30:00.123Z»', '«Tuesday, December 29, 2026 at 5:04 PM»'],
    [
      'a.ts:12:34',
      '10.0.0.1:22',
      '8080:80',
      '16:9',
      '1.2.2026.4',
      'src/1/2/30/x',
      '3/4',
      'May I',
      'Decode 12',
      'ab:cd:10:20',
      '1:23',
    ],
  ],
  elapsed: [
    ['in «5ms»', '«2m 3s»', '«1h2m»', '«5m» ago', 'took «5m»', '«3 min»', '«1.5 s».'],
    ['cpu: 100m', '250m', 'height 3 m', '12 MB', 'k8s'],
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
