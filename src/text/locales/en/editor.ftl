## Starting and finishing

editor-new = New lesson
editor-edit = Edit
editor-copy = Edit a copy
editor-edit-lesson = Edit this lesson
editor-add-scene = Add this scene as a step
editor-added = Added as step { $number } of “{ $title }”. Give it words and save it under Learn.
editor-cannot-add = No step can be added: the lesson is full, or has a block that never ends.
editor-untitled = My lesson
editor-draft = { $title }, not saved
    .about = Not saved yet. Go on writing it.
editor-finish = Done
editor-save = Save
    .done = ✓ Saved
editor-save-dialog = Save the lesson
    .accept = Save it
editor-discard = Discard
    .yes = Yes, lose what is not saved
editor-overtaken = Something else has changed { $file } meanwhile. Save under another name to keep both versions.
editor-not-kept = There is no room here to keep a spare copy of all this. Save the lesson before you close Mathslate.
editor-closing = A lesson is not saved
    .about = No spare copy of it could be kept. Find it under Learn, and save it.
    .drop = Close and lose it
    .stay = Go back
editor-mend-first = The lesson has a mistake in this step. Mend it first.
editor-still-checking = The lesson is still being checked. Try again in a moment.
editor-left-mistaken = The lesson has a mistake, so it cannot be played yet.
editor-copy-title = { $title } (copy)
editor-no-room = A lesson may be at most { $megabytes } MB. Remove a picture to make room.

## A step

editor-title = Title of the lesson
    .hint = Title of the lesson
editor-step = Step { $number }
editor-skill = Step { $number }, for practice
editor-step-mistaken = Step { $number }: { $title } (has a mistake)
editor-step-warned = Step { $number }: { $title } (has a warning)
editor-add-step = Add a step
editor-move = Move
editor-earlier = Move this step earlier
editor-later = Move this step later
editor-delete = Delete this step
editor-step-title = Title of the step
    .hint = Title of the step
editor-text = Text of the step
    .hint = What students read. You can write **bold** and formulas such as $x^2$.
editor-picture = Add a picture…
editor-picture-dialog = Add a picture
    .about = A PNG or JPEG file. It is copied into the lesson.
    .accept = Add it
editor-scene = The step keeps the scene as you arrange it.
    .compact = The step keeps the scene as you leave it under Controls.
editor-preview = Preview
    .about = What students see
    .broken = The step shows here once its mistake is mended.
editor-ask-again = Ask again
editor-other-numbers = Other numbers
editor-fill-in = { $field }: fill this in
editor-remove = Remove it

## Its question

editor-asks = Kind of question
    .nothing = No question
    .number = A number
    .choice = A choice
    .goal = A challenge
    .goal-about = The goal stays as the lesson’s file has it.
editor-ask = Question
    .hint = What do you ask?
editor-answer = Answer
editor-formula = A number or formula
    .hint = 12, or 2*pi*5
editor-names = A formula may use: { $names }
editor-options = Options (mark the right one)
editor-option = Option { $letter }
editor-option-right = { $letter } is right
editor-option-remove = Remove option { $letter }
editor-add-option = Add an option
editor-more = Hint, explanation and more
editor-hint = Hint
    .hint = Optional. Shown on request.
editor-explanation = Explanation
    .hint = Optional. Shown with the answer.
editor-unit = Unit
    .hint = Optional, such as m/s
editor-tolerance = Margin of error
    .hint = Optional, such as 2 or 5%

## Values that vary

editor-vary = Other numbers for each student
    .otherwise = The lesson’s file works this one out from others.
editor-from = from
editor-to = to
editor-by = in steps of
editor-untold = The words do not say which number a student gets for “{ $name }”.
editor-tell = Put it in the question
editor-fixed-answer = The answer stays the same though the numbers change. Pick a result, or write a formula.
