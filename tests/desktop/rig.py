"""A private desktop, and the program on it as a screen reader sees it."""

import atexit
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from gi.repository import Gio, GLib

PATIENCE_SECONDS = 60
# With no folder of services, it starts none of the system's.
BUS_SETTINGS = """<busconfig><type>session</type><listen>unix:dir={}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/>
<allow receive_sender="*"/></policy></busconfig>"""


def run(*words):
    return subprocess.check_output(words, text=True, timeout=PATIENCE_SECONDS).strip()


def stop(process):
    process.terminate()
    process.communicate()


def start(*words, when_done=atexit.register, **options):
    process = subprocess.Popen(words, **options)
    when_done(stop, process)
    return process


def eventually(check):
    end = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < end:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := check():
                return found
        except GLib.Error:
            # A node went away while it was being read.
            pass
        time.sleep(0.05)
    raise AssertionError("gave up waiting")


def pause(seconds):
    end = time.monotonic() + seconds
    eventually(lambda: time.monotonic() > end)


def connect():
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        os.environ["DBUS_SESSION_BUS_ADDRESS"],
        flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
    )


def start_desktop():
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    for name in ["WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS"]:
        os.environ.pop(name, None)
    os.environ.update(HOME=folder.name, XDG_RUNTIME_DIR=folder.name, GSETTINGS_BACKEND="memory")
    settings = Path(folder.name, "bus.conf")
    settings.write_text(BUS_SETTINGS.format(folder.name))
    words = ["dbus-daemon", f"--config-file={settings}", "--print-address"]
    bus = start(*words, stdout=subprocess.PIPE, text=True)
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", **quiet)
    turn_on = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    call = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", turn_on)
    session = connect()
    eventually(lambda: session.call_sync(*call, None, 0, -1) is not None)
    # It looks for its bus as it is imported.
    import pyatspi

    return pyatspi


atspi = start_desktop()


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.announced = []
        listener = (lambda event: self.announced.append(event.any_data), "object:announcement")
        atspi.Registry.registerEventListener(*listener)
        self.addCleanup(atspi.Registry.deregisterEventListener, *listener)

    def open(self, *words, **variables):
        """Its PATH is the test's folder, so that it finds no zenity but the test's."""
        own = {"HOME": self.folder, "MATHSLATE_SETTINGS_DIR": self.folder, "PATH": self.folder}
        words = [os.environ["MATHSLATE"], *(words or ["catenary/rope"]), "--lang", "en"]
        self.program = start(*words, env=os.environ | own | variables, when_done=self.addCleanup)
        self.find("Share")
        if "WAYLAND_DISPLAY" not in variables:
            self.window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Mathslate")
            run("xdotool", "windowfocus", "--sync", self.window)
            pause(0.5)

    def nodes(self):
        def within(node):
            yield node
            for child in filter(None, node):
                yield from within(child)

        for program in filter(None, atspi.Registry.getDesktop(0)):
            if program.get_process_id() == self.program.pid:
                program.clear_cache()
                yield from within(program)

    def named(self, words):
        return next((it for it in self.nodes() if words in it.name), None)

    def find(self, words):
        return eventually(lambda: self.named(words))

    def press(self, name):
        def is_it(node):
            return node.name == name and "Action" in node.get_interfaces()

        eventually(lambda: next(filter(is_it, self.nodes()), None)).queryAction().doAction(0)

    def hear(self, words):
        eventually(lambda: any(words in it for it in self.announced))

    def keys(self, *names):
        run("xdotool", "key", *names)
