## The window cannot open

no-display = Mathslate found no display to open its window on ({ $detail }). Start it from a desktop session, or make a picture without one: mathslate export catenary/rope -o rope.png
display-lost = Mathslate has closed, because it lost its connection to the display.
no-libraries =
    Mathslate cannot open its window, because it could not load { $libraries }. On Debian and Ubuntu, run:
    sudo apt install { $packages }
    Pictures can still be made: mathslate export catenary/rope -o rope.png
no-graphics = Mathslate could not start its graphics ({ $detail }). { $advice } Its web page, mathslate.html, may work in a browser, and pictures can still be made: mathslate export catenary/rope -o rope.png
graphics-linux = It needs OpenGL 2 or later: install or update the graphics driver (on Debian and Ubuntu, the packages { $packages }).
graphics-windows = It needs Direct3D 12 or Vulkan: update the graphics driver, through Windows Update or from the computer's maker.
graphics-mac = On a Mac they come with the system: update macOS or, in a virtual machine, turn on 3D acceleration.

## The system's file chooser

chooser-no-file = The file chooser ended without a file. Browse again, or type the path.
chooser-failed = The file chooser failed ({ $detail }). Type the path instead.
chooser-not-local = { $address } is not on this computer. Choose a place that is.

## The menu bar of macOS

mac-services = Services
mac-hide = Hide Mathslate
mac-hide-others = Hide Others
mac-show-all = Show All
mac-quit = Quit Mathslate
