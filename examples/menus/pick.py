"""Shows a menu and prints the choice. The first argument names the prompt library, and the rest are the entries."""
import sys

library, *entries = sys.argv[1:]


def with_textual():
    from textual.app import App
    from textual.widgets import Header, OptionList

    class Picker(App):
        def compose(self):
            yield Header(show_clock=True)
            yield OptionList(*entries)

        def on_option_list_option_selected(self, event):
            self.exit(event.option.prompt)

    return Picker().run()


def with_questionary():
    import questionary

    return questionary.select("Which framework?", choices=entries).ask()


def with_urwid():
    import urwid

    picked = []

    def pick(button):
        picked.append(button.label)
        raise urwid.ExitMainLoop()

    buttons = [urwid.AttrMap(urwid.Button(entry, pick), None, "focus") for entry in entries]
    urwid.MainLoop(urwid.ListBox(buttons), [("focus", "standout", "")]).run()
    return picked[0]


print(f"picked={globals()[f'with_{library}']()}.")
