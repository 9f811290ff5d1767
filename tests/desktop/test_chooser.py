"""The file chooser, against a mock of the desktop's portal."""

from gi.repository import Gio, GLib
from rig import Case, atspi, connect, eventually, pause

ARGUMENTS = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
INTERFACE = f"""<node><interface name="org.freedesktop.portal.FileChooser">
<method name="OpenFile">{ARGUMENTS}</method><method name="SaveFile">{ARGUMENTS}</method>
</interface></node>"""


class Portal:
    def __init__(self):
        self.bus, self.calls = connect(), []
        interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
        self.bus.register_object(
            "/org/freedesktop/portal/desktop", interface, lambda *it: self.calls.append(it[-1])
        )
        name = GLib.Variant("(su)", ("org.freedesktop.portal.Desktop", 0))
        daemon = "org.freedesktop.DBus"
        self.bus.call_sync(daemon, "/", daemon, "RequestName", name, None, 0, -1)

    def next_call(self):
        eventually(lambda: self.calls)
        return self.calls.pop()

    def show(self):
        call = self.next_call()
        self.parent, _, self.options = call.get_parameters().unpack()
        self.caller = call.get_sender()
        sender, token = self.caller[1:].replace(".", "_"), self.options["handle_token"]
        self.request = f"/org/freedesktop/portal/desktop/request/{sender}/{token}"
        call.return_value(GLib.Variant("(o)", (self.request,)))

    def answer(self, code, *addresses):
        results = {"uris": GLib.Variant("as", addresses)} if addresses else {}
        body = GLib.Variant("(ua{sv})", (code, results))
        interface = "org.freedesktop.portal.Request"
        self.bus.emit_signal(self.caller, self.request, interface, "Response", body)

    def end(self):
        if not self.bus.is_closed():
            self.bus.close_sync()


class Chooser(Case):
    def open_with_portal(self):
        portal = Portal()
        self.addCleanup(portal.end)
        self.open()
        return portal

    def test_it_has_the_window_for_parent_and_cancel_closes_the_dialog(self):
        portal = self.open_with_portal()
        self.keys("ctrl+s")
        portal.show()
        self.assertEqual(portal.parent, f"x11:{int(self.window):x}")
        self.find("File name")
        portal.answer(1)
        eventually(lambda: not self.named("File name"))

    def test_no_slow_failure_is_taken_for_cancel(self):
        portal = self.open_with_portal()
        self.keys("ctrl+o")
        call = portal.next_call()
        pause(1)
        call.return_dbus_error("org.freedesktop.DBus.Error.Failed", "out of order")
        self.hear("out of order")
        for fail, words in [
            (lambda: portal.answer(2), "ended without a file"),
            (lambda: portal.answer(0, "smb://school/a.toml"), "not on this computer"),
            (portal.end, "ended without a file"),
        ]:
            self.announced.clear()
            self.press("Browse…")
            portal.show()
            pause(1)
            fail()
            self.hear(words)
            self.assertTrue(self.named("File name"))

    def test_replacing_is_not_asked_again(self):
        portal, file = self.open_with_portal(), self.folder / "año 1.png"
        file.write_text("old")
        self.keys("ctrl+e")
        self.press("Browse…")
        portal.show()
        portal.answer(0, file.as_uri())
        eventually(lambda: self.named("Browse…").getState().contains(atspi.STATE_ENABLED))
        pause(1)
        self.press("Save the file")
        self.hear("Saved")
        self.assertTrue(file.read_bytes().startswith(b"\x89PNG"))

    def test_zenity_stands_in_for_a_portal(self):
        zenity, file = self.folder / "zenity", self.folder / "a.toml"
        zenity.write_text("#!/bin/sh\n/bin/sleep 1; exit 1")
        zenity.chmod(0o755)
        self.open()
        self.keys("ctrl+s")
        self.hear("ended without a file")
        self.press("Cancel")
        eventually(lambda: not self.named("File name"))
        zenity.write_text(f"#!/bin/sh\necho '{file}'")
        self.keys("ctrl+s")
        self.hear("Saved")
        self.assertIn("catenary/rope", file.read_text())
