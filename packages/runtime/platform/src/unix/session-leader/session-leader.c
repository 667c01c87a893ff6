// Starts a program on a terminal, and stays behind as the leader of its session, as a user's shell does.
//
// If the program led the session, its exit would make the kernel send SIGHUP to its children, and nobody could tell
// which of them would have lived on. This is built for each system and checked in, so that no install needs a compiler.
// After a change, run: node scripts/platforms/helpers.js
//
// Usage: session-leader <file> <argv[0]> <arguments...>
//
//   leader        owns the terminal, until Stagelight writes to LIFELINE or dies
//   └─ parent     reports the program's id, and later how it ended, on REPORT
//      └─ program in a process group of its own, in the foreground
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

// Descriptors 0, 1 and 2 are the program's streams.
enum { REPORT = 3, LIFELINE = 4, TERMINAL = 5 };

static void report(int number) {
  if (write(REPORT, &number, sizeof number) < 0) _exit(1);
}

// A failure to start is reported as a negative errno, in place of the program's pid.
static void fail(int error) {
  report(-error);
  _exit(1);
}

// Closes this process's copies of the program's streams. A pipe's reader sees EOF only once every copy is closed.
static void close_streams(void) {
  for (int fd = 0; fd < 3; fd++) close(fd);
  close(TERMINAL);
}

// Replaces this process with the program. It returns only if the program cannot start, with errno set.
static void become_program(char **argv) {
  if (setpgid(0, 0) < 0 || tcsetpgrp(TERMINAL, getpid()) < 0) return;
  close(REPORT);
  close(TERMINAL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, 0);
  execv(argv[1], argv + 2);
}

static void be_parent(char **argv) {
  int parent_has_left[2];
  int start_error[2];
  char byte;
  close(LIFELINE);
  signal(SIGCHLD, SIG_DFL);
  if (pipe(parent_has_left) < 0 || pipe(start_error) < 0) fail(errno);
  fcntl(start_error[1], F_SETFD, FD_CLOEXEC);

  pid_t program = fork();
  if (program < 0) fail(errno);
  if (program == 0) {
    close(start_error[0]);
    close(parent_has_left[1]);
    if (read(parent_has_left[0], &byte, 1) == 0 && close(parent_has_left[0]) == 0) become_program(argv);
    int error = errno;
    _exit(write(start_error[1], &error, sizeof error) < 0 ? 1 : 127);
  }

  // With no parent in its session, the program's group is orphaned, and the kernel does not stop it at Ctrl-Z.
  // That is wanted, as there is no shell to continue it.
  setsid();
  close(parent_has_left[1]);
  close(start_error[1]);
  close_streams();

  int error;
  int status;
  int has_started = read(start_error[0], &error, sizeof error) == 0;
  if (has_started) report(program);
  if (waitpid(program, &status, 0) != program) _exit(1);
  if (!has_started) fail(error);
  report(status);
  _exit(0);
}

int main(int argc, char **argv) {
  if (argc < 3) return 2;
  // Signals are blocked and not ignored, so that the program inherits their default actions.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, 0);
  if (ioctl(TERMINAL, TIOCSCTTY, 0) < 0) fail(errno);

  // Ignoring SIGCHLD makes the kernel reap the parent process when that exits.
  signal(SIGCHLD, SIG_IGN);
  pid_t parent = fork();
  if (parent < 0) fail(errno);
  if (parent == 0) be_parent(argv);
  close_streams();
  close(REPORT);

  // A byte means that the program has exited. EOF means that Stagelight died, and our exit sends the program SIGHUP.
  char byte;
  if (read(LIFELINE, &byte, 1) == 1) wait(0);
  return 0;
}
