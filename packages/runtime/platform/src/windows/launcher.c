/*
 * The launcher runs the command line in the file "<path of the launcher>.command", followed by its own arguments
 * unchanged, and exits with that command's exit code.
 * The file is UTF-16. After the command line and a NUL, it may name a variable to move NODE_OPTIONS to.
 * `node scripts/platforms/launcher.js` builds launcher.exe from this.
 */
#include <windows.h>

#define LONGEST 32768
#define FAILED_TO_START 127

static WCHAR path[LONGEST], settings[3 * LONGEST], line[2 * LONGEST], options[LONGEST];
static STARTUPINFOW startup;
static PROCESS_INFORMATION child;
static JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits;

/* The launcher ignores Ctrl-C and Ctrl-Break. The child gets them too, and decides whether to exit. */
static BOOL WINAPI stay(DWORD event) { return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT; }

static const WCHAR *arguments(void) {
  const WCHAR *at = GetCommandLineW();
  for (BOOL quoted = FALSE; *at && (quoted || (*at != L' ' && *at != L'\t')); at++) quoted ^= *at == L'"';
  return at;
}

void start(void) {
  DWORD size, code;
  GetModuleFileNameW(NULL, path, LONGEST - 16);
  HANDLE file = CreateFileW(lstrcatW(path, L".command"), GENERIC_READ, 7, NULL, OPEN_EXISTING, 0, NULL);
  if (!ReadFile(file, settings, sizeof settings - 4, &size, NULL) || lstrlenW(settings) >= LONGEST) ExitProcess(FAILED_TO_START);
  CloseHandle(file);
  lstrcatW(lstrcpyW(line, settings), arguments());

  const WCHAR *variable = settings + lstrlenW(settings) + 1;
  if (*variable) {
    GetEnvironmentVariableW(L"NODE_OPTIONS", options, LONGEST);
    SetEnvironmentVariableW(variable, options);
    SetEnvironmentVariableW(L"NODE_OPTIONS", NULL);
  }

  /* With this job, killing the launcher kills the child, but not the processes that the child has started. */
  HANDLE job = CreateJobObjectW(NULL, NULL);
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  SetConsoleCtrlHandler(stay, TRUE);

  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &child)) ExitProcess(FAILED_TO_START);
  AssignProcessToJobObject(job, child.hProcess);
  ResumeThread(child.hThread);
  WaitForSingleObject(child.hProcess, INFINITE);
  GetExitCodeProcess(child.hProcess, &code);
  ExitProcess(code);
}
