"""A release dashboard. ncurses sends only the cells that change, and Python never pauses between the steps."""
import curses

TASKS = ["fetch", "build", "sign", "upload"]


def draw(window, done):
    window.erase()
    window.box()
    window.addstr(0, 2, " Release ")
    for row, task in enumerate(TASKS):
        state = "done" if row < done else "busy" if row == done else "wait"
        window.addstr(row + 1, 2, f"{task:8}{state}", curses.A_BOLD if row == done else 0)
    window.addstr(6, 2, f"[{'##' * done:.<8}] {done * 25}%")
    window.refresh()


def main(window):
    curses.curs_set(0)
    for done in range(len(TASKS) + 1):
        draw(window, done)


curses.wrapper(main)
print("Released")
