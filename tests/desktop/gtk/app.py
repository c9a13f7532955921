"""A real GTK 3 app. It reads one request a line, and answers with what its widgets hold."""

import json
import sys
import time
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk


def tell(**message):
    print(json.dumps(message), flush=True)


class App:
    builder = None

    def __getitem__(self, name):
        return self.builder.get_object(name)

    def open(self, name):
        if self.builder:
            self["window"].destroy()
        self.builder = Gtk.Builder.new_from_file(str(Path(__file__).with_name(f"{name}.ui")))
        self.clicks = []
        self["save"].connect("clicked", lambda _: tell(saved=str(time.monotonic_ns())))
        for button in filter(None, [self["save"], self["transfer"]]):
            button.connect("clicked", lambda it: self.clicks.append(Gtk.Buildable.get_name(it)))
        if name == "form":
            self["save"].grab_default()
        elif name == "editor":
            self.fill_editor()
        else:
            for book in range(1, 5001):
                self["books"].append([False, f"Book {book}"])
            # A nested main loop, as most GTK 3 apps run their dialogs.
            self["about"].connect("activate", lambda _: (self["dialog"].run(), self["dialog"].hide()))
        self["window"].show_all()
        # Until then, the window that was just destroyed may still pass for the one in front.
        while not self["window"].is_active():
            Gtk.main_iteration()

    def fill_editor(self):
        """As many menu items and buttons as a small text editor has."""
        for menu in range(8):
            title = Gtk.MenuItem(label=f"Menu {menu}", submenu=Gtk.Menu())
            for item in range(25):
                title.get_submenu().append(Gtk.MenuItem(label=f"Command {menu}.{item}"))
            self["menus"].append(title)
        for tool in range(12):
            self["tools"].add(Gtk.Button(label=f"Tool {tool}"))

    def state(self):
        return {
            "saves": self.clicks.count("save"),
            "transfers": self.clicks.count("transfer"),
            "name": self["name"].get_text(),
            "notes": self["text"].props.text,
            "news": self["news"].get_active(),
            "country": self["country"].get_active_text(),
            "volume": self["volume"].get_value(),
        }

    def password(self):
        return self["password"].get_text()

    def limit(self, length):
        self["name"].set_max_length(length)

    def rename(self):
        self["save"].set_label("Discard")

    def remove(self):
        self["save"].destroy()

    def tick(self):
        self["news"].set_active(True)

    def disable(self):
        self["save"].set_sensitive(False)

    def answer(self, *_):
        request, *arguments = json.loads(sys.stdin.readline() or sys.exit())
        tell(answer=getattr(self, request)(*arguments))
        return True


GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, App().answer)
Gtk.main()
