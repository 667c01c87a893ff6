/*
 * Wine gives the first program in a pseudo-console no standard handles. This wrapper opens them, and runs its
 * arguments.
 */
#include <windows.h>

static SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
static STARTUPINFOW startup;
static PROCESS_INFORMATION child;
static JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits;

static HANDLE stream(DWORD which, const WCHAR *console) {
  HANDLE given = GetStdHandle(which);
  return given ? given : CreateFileW(console, GENERIC_READ | GENERIC_WRITE, 3, &inherited, OPEN_EXISTING, 0, NULL);
}

void start(void) {
  DWORD code;
  WCHAR *line = GetCommandLineW();
  while (*line++ != L' ') {}
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = stream(STD_INPUT_HANDLE, L"CONIN$");
  startup.hStdOutput = stream(STD_OUTPUT_HANDLE, L"CONOUT$");
  startup.hStdError = stream(STD_ERROR_HANDLE, L"CONOUT$");
  /* The driver takes this wrapper for the program, so a job object kills the program when the wrapper is killed. */
  HANDLE job = CreateJobObjectW(NULL, NULL);
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &child)) ExitProcess(GetLastError());
  AssignProcessToJobObject(job, child.hProcess);
  ResumeThread(child.hThread);
  WaitForSingleObject(child.hProcess, INFINITE);
  GetExitCodeProcess(child.hProcess, &code);
  ExitProcess(code);
}
