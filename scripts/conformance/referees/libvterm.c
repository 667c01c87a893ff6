// Drives libvterm as Neovim does: with rewrapping on, and a scrollback that gives rows back on request.
// Each line of input is a command: `new COLS ROWS`, `size COLS ROWS`, `show`, or `write LENGTH` followed by the bytes.
#define _GNU_SOURCE
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>
#include <wchar.h>

enum { MAX_COLS = 200, MAX_SAVED = 1000 };

static VTermScreenCell saved[MAX_SAVED][MAX_COLS];
static int savedCount;

static int push(int cols, const VTermScreenCell *cells, void *user) {
  if (savedCount == MAX_SAVED) abort();
  for (int col = 0; col < MAX_COLS; col++) saved[savedCount][col] = col < cols ? cells[col] : (VTermScreenCell){.width = 1};
  savedCount++;
  return 1;
}

static int pop(int cols, VTermScreenCell *cells, void *user) {
  if (savedCount == 0) return 0;
  memcpy(cells, saved[--savedCount], cols * sizeof *cells);
  return 1;
}

static int clear(void *user) {
  savedCount = 0;
  return 1;
}

static void reply(const char *bytes, size_t length, void *user) { fwrite(bytes, 1, length, stdout); }

static void printRow(const VTermScreenCell *cells, int cols) {
  for (int col = 0; col < cols; col++) {
    const uint32_t *characters = cells[col].chars;
    int isSecondHalf = characters[0] == (uint32_t)-1;
    if (characters[0] == 0 || (isSecondHalf && (col == 0 || wcwidth(cells[col - 1].chars[0]) != 2))) putchar(' ');
    for (int at = 0; !isSecondHalf && at < VTERM_MAX_CHARS_PER_CELL && characters[at]; at++) printf("%lc", characters[at]);
  }
  putchar('\n');
}

static void show(VTerm *terminal) {
  int rows, cols;
  VTermScreenCell cells[MAX_COLS];
  vterm_get_size(terminal, &rows, &cols);
  for (int row = 0; row < savedCount; row++) printRow(saved[row], cols);
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){row, col}, &cells[col]);
    printRow(cells, cols);
  }
}

// On a resize, libvterm 0.3.3 reads before its buffer if the top row continues a line. Neovim mends that, to this effect.
static void unwrapTopRow(VTerm *terminal) {
  ((VTermLineInfo *)vterm_state_get_lineinfo(vterm_obtain_state(terminal), 0))->continuation = 0;
}

int main(void) {
  static const VTermScreenCallbacks callbacks = {.sb_pushline = push, .sb_popline = pop, .sb_clear = clear};
  VTerm *terminal = NULL;
  char line[100], bytes[4096];
  int cols, rows, length;
  setlocale(LC_ALL, "");
  while (fgets(line, sizeof line, stdin)) {
    if (sscanf(line, "new %d %d", &cols, &rows) == 2) {
      if (terminal) vterm_free(terminal);
      terminal = vterm_new(rows, cols);
      savedCount = 0;
      vterm_set_utf8(terminal, 1);
      vterm_output_set_callback(terminal, reply, NULL);
      VTermScreen *screen = vterm_obtain_screen(terminal);
      vterm_screen_enable_altscreen(screen, 1);
      vterm_screen_enable_reflow(screen, 1);
      vterm_screen_set_callbacks(screen, &callbacks, NULL);
      vterm_screen_reset(screen, 1);
    } else if (sscanf(line, "size %d %d", &cols, &rows) == 2) {
      unwrapTopRow(terminal);
      vterm_set_size(terminal, rows, cols);
    } else if (sscanf(line, "write %d", &length) == 1 && length <= sizeof bytes) {
      length = fread(bytes, 1, length, stdin);
      if (memmem(bytes, length, "?1049h", 6)) unwrapTopRow(terminal);
      vterm_input_write(terminal, bytes, length);
    } else {
      show(terminal);
    }
    putchar('\f');
    fflush(stdout);
  }
}
