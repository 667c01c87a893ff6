import { checkRuntime } from '../../../dist/platform/runtime.js';
import { commandLine, environmentBlock } from '../../../dist/platform/windows/command-line.js';
import { scriptOfShim } from '../../../dist/platform/windows/launchers.js';
import { windowsPlatform } from '../../../dist/platform/windows/platform.js';
import { expect, test } from '../../support/index.ts';

test('Bun, musl and other systems are refused, with a way out', () => {
  const linux = { platform: 'linux', arch: 'x64', versions: {} };
  expect(() => checkRuntime({ ...linux, versions: { bun: '1.3.0' } })).toThrow('Run the tests with Node');
  expect(() => checkRuntime(linux, () => '7f00 r-xp /lib/ld-musl-x86_64.so.1\n')).toThrow('Use an image with glibc');
  expect(() => checkRuntime({ ...linux, platform: 'freebsd' })).toThrow('this is freebsd on x64');
  expect(() => checkRuntime(linux, () => '7f00 r-xp /usr/lib/ld-linux-x86-64.so.2\n')).not.toThrow();
});

test('Windows tries the endings of PATHEXT', () => {
  expect(windowsPlatform.executableNames('git', { PathExt: '.EXE;.CMD' })).toEqual(['git.exe', 'git.cmd']);
  expect(windowsPlatform.executableNames('Git.EXE', { PathExt: '.EXE;.CMD' })).toEqual(['Git.EXE']);
});

test("Windows's command lines and environments", () => {
  const words = ['a\\b', '', 'a b', 'a"b', 'a\\"b', 'a b\\', 'a\\\\ b'];
  expect(commandLine(words)).toBe(String.raw`a\b "" "a b" "a\"b" "a\\\"b" "a b\\" "a\\ b"`);
  expect(environmentBlock({ b: '2', C: '', A: '1' })).toBe('A=1\0b=2\0C=\0\0');
});

test("a shim's script is found only if Node runs it, with no options", () => {
  for (const [shim, script] of [
    [String.raw`SET "_prog=node" & "%_prog%"  "%dp0%\..\a b\cli.js" %*`, '..\\a b\\cli.js'],
    [String.raw`) ELSE (  node  "%~dp0\..\a\cli.js" %*`, '..\\a\\cli.js'],
    [String.raw`SET "_prog=sh" & "%_prog%"  "%dp0%\..\a\cli.sh" %*`, undefined],
    [String.raw`SET "_prog=node" & "%_prog%" --expose-gc "%dp0%\..\a\cli.js" %*`, undefined],
  ])
    expect(scriptOfShim(shim)).toBe(script);
});
