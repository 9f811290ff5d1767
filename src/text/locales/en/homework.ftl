## Handing out

command-hand-out = Hand out as homework…
hand-out = Hand out as homework
hand-out-lesson = A lesson
hand-out-skills = Practice questions
hand-out-varies = Each student gets their own numbers where values vary. Teacher’s notes are left out.
hand-out-fixed = Every student gets the same numbers. Teacher’s notes are left out.
hand-out-questions =
    { $count ->
        [one] 1 question
       *[other] { $count } questions
    }: { $each } of each skill, with each student’s own numbers.
hand-out-page = Save as one file
    .about = It opens in any browser, even offline. Students send you a small file or a code.
hand-out-link = Get a link
    .about = The same, as a link or a QR code. Best for phones.
hand-out-package = Save for Moodle
    .about = A SCORM 1.2 package, for any platform that takes them. Scores go to its gradebook.
hand-out-not-exams = This is for homework, not for exams: a determined student can read the answers out of the page, or make up a result.
hand-out-saved = Saved { $file }. What your students send back goes in Share → Class results.
hand-out-package-saved = Saved { $file }. Add it to your course as a SCORM package, without unzipping it.
handout-no-skills = Choose at least one skill.
handout-many-skills = A handout may have at most { $most } skills.
handout-unknown-skill = This Mathslate has no skill “{ $id }”. A newer one may be needed.
handout-needs-work = A SCORM package holds a whole lesson or some skills. Name a lesson’s file or id, or the ids of skills.
handout-link-too-long = This lesson is too large for a link, as happens with pictures. Hand it out as a file.
handout-link-long = It has { $count } characters, and some apps cut such long links. To be safe, hand out the file.
handout-practice = Practice
handout-practice-of = Practice: { $title }
share-handout = This homework
share-opens-handout = It opens “{ $title }” as homework. What your students send back goes in Share → Class results.
share-not-handout = To get answers back, use Share → Hand out as homework.
parcel-save = Save the file
    .accept = Save

## Doing it

homework-opening = Opening the homework…
homework-begun = Someone has already begun this here.
    .mine = It’s me
    .anothers = Erase it and start
homework-begun-by = This is the work of { $name }.
homework-clear = This work has not been handed in. Starting again erases it.
    .no = Keep it
    .yes = Erase it and start
homework-not-sent = Your last answers have not reached your course. Check the connection, or press Hand in and send your teacher the file or code.
homework-not-kept = Your answers cannot be kept here. Hand them in before you close this.

## Handing in

hand-in = Hand in
    .about = Send your teacher the file or the code. Either will do.
hand-in-done = Your work
hand-in-summary = Questions done: { $answered } of { $all }. Score: { $score }%.
hand-in-name = Your name
    .example = First name and surname
hand-in-save = Save the file
hand-in-copy = Copy the code
hand-in-saved = ✓ Saved. Now send that file to your teacher.
hand-in-copied = ✓ Copied. Now paste it where your teacher asked.
hand-in-sent = ✓ Your answers have gone to your course. You can close this.
hand-in-unanswered = Still to answer
hand-in-next-student = Next student
standing-solved = solved
standing-helped = with help
standing-shown = shown
standing-tried = tried
standing-not-reached = not reached

## The class

command-class = Class results…
class-dialog = Class results
    .about = Open or drop here the files that your students handed in, or a folder of them. Or paste their codes, as many as you like, with any other text around them.
    .no-drop = Open the folder of files that your students handed in. Or paste their codes, as many as you like, with any other text around them.
class-open-folder = Open a folder…
class-open-files = Open files…
class-open = Open a folder of results, or one file
    .accept = Open
class-paste = Paste codes here
class-clear = Clear
    .no = Keep
    .yes = Clear the table
class-save = Save as CSV
class-file-name = results
class-summary =
    { $count ->
        [one] 1 student
       *[other] { $count } students
    }
class-summary-titled = { $title }: { class-summary }
class-student = Student
class-score = Score
class-score-percent = Score (%)
class-percent = { $score }%
class-step = Step { $number }
class-step-titled = { $number }. { $title }
class-cell = { $name }, { $question }: { $standing }
class-solved-alone = Solved
class-solved-by = { $question }: { $count } solved it without help
class-their-slips = Slips
class-hand-ins = Times handed in
class-last-answer = Last answer (UTC)
class-slips = Commonest slips
    .none = Nobody has given a wrong answer.
class-slip-made = { $question } · { class-summary }
slip-known = { $words }
slip-numbered = Slip { $number }
slip-typed = Answered { $typed }
slip-other = A wrong answer that matches no known slip
class-repeats = Repeats
class-handed-in-again = { $name } handed in { $count } times. The latest is shown.
class-started-again = { $name } started { $count } times, or students share that name. Each start has a row.
class-same-work = { $name } and { $other } handed in from the same start, as when a computer is shared without pressing Next student.
class-left-out = Left out
class-left-out-count = { $count } left out

## Results that cannot be read

result-damaged-code = The code { $code }… is cut off or damaged. Ask for it again.
result-newer = The code { $code }… was made by a newer Mathslate, and needs one to be read.
result-none-in-file = It holds no result, or is damaged.
result-none-pasted = What was pasted holds no code. A code starts with MSR1-.
result-other-lesson = The result of { $name } is from another lesson, or another version of this one.
result-other-version = The result of { $name } is from another version of this lesson.
result-other-titled = The result of { $name } is from another lesson, “{ $title }”.
result-empty-folder = This folder is empty, or cannot be read. If it has files, open those.
result-too-deep = This folder lies too deep to be read. Open it by itself.
result-too-many = Only the first { $most } results are read.
result-too-many-files = Only the first { $most } files are read.
result-more-troubles = There are more that could not be read.
results-none = There is no result to make a table of.
results-needs-csv = The table’s name must end in .csv.

## The command line

cli-results = Write the homework that a class handed in as one table
    .usage = mathslate results FILE… -o class.csv
    .examples =
        mathslate results handed-in/ -o class.csv
        mathslate results codes.txt my-lesson.md -o class.csv
cli-arg-results = Result files, folders of them, codes, or text files with codes. A lesson’s file lends codes its titles
    .value = FILE
cli-arg-class = The table to write, ending in .csv
    .value = FILE
