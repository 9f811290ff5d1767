## Reading and writing files. A cause follows a colon, so it starts in lower case.

file-problem = { $file }: { $cause }
file-cannot-read = Cannot open { $file }: { $cause }
file-cannot-write = Cannot save { $file }: { $cause }
file-missing = there is no such file.
file-folder-missing = its folder does not exist.
file-is-folder = that is a folder, not a file.
file-is-not-folder = that is a file, and a folder is needed.
file-bad-name = the system does not allow that name.
file-not-ordinary = that is not an ordinary file.
file-forbidden = permission was denied. The file or its folder may be read-only, or open in another program.
file-disk-full = there is no room on the disk. Any earlier file is unchanged.
file-system-error = the system reports “{ $error }”.
file-too-large = the file is larger than the limit of { $megabytes } MB.
file-not-text = this is not a text file. Save it as plain text, in UTF-8.
file-at-line = { $file }:{ $line }: { $cause }
file-lines =
    { $first }
    { $rest }
file-more-problems = … and { $count } more.

## Setups

setup-not-a-setup = This is not a Mathslate setup, which starts with the lines format = 1 and scene = "…".
setup-no-format = A setup needs the line format = 1, at the top.
setup-newer = This file is in format { $format }. A newer Mathslate is needed to open it.
setup-no-scene = A setup needs a line such as scene = "catenary/rope", above [values].
setup-syntax = This line is not valid TOML ({ $detail }). A line reads key = value, with text in "quotes".
setup-needs-quotes = Anything but a plain number needs quotes: { $example }
setup-curly-quotes = This line has curly quotes, as word processors type them. Use straight ones: ".
setup-invisible = This line has an invisible character, { $code }. Type it again with ordinary spaces.
setup-no-value = “{ $key }” has no value.
setup-twice = “{ $key }” is given twice.
setup-stray-value = “{ $key }” belongs under a line that reads [values].
setup-not-table = “{ $key }” is a section. Write it as [{ $key }], with its entries below.
setup-not-single = A single value is needed here, not a list, a table or a date.
setup-not-assignment = “{ $word }” is not of the form key=value. Leave no space around the sign.
setup-bad-value = { $key }: { $cause }
setup-in-row = { $key }, row { $row }: { $cause }
setup-too-many-rows = The list has { $count } rows, and the limit is { $most }.
setup-unknown-result = There is no result called “{ $name }”.
setup-bad-hidden = Write true, false or a list of the names of results.
setup-bad-zoom = A zoom reads {"{"} x = [from, to], y = [from, to] {"}"}, with two different numbers on each axis.

## Dialogs and messages

files-open = Open
    .about = A setup, a PNG, SVG or page that Mathslate exported, or a lesson. You can also drop one on the window, or paste a link.
    .no-drop = A setup, a PNG, SVG or page that Mathslate exported, or a lesson. You can also copy one in your file manager and paste it here, or paste a link.
    .accept = Open file
files-save = Save the setup
    .about = The scene, its values and how you are viewing it, in a small text file.
    .accept = Save
files-file = File name
files-folder = Folder
files-browse = Browse…
files-cancel = Cancel
files-dismiss = Dismiss
files-needs-name = Type the file's name after its folder.
files-needs-plain-name = Type a name for the file.
files-no-clipboard = The browser did not let this page use the clipboard. Export a file instead.
files-storage-full = The browser has no room left for this page, so settings and progress will not be remembered.
files-no-chooser = This desktop has no file chooser. Type the path instead.
files-replace-question = “{ $file }” already exists. Replace it?
files-replace = Replace
files-keep = Keep it
files-saved = Saved { $file }
files-opening = Opening { $file }…
files-making = Making { $file }…
files-closing = An export is not finished
    .about = Mathslate will close as soon as it is saved.
    .drop = Close without it
    .stay = Stay open
files-copying = Copying…
files-copied-picture = The picture is on the clipboard.
files-copied-latex = The worked solution is on the clipboard, as LaTeX.
files-drop-here = Drop it to open it.
files-stopped = The work stopped unexpectedly. Nothing was saved.
files-settings-damaged = The settings could not be read, so Mathslate has started afresh. The old file is { $file }.
files-settings-newer = The settings in { $file } come from a newer Mathslate. They are left as they are, so changes made now will not be remembered.

## Commands

command-open = Open…
command-save = Save the setup…
command-export = Export…
command-export-again = Export like last time
command-copy-picture = Copy the picture
command-copy-latex = Copy the solution as LaTeX
