// Confines itself with Landlock and seccomp, and then becomes the program. The program keeps this process, its parent
// and its terminal, so that signals and exit statuses are the same as without it.
//
// It applies whatever the kernel offers, and Stagelight's probe decides whether that is enough. This is built for Linux
// and checked in. After a change, run: node scripts/platforms/helpers.js
//
// Usage: confine [--write <path>]... [--connect <port>]... -- <file> <argv[0]> <arguments...>
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <netinet/in.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// These are the versions of Landlock that brought each limit.
enum { ABI_REFER = 2, ABI_TRUNCATE = 3, ABI_TCP = 4, ABI_SIGNALS = 6 };

#define FILE_WRITES (LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_TRUNCATE)
#define NEW_DEVICES (LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK)
#define FOLDER_WRITES                                                                                                  \
  (LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |                      \
   LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |                         \
   LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_REFER)

static struct landlock_ruleset_attr limits;
static int ruleset;

static void fail(const char *what) {
  const char *parts[] = {"stagelight: cannot ", what, ": ", strerror(errno), "\n"};
  for (int i = 0; i < 5; i++)
    if (write(2, parts[i], strlen(parts[i])) < 0) break;
  _exit(126);
}

static void create_ruleset(void) {
  long abi = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (abi < 0) fail("use Landlock");
  limits.handled_access_fs = FILE_WRITES | FOLDER_WRITES | NEW_DEVICES;
  if (abi < ABI_REFER) limits.handled_access_fs &= ~LANDLOCK_ACCESS_FS_REFER;
  if (abi < ABI_TRUNCATE) limits.handled_access_fs &= ~LANDLOCK_ACCESS_FS_TRUNCATE;
  if (abi >= ABI_TCP) limits.handled_access_net = LANDLOCK_ACCESS_NET_CONNECT_TCP;
  if (abi >= ABI_SIGNALS) limits.scoped = LANDLOCK_SCOPE_SIGNAL;
  ruleset = syscall(SYS_landlock_create_ruleset, &limits, sizeof limits, 0);
  if (ruleset < 0) fail("use Landlock");
}

// A rule that cannot be added only leaves the program with less, so its failure is ignored.
static void allow_writes_to(int fd) {
  struct stat info;
  if (fstat(fd, &info) < 0) return;
  __u64 wanted = FILE_WRITES | (S_ISDIR(info.st_mode) ? FOLDER_WRITES : 0);
  struct landlock_path_beneath_attr rule = {.allowed_access = wanted & limits.handled_access_fs, .parent_fd = fd};
  syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

static void allow_port(int port) {
  struct landlock_net_port_attr rule = {.allowed_access = LANDLOCK_ACCESS_NET_CONNECT_TCP, .port = port};
  syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_NET_PORT, &rule, 0);
}

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
// The next instruction is skipped so many times if the loaded value is equal, and so many times if it is not.
#define SKIP(value, if_equal, if_not) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, if_equal, if_not)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES)

// Landlock limits TCP alone, so every other kind of network socket is refused. A kernel without seccomp shows in the probe.
static void refuse_other_sockets(void) {
  struct sock_filter filter[] = {
      LOAD(nr),      SKIP(SYS_socket, 1, 0),  ALLOW,
      LOAD(args[0]), SKIP(AF_UNIX, 1, 0),     SKIP(AF_NETLINK, 0, 1),  ALLOW,
                     SKIP(AF_INET, 2, 0),     SKIP(AF_INET6, 1, 0),    REFUSE,
      LOAD(args[1]), BPF_STMT(BPF_ALU | BPF_AND | BPF_K, 0xf), SKIP(SOCK_STREAM, 1, 0), REFUSE,
      LOAD(args[2]), SKIP(0, 2, 0),           SKIP(IPPROTO_TCP, 1, 0), REFUSE,
      ALLOW,
  };
  struct sock_fprog program = {.len = sizeof filter / sizeof *filter, .filter = filter};
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

int main(int argc, char **argv) {
  create_ruleset();
  int next = 1;
  for (; next + 1 < argc && strcmp(argv[next], "--") != 0; next += 2) {
    if (strcmp(argv[next], "--connect") == 0) allow_port(atoi(argv[next + 1]));
    else allow_writes_to(open(argv[next + 1], O_PATH | O_CLOEXEC));
  }
  if (next + 2 >= argc) return 2;
  // A program may open its own terminal or output again, by a name such as /dev/stdout.
  for (int fd = 0; fd < 3; fd++)
    if ((fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY) allow_writes_to(fd);

  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) < 0 || syscall(SYS_landlock_restrict_self, ruleset, 0) < 0)
    fail("use Landlock");
  refuse_other_sockets();
  execv(argv[next + 1], argv + next + 2);
  fail("start the program");
}
