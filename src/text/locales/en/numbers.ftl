## Why typed text is not a number

number-empty = Type a number, such as 1.5, 3π/2 or 2^24.
number-unknown = “{ $text }” is not part of a number. Use digits, + − * / ^, brackets, pi and sqrt.
number-misplaced = “{ $text }” is out of place here.
number-unfinished = A number is missing at the end.
number-unclosed = A bracket is not closed.
number-ambiguous-mark = “{ $text }” is ambiguous. Write { $whole } for the whole number, or { $decimal } for the decimal.
number-ambiguous-division = It is ambiguous how far the division reaches. Use brackets, as in 1/(2π) or (1/2)π.
number-many-marks = “{ $text }” has more than one point or comma. Leave out the thousands marks.
number-bad-time = “{ $text }” is not a time. Write h:mm, with minutes from 00 to 59.
number-time-as-angle = “{ $text }” is a time, but an angle is needed here.
number-not-finite = “{ $text }” is not a finite number.
number-not-real = A negative number cannot go under a square root, or be raised to a fraction.
number-division-by-zero = This divides by zero.
number-too-large = This number is too large: the limit is about 1.8e308.
number-too-small = This number is too close to zero: the limit is about 5e−324.
number-too-long = This is too long: the limit is { $limit } characters.
number-too-deep = This has too many brackets, signs or powers inside one another.
