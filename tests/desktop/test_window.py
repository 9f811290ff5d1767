"""Keyboard layouts, quitting, the accessibility bus and Wayland."""

import os
import subprocess
from pathlib import Path

from rig import Case, atspi, eventually, pause, run, start

# X11's numbers for places on the keyboard, by what a US one has there.
ONE, THREE, B, COMMA, PERIOD, SHIFT, CTRL = "10", "12", "56", "59", "60", "50", "37"
LESSON = """---
format: 1
id: cuerda
language: es
title: La cuerda
topic: catenary
---
Una meta.

## Un paso
```setup
scene = "catenary/rope"
```
```question
ask: ¿Cuánto?
predict: 7
hint: Cuenta.
explanation: Son siete.
```
"""


def language(node):
    return dict(it.split(":", 1) for it in node.queryText().getAttributeRun(0, True)[0])["language"]


class Keyboard(Case):
    def use(self, *layout):
        run("setxkbmap", *layout)
        self.addCleanup(run, "setxkbmap", "us")
        pause(0.5)

    def blanks(self, *deeds):
        run("xdotool", *deeds)
        eventually(lambda: not self.named("Length"))
        self.keys("Prior")
        self.find("Length")

    def test_a_clicker_and_the_tabs_keys_work_on_each_layout(self):
        self.open()
        for layout in ["fr", "latam", "ru", "us(dvorak)"]:
            with self.subTest(layout):
                self.use(layout)
                self.keys(f"{CTRL}+{ONE}")
                self.find("Cyclic: ")
                self.keys(f"{CTRL}+{THREE}", "F5")
                eventually(lambda: not self.named("Share"))
                self.blanks("key", PERIOD)
                self.blanks("key", B)
                self.keys("Escape")
                self.find("Share")

    def test_a_shifted_key_works_again_when_shift_is_let_go_first(self):
        self.open()
        self.use("fr")
        self.keys("F5")
        for _ in range(2):
            self.blanks("keydown", SHIFT, "keydown", COMMA, "keyup", SHIFT, "keyup", COMMA)

    def test_the_quit_key_waits_for_an_export(self):
        self.open()
        self.keys("ctrl+e")
        self.press("GIF")
        fields = (atspi.ROLE_SPIN_BUTTON, atspi.ROLE_ENTRY)
        self.find("Duration")
        field = next(it for it in self.nodes() if it.name == "Duration" and it.getRole() in fields)
        field.queryComponent().grabFocus()
        pause(1)
        self.keys("ctrl+a", "1", "Tab")
        pause(1)
        self.press("Save the file")
        self.find("Making")
        self.keys("ctrl+q")
        self.hear("An export is not finished")
        self.assertEqual(self.program.wait(300), 0)
        self.assertEqual(len(list(self.folder.glob("*.gif"))), 1)


class Bus(Case):
    def test_tabs_are_selected_and_not_checked(self):
        self.open()
        tabs = [it for it in self.nodes() if it.getRole() == atspi.ROLE_PAGE_TAB]
        selected = [it.name for it in tabs if it.getState().contains(atspi.STATE_SELECTED)]
        self.assertEqual(selected, ["Catenary", "The rope"])
        for tab in tabs:
            self.assertFalse(tab.getState().contains(atspi.STATE_CHECKABLE))
            self.assertEqual(tab.parent.getRole(), atspi.ROLE_PAGE_TAB_LIST)

    def test_a_lesson_has_its_own_language_and_each_verdict_is_announced(self):
        lesson = self.folder / "a.md"
        lesson.write_text(LESSON)
        self.open(lesson)
        self.assertEqual(language(self.find("¿Cuánto?")), "es")
        field = self.find("Your answer")
        self.assertEqual(language(field), "en")
        field.queryComponent().grabFocus()
        for count in [1, 2]:
            pause(1)
            self.keys("1", "Return")
            eventually(lambda count=count: len(self.announced) == count)
        self.assertEqual(*self.announced)
        self.press("Español")
        self.assertEqual(language(self.find("Tu respuesta")), "es")


class Wayland(Case):
    def test_the_window_fits_a_laptop_and_takes_a_pasted_file(self):
        quiet = {"stderr": subprocess.DEVNULL, "when_done": self.addCleanup}
        options = ["--backend=x11-backend.so", "--no-config", "--socket=own"]
        start("weston", *options, "--width=1366", "--height=768", **quiet)
        eventually(Path(os.environ["XDG_RUNTIME_DIR"], "own").exists)
        run("xdotool", "search", "--sync", "--onlyvisible", "--class", "Weston", "windowfocus")
        file = self.folder / "a b.toml"
        file.write_text('format = 1\nscene = "collisions/distance"')
        on_wayland = os.environ | {"WAYLAND_DISPLAY": "own"}
        copy = start("wl-copy", "--foreground", file.as_uri(), env=on_wayland, **quiet)
        pause(2)
        self.assertIsNone(copy.poll())
        self.open(WAYLAND_DISPLAY="own")
        foot = self.find("Not now").queryComponent()
        eventually(lambda: foot.getExtents(atspi.WINDOW_COORDS).y < 700)
        pause(1)
        self.keys("ctrl+o")
        self.assertNotIn("drop", self.find("file manager").name)
        self.keys("ctrl+v")
        self.find("Collisions: Distance")
