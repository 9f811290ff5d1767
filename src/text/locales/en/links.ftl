## Opening a link

link-none = This is not a Mathslate link, which has #M1- and then capital letters and digits.
link-no-fragment = This address holds no scene or lesson. A Mathslate link goes on after a #, and that part is missing.
link-cut-off = The link is cut off: part of it is missing. Copy all of it, or ask for it again.
link-damaged = The link is damaged: some of its characters have changed. Copy it again, or ask for a new one.
link-newer = This link was made by a newer Mathslate, and needs one to open.
link-not-understood = This link holds something that this Mathslate cannot open. A newer one may be needed. { $cause }
link-unknown-lesson = This Mathslate has no lesson “{ $id }”. A newer one may be needed.
link-too-long = The link is longer than the limit of { $thousands } thousand characters. Split the lesson, or share its file.
link-too-large = The link holds more than the limit of { $megabytes } MB.
link-not-pasted = What you pasted is not a Mathslate link.
link-name = the link
link-lesson-failed = The link's lesson cannot be opened.
link-bad-address = Give the page's whole address, starting with https:// or http://, and with no user name or password.
link-long-address = An address may have at most { $most } characters.

## The web page

page-not-built = The web page has not been built. Run web/build in Mathslate's source folder, or set MATHSLATE_PLAYER to a copy of mathslate.html.
page-not-at-variable =
    { $cause }
    MATHSLATE_PLAYER names that file as the web page. To get the page, run web/build in Mathslate's source folder.
page-not-the-player = The file that should be Mathslate's web page is something else. Run web/build again, or set MATHSLATE_PLAYER to the mathslate.html that it wrote.
page-no-opening = this page carries no setup or lesson. Only pages exported by Mathslate do.
export-format-html = HTML
    .about = The whole app in one web page, which opens on this. It works offline.
export-opens-on = Opens on

## The dialog

command-link = Link and QR code…
share-dialog = Share a link
share-scene = This scene
share-lesson = The lesson
share-step = This step
share-opens-scene = It opens “{ $title }” as you see it now.
share-opens-question = It opens “{ $title }” as you see it now, with the answers hidden.
share-opens-lesson = It opens the lesson “{ $title }”.
share-opens-step = It opens the lesson “{ $title }” at step { $number }.
share-without-notes = The lesson travels inside the link, without your notes.
share-link = Link
share-copy = Copy the link
share-copied = ✓ Copied
share-long = It has { $count } characters, and some apps cut such long links. To be safe, export the lesson or scene as HTML.
share-qr = QR code of the link
share-enlarge = Fill the screen
share-back = Back
share-dense = This code is dense. Fill the screen with it, and scan it from close by.
share-no-qr = The link is too long for a QR code.
share-embed = Inside your own web page
share-bare = Without the tabs
share-copy-snippet = Copy the HTML
share-close = Close
share-change-address = Change the page's address…
share-where = Where is the web page hosted?
    .about = A link opens Mathslate's web page. Export it as HTML, put the file on any website, and give its address here. It is remembered.
    .example = https://example.org/mathslate.html
    .accept = Use this address
share-copy-alone = Copy without an address
    .about = With no address, a link opens only when it is pasted into Mathslate.

## The command line

cli-link = Print a link to a setup, or one that hands out a lesson or skills
    .usage = mathslate link SCENE|FILE [key=value …] [--base ADDRESS]
    .examples =
        mathslate link catenary/rope length=15 --base https://example.org/mathslate.html
        mathslate link catenary/rope --answers hidden --no-tabs
        mathslate link lesson.md --step 3 --base https://example.org/mathslate.html
cli-arg-base = Where the web page is hosted; without it, only the part from the # on is printed
    .value = ADDRESS
cli-arg-no-tabs = The web page shows it without the top bars
