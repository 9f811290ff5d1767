## Tabs

topic-cyclic = Cyclic
topic-collisions = Collisions
topic-catenary = Catenary

## The menu

menu = Menu
group-file = File
group-share = Share
group-edit = Edit
group-go = Go to
group-timeline = Timeline
group-class = In class
group-look = Appearance

command-undo = Undo
command-redo = Redo
command-reset = Reset the scene
command-fit = Fit
    .help = Bring everything back into view.
command-enlarge = Enlarge each figure in turn
command-next-scene = Next scene
command-previous-scene = Previous scene
command-play = Play or pause
command-forward = Reveal, or go forward
command-back = Take back, or go back
command-restart = Back to the start
command-present = Present
    .help = The figure and its formula on the whole screen. Esc leaves.
command-hide-answers = Hide answers
    .help = Turn the results into “?”, so that the class can predict them.
command-pin = Pin
    .help = Keep a ghost of the figure as it is now, then change something and compare.
command-blank = Blank the screen
command-pen = Pen
command-clear-pen = Erase the pen’s marks
command-larger = Larger interface
command-smaller = Smaller interface
command-usual-size = Usual size
command-help = Keys and tips
stop-presenting = Stop presenting
close = Close

theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
theme-print = Print (greys)
language-en = English
language-es = Español
# In quotes, the marks stay as they are whichever is in use.
mark-point = Decimal point: 1{ "." }5
mark-comma = Decimal comma: 1{ "," }5

key =
    .Shift = Shift
    .Space = Space
    .PageDown = PgDn
    .PageUp = PgUp
    .Home = Home

## Controls

controls-presets = Examples
controls-more = More
controls-sweep = Sweep: { $name }
controls-previous-row = Previous in the list
controls-next-row = Next in the list

timeline-play = Play
timeline-pause = Pause
timeline-back = One step back
timeline-forward = One step forward
timeline-step = Step { $step } of { $last }
timeline-step-alone = Step { $step }
timeline-speed = Speed

solution = Worked solution
solution-divider = Size of the worked solution
still-computing = Still computing: { $percent } %

## On a phone

sheet-lesson = Lesson
sheet-controls = Controls
sheet-working = Working
reveal-line = Reveal the next line
next-figure = View { $number } of { $count }. Show the next one

keypad =
    .over = Divided by
    .times = Times
    .minus = Minus
    .plus = Plus
    .open = Open bracket
    .close = Close bracket
    .root = Square root
    .pi = Pi
    .power = To the power of
    .degrees = Degrees
    .colon = Colon
    .exponent = Times ten to the power of
    .decimal-mark = Decimal mark
    .space = Space
    .erase = Erase
    .enter = Enter
    .digits = Digits
    .letters = Letters

## The help sheet

touch-tips = With a finger
tip-pinch = Move or zoom a figure
    .how = Drag its background, or pinch. A double tap fits it.
tip-swipe = Go between the lesson, the controls and the working
    .how = Tap a tab, or swipe sideways. Tap the open tab to leave the screen to the figure.
tip-figures = See the other figures
    .how = Tap the counter beside the headline.

tips = Pointer and keyboard
tip-pan = Move the view
    .how = Drag the background, or Tab to the figure and use the arrows.
tip-zoom = Zoom
    .how = Scroll or pinch, or press + and − on the figure. A double click fits it.
tip-focus = Reach any control or handle
    .how = Tab and Shift+Tab. Space or Enter presses a button.
tip-nudge = Move a slider or a handle
    .how = The arrows. Shift makes the step coarser, and Alt finer.
tip-steps = With a clicker
    .how = PgDn and PgUp reveal hidden answers line by line, or go through the steps. When presenting, so do the arrows.
tip-type = Type a number
    .how = As the book prints it, and then Enter: 1.5; 3 1/2; 3 x 10^5; 3pi/2; 5 cos 60°; 20%; 50 cm; 3:45 pm.
tip-leave = Leave a field, a dialog or presenting
    .how = Esc
