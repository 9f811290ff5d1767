## Pictures

export-too-large = { $size } pixels is beyond the limits: at most { $side } on a side, and { $millions } million in all.
export-failed = The file could not be encoded: { $cause }
export-damaged = the picture is damaged ({ $cause }).
export-no-setup = this picture carries no setup. Only PNG and SVG files exported by Mathslate do, and other programs may remove it.

## Options

export-bad-size = A size is slide, half-page or square, or a width and height such as 1920x1080 or 16x9cm.
export-too-small = Each side needs at least { $least } pixels.
export-too-oblong = One side may be at most { $times } times the other.
export-bad-dpi = The resolution must be from { $min } to { $max } pixels to the inch.
export-title-too-long = A title may have at most { $most } characters.
export-no-extension = the name needs an ending that gives the format.
export-unknown-format = there is no format “{ $name }”.
export-unknown-figure = The scene shows no figure called “{ $name }”.
export-unknown-table = The scene has no table called “{ $name }”.
export-no-table = This scene has no table to save as CSV.
export-cannot-sweep = There is no slider called “{ $name }”.
export-nothing-moves = This scene has no timeline or slider to animate.
export-needs-number = A number is needed here.
export-bad-seconds = An animation lasts more than 0 and at most { $seconds } seconds, which is { $frames } frames.
export-too-much-film = { $frames } frames of this size are beyond the limit of { $millions } million pixels in all. Choose a smaller size or fewer seconds.
export-cancelled = Cancelled. Nothing was saved.
