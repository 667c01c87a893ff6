// In this file, `^` stands for ESC and `|` for the string terminator.
import { unansweredQueries } from '../../../dist/driver/state/unanswered.js';
import { escapes, played } from '../../support/emulators.ts';
import { expect, test } from '../../support/index.ts';

test('a question without an answer is named', () => {
  const asked = (output, profile) => {
    const replies = played(output, { profile }).replies.map((text) => ({ type: 'reply', text: escapes(text) }));
    return unansweredQueries([{ type: 'spawn' }, { type: 'output', text: escapes(output) }, ...replies]);
  };
  const known = '^[c^[>c^[5n^[6n^[?2026$p^[14t^[16t^[18t^[19t^P$qm|^]11;?|^]52;c;?|';
  const modern = '^[?u^[?996n^[?1;1S^P+q5463|^_Ga=q,i=1,s=1,v=1;AAAAAA==|';
  expect(asked(`${known}${modern}^]8;;https://example.com/?|^]0;Sure?|`, 'modern')).toEqual([]);
  expect(asked(`${known}^[?u^]21;foreground=?|`, 'xterm')).toEqual([
    'ESC[?u (the kitty keyboard protocol)',
    'ESC]21;foreground=? (a colour, the clipboard or the like)',
  ]);
  expect(asked('^[6n', 'dumb')).toEqual(["ESC[6n (the cursor's position)"]);
});
