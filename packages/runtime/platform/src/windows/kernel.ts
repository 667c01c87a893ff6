import { createRequire } from 'node:module';
import type Koffi from 'koffi';

export type WindowsHandle = number;

export const koffi: typeof Koffi = createRequire(import.meta.url)('koffi');
export const kernel32: ReturnType<typeof Koffi.load> = koffi.load('kernel32.dll');

type Bytes = ArrayBufferView | null;

function bind<Args extends unknown[]>(prototype: string): (...args: Args) => number {
  return kernel32.func(prototype.replaceAll('HANDLE', 'intptr_t').replaceAll('DWORD', 'uint32_t'));
}

/** The functions of kernel32.dll. Callers lay out the structs by hand in buffers, assuming 64-bit pointers. */
export const kernel = {
  lastError: bind<[]>('DWORD GetLastError()'),
  close: bind<[WindowsHandle]>('int CloseHandle(HANDLE)'),
  setHandleFlags: bind<[WindowsHandle, number, number]>('int SetHandleInformation(HANDLE, DWORD, DWORD)'),
  openFile: bind<[string, number, number, null, number, number, 0]>(
    'HANDLE CreateFileW(str16, DWORD, DWORD, void *, DWORD, DWORD, HANDLE)',
  ),
  createPipe: bind<[Bytes, Bytes, null, number]>('int CreatePipe(void *, void *, void *, DWORD)'),
  setPipeMode: bind<[WindowsHandle, Bytes, null, null]>('int SetNamedPipeHandleState(HANDLE, void *, void *, void *)'),
  peek: bind<[WindowsHandle, null, 0, null, Bytes, null]>(
    'int PeekNamedPipe(HANDLE, void *, DWORD, void *, void *, void *)',
  ),
  read: bind<[WindowsHandle, Bytes, number, Bytes, null]>('int ReadFile(HANDLE, void *, DWORD, void *, void *)'),
  write: bind<[WindowsHandle, Bytes, number, Bytes, null]>('int WriteFile(HANDLE, void *, DWORD, void *, void *)'),
  initAttributes: bind<[Bytes, number, 0, Bytes]>(
    'int InitializeProcThreadAttributeList(void *, DWORD, DWORD, void *)',
  ),
  setAttribute: bind<[Bytes, 0, number, number | bigint, number, null, null]>(
    'int UpdateProcThreadAttribute(void *, DWORD, size_t, intptr_t, size_t, void *, void *)',
  ),
  deleteAttributes: bind<[Bytes]>('void DeleteProcThreadAttributeList(void *)'),
  createProcess: bind<[string | null, Bytes, null, null, number, number, Bytes, string, Bytes, Bytes]>(
    'int CreateProcessW(str16, void *, void *, void *, int, DWORD, void *, str16, void *, void *)',
  ),
  resume: bind<[WindowsHandle]>('int ResumeThread(HANDLE)'),
  openProcess: bind<[number, 0, number]>('HANDLE OpenProcess(DWORD, int, DWORD)'),
  imageName: bind<[WindowsHandle, 0, Bytes, Bytes]>('int QueryFullProcessImageNameW(HANDLE, DWORD, void *, void *)'),
  wait: bind<[WindowsHandle, number]>('DWORD WaitForSingleObject(HANDLE, DWORD)'),
  exitCode: bind<[WindowsHandle, Bytes]>('int GetExitCodeProcess(HANDLE, void *)'),
  terminate: bind<[WindowsHandle, number]>('int TerminateProcess(HANDLE, DWORD)'),
  createJob: bind<[null, null]>('HANDLE CreateJobObjectW(void *, void *)'),
  setJob: bind<[WindowsHandle, number, Bytes, number]>('int SetInformationJobObject(HANDLE, int, void *, DWORD)'),
  queryJob: bind<[WindowsHandle, number, Bytes, number, null]>(
    'int QueryInformationJobObject(HANDLE, int, void *, DWORD, void *)',
  ),
  joinJob: bind<[WindowsHandle, WindowsHandle]>('int AssignProcessToJobObject(HANDLE, HANDLE)'),
  terminateJob: bind<[WindowsHandle, number]>('int TerminateJobObject(HANDLE, DWORD)'),
  ignoreCtrlC: bind<[null, number]>('int SetConsoleCtrlHandler(void *, int)'),
  attachConsole: bind<[number]>('int AttachConsole(DWORD)'),
  freeConsole: bind<[]>('int FreeConsole()'),
  consoleMode: bind<[WindowsHandle, Bytes]>('int GetConsoleMode(HANDLE, void *)'),
  consoleEvents: bind<[WindowsHandle, Bytes]>('int GetNumberOfConsoleInputEvents(HANDLE, void *)'),
};

/** Maps Windows error numbers to errno names, for the errors that the driver has a message for. */
const ERRNO_NAMES: Readonly<Record<number, string>> = {
  2: 'ENOENT',
  3: 'ENOENT',
  5: 'EACCES',
  193: 'ENOEXEC',
  206: 'E2BIG',
  216: 'ENOEXEC',
};

export function systemError(call: string): NodeJS.ErrnoException {
  const number = kernel.lastError();
  const code = ERRNO_NAMES[number] ?? `error ${number}`;
  return Object.assign(new Error(`${call} failed with ${code}`), { code });
}

export function openFile(path: string, use: 'read' | 'write' | 'both'): WindowsHandle {
  const READ = 0x80000000;
  const WRITE = 0x40000000;
  const SHARE_ALL = 7;
  const CREATE_ALWAYS = 2;
  const OPEN_EXISTING = 3;
  const access = { read: READ, write: WRITE, both: READ + WRITE }[use];
  const handle = kernel.openFile(path, access, SHARE_ALL, null, use === 'write' ? CREATE_ALWAYS : OPEN_EXISTING, 0, 0);
  if (handle === -1) throw Object.assign(systemError('CreateFile'), { path, syscall: 'open' });
  return handle;
}

export const hasEnded = (process: WindowsHandle): boolean => kernel.wait(process, 0) === 0;
