## Mistakes in a skill

skill-bad-line = A line here reads “a = 1..9”, “a = 2 | 3 | 5”, “a, b = 3, 4 | 5, 12”, “c = a + b” or “if a < b”.
skill-long = A vary block may have at most { $limit } lines.
skill-empty-range = This range has no numbers in it.
skill-never-met = No numbers were found that meet this condition.
skill-open-blank = A blank that starts with [[ must end with ]] on the same line.
skill-unknown-form = There is no way of writing a number called “{ $name }”.
skill-needs-setup = A skill needs a setup block of its own.
skill-needs-question = A skill needs a question with a “predict:” line, which is no guess.
skill-needs-vary = A question with a “skill:” line needs a vary block in its step.
skill-inexact = The answer is not a round number. Say how near it must be, with “decimals:” or “tolerance:”.
skill-unknown = There is no skill “{ $name }”.
lesson-bad-slip = A slip reads “slip: name = its number”, with a “reply:” line just after it.
lesson-slip-passes = The slip “{ $name }” would be marked right.

## What a question wants

precision-decimals =
    { $count ->
        [0] Round to a whole number.
        [one] Round to 1 decimal place.
       *[other] Round to { $count } decimal places.
    }
precision-within = Give it to within { $size }.
precision-exact = Give the exact answer.
precision-time = Give the exact time, with a.m. or p.m.
precision-weekday = Give the day’s name.
lesson-which-half = Is { $text } a.m. or p.m.? Add one of them.

## Practice

practice-tab = Practice: { $mastered }/{ $skills }
practice-question = Question
practice-about = { $run } right in a row, without help, masters a skill.
practice-review = Mixed review
practice-skill = { $title }: { $state }
practice-new = Not tried yet
practice-run = { $run } of { $needed } in a row
practice-missed = Missed last time
practice-mastered = Mastered
practice-next-up = Next: { $state }
practice-next = Next question
practice-next-skill = Next skill
practice-keep-on = One more
practice-line = Show a line of the working

## The end of a lesson

recap = Recap
recap-all-solved = You solved every question yourself.
recap-missed = Worth another try
recap-step = { $title }: { $grade }
recap-practice = Now practise
recap-next = Next lesson
grade-solved = solved
grade-helped = solved with help
grade-shown = answer shown
grade-none = not answered

## On the command line

cli-practice = Ask a question of a skill, and mark an answer
    .usage =
        mathslate practice --list [--json]
        mathslate practice SKILL [--seed N] [--answer TEXT] [--json]
    .examples =
        mathslate practice --list
        mathslate practice clock-later --seed 7
        mathslate practice clock-later --seed 7 --answer 3
cli-arg-skill = A skill’s id
    .value = SKILL
cli-arg-list = List the skills
cli-arg-seed = The same seed gives the same question. Without it, one is picked
    .value = N
cli-arg-answer = Mark this answer
    .value = TEXT
cli-arg-lesson = Take the skills of this lesson, in place of the built-in ones
    .value = FILE
cli-bad-seed = A seed is a whole number from 0 up, which “{ $text }” is not.
cli-answer-needs-seed = Give --seed too, to say which question this answers.
cli-question-heading = { $title } (seed { $seed })
