// What is left of a text that was partly replaced. In these tables `^` is `ESC[`.
import { deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { ansi, check, lifeOf, resize } from '../../support/history.ts';
import { expect, test } from '../../support/index.ts';

const FULL_SCREEN = '^?1049h';
const key = (text) => ({ type: 'input', text });

function leftOf(text, output, size = { cols: 40 }) {
  const parts = [output].flat().map((part) => (typeof part === 'string' ? ansi(part) : part));
  const { wasErased, remains, cutOff } = lifeOf(parts, size).erasure(text);
  same({ wasErased, cutOff }, { wasErased: true, cutOff: undefined });
  return remains.map((remnant) => remnant.text);
}

/** The ways to replace the last `count` columns of a line, from a cursor at its end. */
const REPLACEMENTS = {
  'ESC[K, then the text': (count, text) => `^${count}D^K${text}`,
  'the text, then ESC[K': (count, text) => `^${count}D${text}^K`,
  backspaces: (count, text) => '\b \b'.repeat(count) + text,
  'spaces, then the text': (count, text) => `^${count}D${' '.repeat(count)}^${count}D${text}`,
  'the text, then spaces': (count, text) => `^${count}D${text}${' '.repeat(count)}`,
  'ESC[X': (count, text) => `^${count}D^${count}X${text}`,
  'ESC[P': (count, text) => `^${count}D^${count}P${text}`,
  'ESC[P for each character': (count, text) => '\b^P'.repeat(count) + text,
  'one erased cell, the text, then ESC[K': (count, text) => `^${count}D^X${text}^K`,
};

// Each row has the start that stays, the end that goes, the new end, and the screens on which the start is stale.
for (const [kept, lost, added, staleOn] of [
  ['Upload', 'ing', 'ed', []],
  ['Up', 'loading', 'dated', []],
  ['Up', 'loading', ' to date', []],
  ['U', 'ploading', 'DP is open', []],
  ['S', 'ending', '3 is full', []],
  ['Status: ', 'running', 'Done', []],
  ['Status: ', 'running', '', []],
  ['Name: ', 'bob', 'alice', []],
  ['> ', 'hello', '', []],
  ['Search: fo', 'o', '', []],
  ['Loading', '...', ' done', []],
  ['Loading', '...', '', []],
  ['Build', '...', '✔', []],
  ['Downloading 10', '%', '0%', []],
  ['Step ', '1/3', '2/3', []],
  ['get', 'User', 'Name', []],
  ['Git', ' clone', 'Hub', []],
  ['O', 'Auth ok', 'Auth failed', []],
  ['py', 'thon', '3', []],
  ['Uplo', 'ading', '│ a dialog', []],
  // "Updone" cannot be told from "Updated" without a dictionary.
  ['Up', 'loading', 'done', []],
  ['Up', 'loading', 'Done', ['normal', 'alternate']],
  ['Up', 'loading', 'OK', ['normal', 'alternate']],
  ['Up', 'loading', '✔ sent', ['normal', 'alternate']],
  ['Sending fi', 'les', 'Done', ['normal', 'alternate']],
  ['Up', 'loading', '', ['normal']],
  ['U', 'ploading', 'Done', ['normal']],
  ['UP', 'LOADING', 'Done', ['normal']],
  ['Up', 'loading', '3 files sent', ['normal']],
  ['Up', 'loading', '[ok] all sent', ['normal']],
]) {
  test(`"${kept}${lost}" to "${kept}${added}" is stale on ${staleOn.join(' and ') || 'no'} screens`, () => {
    for (const [screen, start] of Object.entries({ normal: '', alternate: FULL_SCREEN })) {
      for (const [way, replace] of Object.entries(REPLACEMENTS)) {
        const left = leftOf(kept + lost, start + kept + lost + replace(lost.length, added));
        same([screen, way, left], [screen, way, staleOn.includes(screen) ? [kept] : []]);
      }
    }
  });
}

for (const [text, output, left, size] of [
  ['Uploading', 'Uploading^3G^5X', ['ng']],
  ['Uploading', 'Uploading^3G^K\n\n\n\n\n', ['Up']],
  ['Uploading', 'Uploading\rOK^6G^K', ['loa']],
  ['Uploading', 'Uploading^6G^K\rOK', ['loa']],
  ['Uploading', 'Uploading\rDone', ['ading']],
  ['Uploading', `${FULL_SCREEN}Uploading\rRe`, []],
  ['Uploading', 'Uploading\rRe^7Ged^K', []],
  ['Uploading', 'Uploading^3G^K\rDone', []],
  ['Uploading', 'Uploading^7G ^32mok', []],
  ['now Uploading', 'now Uploading^4G^KOK', ['now Upl', 'oad'], { cols: 7 }],
  ['上传文件', `上传文件${'\b \b'.repeat(4)}`, ['上传']],
  ['正在上传', '正在上传^5GOK^K', []],
  ['日本 Uploading', '日本 Uploading^8G^KDone', ['日本 Up']],
  ['⠋ Build', '⠋ Build\r ', ['Build']],
  ['50% done', '50% done\rOK ', ['done']],
  ['[ ] lint', '[ ] lint\r[x', []],
  ['1/3 files', '1/3 files\r3', []],
  ['⠋ Build', '⠋ Build\r✔', []],
  ['> one', '> one\r ', []],
  ['Uploading', ['Uploading^3G^KDone', resize(20, 4)], ['Up']],
  ['Uploading', ['Uploading\n', resize(5, 4), '^2H^K'], ['Uploa']],
  ['Status: busy', ['Status: busy^9G^Kdone\n\n\n', resize(40, 2)], []],
  ['Name: robert', ['Name: robert', key('\x7f\x7f\x7f'), '\b\b\b^K'], []],
  ['Name: robert', ['Name: robert', key('\x1b[127u'), '\b\b\b^K'], []],
  ['Mcdonald', ['Mcdonald', key('\x17'), '^3G^KDonald'], []],
  ['git status', [key('git st'), 'git status', key('\r'), '^7G^K\n'], []],
  ['Uploading', [key('\x1b[B'), key('yes\r'), 'Uploading', key('\x03'), '^3G^K'], ['Up']],
  ['Uploading', ['Uploading^3G^KDone', key('\x7f')], ['Up']],
]) {
  test(`${JSON.stringify(output)} leaves ${left.join(' and ') || 'nothing'} of ${text}`, () => {
    expect(leftOf(text, output, size)).toEqual(left);
  });
}

const VERBS = 'Uploading Uploaded Updating Updated Up Down Downloading Done Deploying Reloading Ready Sending Sent';
const OBJECTS = ['', '...', ' 3 files', ' 31 files', ' file', ' to S3', ': OK', ' [ok]', ' ✔', ' eth0', ' getUser'];
const messages = fc
  .tuple(fc.constantFrom(...VERBS.split(' ')), fc.constantFrom(...OBJECTS))
  .map((words) => words.join(''));
const changes = fc.tuple(messages, messages).filter(([from, to]) => !to.includes(from));
const replacements = fc.constantFrom(...Object.values(REPLACEMENTS));

test('a program that keeps the start which two messages share leaves nothing', () => {
  const property = fc.property(
    changes,
    replacements,
    fc.constantFrom('', FULL_SCREEN),
    ([from, to], replace, start) => {
      const shared = [...from].findIndex((character, index) => character !== to[index]);
      // On the normal screen, "Uploading" to "Up" is taken for a broken word.
      fc.pre(start === FULL_SCREEN || !/^\p{L}{3}/u.test(from.slice(to.length - 1)) || shared < to.length);
      same(leftOf(from, start + from + replace(from.length - shared, to.slice(shared))), []);
    },
  );
  check(property, 1, 400);
});

test('a full-screen program that prints only the cells that differ leaves nothing', () => {
  const property = fc.property(changes, fc.boolean(), ([from, to], backwards) => {
    const cells = [...to.padEnd(from.length)].flatMap((cell, col) => (cell === from[col] ? [] : `^${col + 1}G${cell}`));
    same(leftOf(from, FULL_SCREEN + from + (backwards ? cells.reverse() : cells).join('')), []);
  });
  check(property, 2, 300);
});

test('a program that starts its next message inside the first word leaves the start', () => {
  const property = fc.property(changes, replacements, fc.nat(), fc.boolean(), ([from, to], replace, at, isFull) => {
    const word = /^\w+/.exec(from)[0];
    fc.pre(word.length > 2);
    const kept = from.slice(0, 2 + (at % (word.length - 2)));
    fc.pre(!(kept + to).includes(from));
    same(leftOf(from, (isFull ? FULL_SCREEN : '') + from + replace(from.length - kept.length, to)), [kept]);
  });
  check(property, 3, 300);
});
