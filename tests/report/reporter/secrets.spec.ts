import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ensureKey, KEY_VARIABLE } from '#harness/secret-encryption';
import { expect, filesIn, playwrightCli, resultsByTitle, test } from '../../support/index.ts';

const loggingIn = (title) => `test('${title}', async ({ terminal }) => {
  await sh(terminal, 'read -s; echo ok');
  await terminal.submit('73914628', { secret: true });
  console.log('sent', process.env.TOKEN);
  await expect(terminal).toContainText('ok');
});`;
const SPEC = `test.use({ terminalOptions: { secrets: [process.env.TOKEN] } });
${loggingIn('logs in')}`;
const TOKEN = 'tok-from-env';

for (const [name, env, note] of [
  ['with the key of its shards', { STAGELIGHT_SECRETS_KEY: 'k'.repeat(32) }, 'sent ••••••••••••'],
  ['without a key', {}, 'Left out, as it may hold a secret'],
]) {
  test(`a merge ${name} shows no secret`, async ({ project, workspace }) => {
    await project.spec(SPEC);
    await project.node([playwrightCli, 'test', '--reporter=blob'], { ...env, TOKEN });
    await project.node([playwrightCli, 'merge-reports', '--reporter=stagelight/reporter', 'blob-report'], env);

    const folder = workspace.path('stagelight-report');
    const report = filesIn(folder)
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
      .join('');
    expect(report.match(/73914628|tok-from-env/)?.[0]).toBeUndefined();
    expect([report.includes(note), report.includes("submit('••••••••'")]).toEqual([true, true]);
  });
}

test('attachments hold nothing that a guess could be checked against', async ({ project }) => {
  await project.spec(`${SPEC}\n${loggingIn('logs in again')}`);
  const { stdout } = await project.test(['--reporter=json,stagelight/reporter'], { TOKEN });
  const records = Object.values(resultsByTitle(stdout)).map(({ attachments }) => {
    const bodies = attachments.map(({ body = '' }) => atob(body));
    expect(bodies.join()).not.toMatch(new RegExp(`73914628|${createHash('sha256').update('73914628').digest('hex')}`));
    return JSON.parse(bodies[attachments.findIndex(({ name }) => name === '_stagelight-secrets')]);
  });
  expect(records).toHaveLength(2);
  expect(records[0].digests).toEqual([]);
  expect(records[0].sealed).not.toBe(records[1].sealed);
});

test('a key that could be guessed is refused', async ({ project }) => {
  await project.spec(SPEC);
  const { output, exitCode } = await project.test([], { TOKEN, STAGELIGHT_SECRETS_KEY: 'short' });
  expect([exitCode, output]).toEqual([1, expect.stringContaining('STAGELIGHT_SECRETS_KEY has 5 characters')]);
});

test('a run that is given no key makes a random one', () => {
  const original = process.env;
  const newKey = () => {
    process.env = {};
    ensureKey();
    return process.env[KEY_VARIABLE];
  };
  try {
    expect(newKey()).not.toBe(newKey());
  } finally {
    process.env = original;
  }
});
