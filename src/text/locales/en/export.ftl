## Pictures

export-too-large = { $size } pixels is beyond the limits: at most { $side } on a side, and { $millions } million in all.
export-failed = The file could not be encoded: { $cause }
export-damaged = the picture is damaged ({ $cause }).
export-no-setup = this picture carries no setup. Only PNG and SVG files exported by Mathslate do, and other programs may remove it.
