## Why a picture cannot be shown

picture-unknown-format = It is not a PNG or a JPEG. Save it as one of those.
picture-damaged = The picture is damaged or cut off.
picture-too-many-bytes = A picture’s file may have at most { $megabytes } MB.
picture-too-many-pixels = It has { $size } pixels, and the limit is { $millions } million.
picture-too-many = A lesson may have at most { $limit } pictures, with { $millions } million pixels between them.
picture-remote = Nothing is fetched from the web. Save the picture in the lesson’s folder.
picture-outside = Pictures come only from the lesson’s own folder, or one inside it.
picture-missing = There is no such file in the lesson’s folder.
picture-no-folder = Here a lesson cannot reach the files beside it. Embed the picture, or hand the lesson out from the desktop program.
picture-varies = A picture’s name cannot vary.

## What will not show as it was written

notes-no-picture = The picture “{ $name }” is not shown. { $cause }
notes-near-key = “{ $key }” is ignored. Did you mean “{ $nearest }”?
notes-link = Only links that start with http:// or https:// open, so “{ $address }” does not.
notes-html = “{ $text }” is HTML that a lesson cannot show, so it is shown as typed.
notes-left-out = A lesson cannot show <{ $tag }>, so it is left out.
notes-hidden = This <{ $tag }> is hidden, so it is left out. To fold an answer away, use <details>.
notes-unclosed = This <{ $tag }> is not closed within its step. Add </{ $tag }>.
notes-needs-blank-line = Markdown that follows HTML needs a blank line before it.
notes-too-deep = The HTML is nested too deeply here, so it loses its layout.
notes-colour = A lesson has its own colours, so this colour is not shown.
notes-list-letters = This list is shown with numbers.
notes-merged-cells = A table’s cells cannot be merged, so others may be out of place.
notes-table-as-lines = A table inside another, or with more than { $limit } columns, is shown as lines of text.
notes-bad-table = “{ $text }” is shown as typed. A table needs as many cells in this row as in the one above.
notes-bad-picture = “{ $text }” is shown as typed. Write a picture as ![description](file.png), with %20 for each space.
notes-no-footnote = “{ $text }” is shown as typed, since there is no such footnote here.
notes-template = “{ $text }” is for a site generator, such as Jekyll, so it is shown as typed.
notes-foreign-markup = “{ $text }” is not Markdown that a lesson knows, so it is shown as typed.
notes-raw-tex = “{ $text }” looks like a formula, but is shown as typed. Write $x^2$, with no space just inside the dollar signs.
notes-diagram = A { $name } diagram is shown as its source. Save it as a picture.
notes-letters = The fonts lack { $letters }, so a box is drawn instead.
notes-only-words = Only words and formulas show here, and no picture, table, link or fold.
notes-plain-title = A lesson’s title is plain text, with no formula, picture or HTML.
notes-see-check = { $warnings }. “mathslate check” lists the lines.
notes-warning = warning: { $cause }
notes-check-warned = { $count ->
        [one] opens, with 1 warning
       *[other] opens, with { $count } warnings
    }

## Showing notes

notes-warnings = { $count ->
        [one] 1 thing will not show as written
       *[other] { $count } things will not show as written
    }
notes-at-line = Line { $line }: { $cause }
notes-untitled = Notes
notes-picture = Picture
notes-fold = Details
notes-alert = Note
    .tip = Tip
    .important = Important
    .warning = Warning
notes-no-scene = This step has no scene, and so no figure or values.
notes-no-figures = This lesson has no scene, and so no figures. Print it as a .pdf instead.
notes-cannot-open = No browser could be opened. The address is { $address }
