## Help

cli-heading-usage = Usage:
cli-heading-commands = Commands:
cli-heading-arguments = Arguments:
cli-heading-options = Options:
cli-heading-examples = Examples:
cli-heading-results = Results:

cli-mathslate = Mathslate makes mathematics visible. Without a command, it opens the window.
    .usage =
        mathslate [SCENE|FILE] [key=value …]
        mathslate COMMAND …    (each has its own --help)
    .examples =
        mathslate
        mathslate catenary/rope length=15
        mathslate eval cyclic/normalize value=11+4
        mathslate export catenary/rope -o rope.png
cli-list = List the scenes, with their parameters and presets
    .usage = mathslate list [SCENE] [--json]
    .examples =
        mathslate list
        mathslate list catenary/rope --json
cli-eval = Print a scene's worked solution and results
    .usage = mathslate eval SCENE|FILE [key=value …] [--json]
    .examples =
        mathslate eval cyclic/normalize value=9pi/4 min=-pi max=pi
        mathslate eval collisions/arena time=2 "balls=[{"{"}x=50, y=50, vx=80{"}"}]" --json
cli-export = Save a figure, an animation, a table, the worked solution, a web page or the setup
    .usage = mathslate export SCENE|FILE [key=value …] -o FILE [options]
    .examples =
        mathslate export catenary/rope length=15 -o rope.png
        mathslate export rope.png --size half-page --theme print --answers hidden -o question.pdf
        mathslate export catenary/rope --sweep length --size 800x450 -o rope.gif
        mathslate export catenary/newton -o trace.csv
        mathslate export cyclic-turn -o homework.html
        mathslate export clock-later weekday -o scorm.zip
cli-check = Report every mistake in setups and lessons
    .usage = mathslate check FILE…
    .examples = mathslate check rope.toml lesson.md

cli-arg-source = A scene's id, a setup, an exported PNG, SVG or page, a lesson's file or id, or a link
    .value = SCENE|FILE
cli-arg-values = Values to change, such as length=12 or value=3pi/2
    .value = key=value
cli-arg-scene = Only this scene
    .value = SCENE
cli-arg-files = Setups, exported pictures or pages, lessons, or links
    .value = FILE
cli-arg-preset = Start from one of the scene's presets
    .value = NAME
cli-arg-lang = English or Spanish; a region, as in es-MX, sets the decimal mark; by default, the system's
    .value = en|es
cli-arg-help = Show this help
cli-arg-version = Show the version
cli-arg-json = Print JSON, the same in every language
cli-arg-output = Ends in .png, .svg, .pdf, .gif, .csv, .tex, .tikz, .html or .toml; for a lesson, .pdf or a folder; to hand out a lesson or skills, .html or .zip (SCORM)
    .value = FILE
cli-arg-size = slide (the default), half-page, square, or such as 1920x1080 or 16x9cm
    .value = SIZE
cli-arg-dpi = Pixels to the inch: by default 300 for a size in centimetres, otherwise 96
    .value = NUMBER
cli-arg-theme = light (the default), dark, contrast or print
    .value = THEME
cli-arg-title = A heading over the picture
    .value = TEXT
cli-arg-figure = Only this one of the scene's figures
    .value = NAME
cli-arg-solution = Add the worked solution
cli-arg-transparent = Leave out the background
cli-arg-editable-text = In an SVG, keep the labels as text
cli-arg-answers = shown, hidden, or as-viewed in the setup (the default)
    .value = HOW
cli-arg-sweep = GIF: the value that moves; by default the timeline, or else the first slider
    .value = KEY
cli-arg-from = GIF: where that value starts
    .value = NUMBER
cli-arg-to = GIF: where it ends
    .value = NUMBER
cli-arg-seconds = GIF: how long that takes
    .value = NUMBER
cli-arg-table = CSV: which table; by default, the first
    .value = NAME
cli-arg-window = Draw the whole window, controls and all

## Output

cli-range = { $min } to { $max }
cli-range-whole = whole, { $min } to { $max }
cli-range-even = even, { $min } to { $max }
cli-rows = up to { $most } rows
cli-check-passed = no problems

## Errors

cli-usage = { $problem } See --help.
cli-usage-near = { $problem } Did you mean { $nearest }?
cli-unknown-argument = “{ $name }” is not expected here.
cli-missing-argument = This is missing: { $name }.
cli-missing-value = { $name } needs a value.
cli-takes-no-value = { $name } takes no value.
cli-conflict = { $name } cannot be used with { $other }.
cli-not-unicode = An argument is not valid Unicode.
cli-not-understood = The command was not understood.
cli-unknown-lang = --lang: there is no language “{ $name }”. Choose en or es, or add a region, as in es-MX.
cli-unknown-command = There is no command “{ $name }”.
cli-command-first = Put the command first: mathslate { $command } …
cli-scene-first = Name a scene first, as in “catenary/rope length=15”. “mathslate list” shows them all.
cli-preset-with-file = --preset goes with a scene's id. A file brings its own values.
cli-idle-option = { $name } does not apply to a .{ $format } file.
cli-cannot-print = Cannot write the output: { $error }
