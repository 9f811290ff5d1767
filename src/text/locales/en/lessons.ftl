## Mistakes in a lesson file

lesson-no-header = This is not a Mathslate lesson, which starts with a line of three hyphens, ---, and then “format: 1”.
lesson-header-open = The header never ends. Close it with a line of three hyphens, ---.
lesson-bad-format = Write the number 1.
lesson-unknown-language = There is no language called “{ $name }”.
lesson-unknown-topic = There is no topic called “{ $name }”.
lesson-unknown-name = There is no result or value called “{ $name }”.
lesson-control-character = This line has an invisible control character. Type it again.
lesson-not-field = A line here reads “key: value”.
lesson-empty-field = “{ $key }” has no value.
lesson-missing-field = This block needs a line that starts with “{ $key }:”.
lesson-twice = “{ $key }” is given twice.
lesson-no-steps = The lesson has no steps. Start each with a heading: ## and its title.
lesson-too-many-steps = A lesson may have at most { $limit } steps.
lesson-no-title = This step has no title.
lesson-heading-space = To start a step, leave a space after ##.
lesson-no-setup = This needs a scene: add a setup block to this step or an earlier one.
lesson-block-too-early = A { $key } block belongs in a step, after a ## heading.
lesson-block-twice = This step already has a { $key } block. Start another step with ##.
lesson-block-misspelt = There is no kind of block called “{ $key }”. Did you mean “{ $nearest }”?
lesson-block-open = This block never ends. Close it with a line of three backticks, ```.
lesson-text-too-long = This text is longer than the limit of { $limit } characters. Split it into steps.
lesson-too-deep = Lists and remarks may be at most { $limit } deep.
lesson-bad-formula = The formula “{ $formula }” cannot be read ({ $detail }).
lesson-formula-too-long = A formula may have at most { $limit } characters.
lesson-formula-refused = A lesson’s formulas cannot use { $command }.
lesson-unknown-environment = A lesson’s formulas cannot use the environment “{ $name }”.
lesson-no-task = A question needs a line that starts with “predict:”, “right:” or “goal:”.
lesson-mixed-tasks = “{ $key }” and “{ $other }” belong to different kinds of question.
lesson-predicts-given = “{ $name }” is given in this step’s setup, so there is nothing to predict.
lesson-unpaired-reply = A “reply:” line belongs just after a “wrong:” line.
lesson-option-count = A choice needs from 1 to { $limit } wrong options.
lesson-negative-tolerance = A tolerance cannot be negative.
lesson-bad-part = Name one number or word. In a list, give its place from 0, as in trace[1] or balls[0].vx.
lesson-bad-condition = A condition compares two things, as in “length < 10”.
lesson-long-goal = A goal may have at most { $limit } conditions.
lesson-bad-solution = A solution sets a value, as in “length = 9”.
lesson-no-answer = With this step’s setup, “{ $name }” is not a number, so nothing can be worked out from it.
lesson-goal-met = This goal is already met when the step starts.
lesson-goal-missed = The solution does not meet this goal.
lesson-too-slow = The scene takes too long to work out this answer. Use an earlier time or a smaller case.

## Lessons on the command line

cli-arg-step = One step of a lesson, counted from 1
    .value = N
cli-arg-format = For a whole lesson, whose figures go into the folder OUT: png (the default), svg, pdf or tikz
    .value = FORMAT
lesson-needs-step = Choose a step of this lesson with --step and a number from 1 to { $steps }.
lesson-export-folder = A whole lesson goes into one .pdf, or its figures into a folder, as in “-o figures”. For one figure, choose a step with --step and a number from 1 to { $steps }.
lesson-idle-step = --step is for a lesson, whose file name ends in .md.
lesson-idle-format = --format is for a whole lesson. One file takes its format from its extension.

## What a lesson assumes, its working, and the glossary

lesson-assumes = Before you start:
lesson-unknown-part = This scene’s working has no part called “{ $name }”.
working-all = Show all the working
working-reached = Show only this step’s working
working-yours = Your turn. The working appears when you answer, or ask for it.
working-later = This step needs no working yet.
glossary = Glossary
glossary-here = Used here
glossary-all = All the terms
glossary-symbols = Symbols
glossary-mathematics = Mathematics
glossary-computers = Computers
cli-arg-parts = Print the name of each part of the worked solution, for a lesson’s working block

## The list of lessons

lesson-list = Lessons
lesson-panel = Learn
    .help = A guided course, and lessons of your own
lesson-to-list = All lessons
lesson-close = Close the lessons
lesson-entry = { $title }, { $done } of { $steps } steps done
lesson-own = Your lesson
lesson-open = Open a lesson…
lesson-clear = Clear progress
lesson-clear-yes = Yes, clear every lesson
lesson-cancel = Cancel
lesson-checking = Checking { $file }…
lesson-mistakes = The file has mistakes. Mend them and save it again.
lesson-invitation = New here? Begin with a ten-minute lesson: “{ $title }”
lesson-start = Start the lesson
lesson-dismiss = Not now

## Playing a lesson

lesson-place = { $number } of { $steps }
lesson-step = Step { $number }: { $title }
lesson-step-graded = Step { $number }: { $title } ({ $grade })
lesson-return = Back to this step’s scene
lesson-all-controls = All controls
lesson-next-step = Reveal, or go to the next step
lesson-previous-step = Previous step
lesson-back = Back
lesson-next = Next
lesson-finish = Finish
lesson-restore = Restore this step
    .help = Put the scene back as this step has it, and ask its question again
lesson-notes = Notes for the teacher
lesson-predict = Work it out
lesson-choose = Choose
lesson-reach = Challenge
lesson-your-answer = Your answer
lesson-check = Check
lesson-hint = Hint
lesson-ask-hint = Give me a hint
lesson-reveal = Show the answer
lesson-show-me = Show me how
lesson-right = ✓ That’s right.
lesson-right-number = ✓ That’s right: { $answer }
lesson-reached = ✓ You did it.
lesson-missed = ✗ Not that one.
lesson-missed-number = ✗ Not quite.
lesson-guess = Guess (not marked)
lesson-guessed = It is { $answer }
lesson-why-not = Why not { $letter }?
lesson-answer-is = The answer: { $answer }
lesson-one-way = Here is one way.

## Exporting a lesson

lesson-export = Export the lesson’s figures…
lesson-export-dialog = Export the lesson’s figures
    .about = Each step gives two pictures, with its answers hidden and shown. They go into a new folder inside this one.
    .accept = Export them
lesson-exported = Saved { $count } pictures in { $file }
