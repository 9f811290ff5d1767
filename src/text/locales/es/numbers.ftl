## Why typed text is not a number

number-empty = Escribe un número, como 1,5, 3π/2 o 2^24.
number-unknown = «{ $text }» no forma parte de un número. Usa cifras, + − * / ^, paréntesis, pi y sqrt.
number-misplaced = «{ $text }» está fuera de lugar.
number-unfinished = Falta un número al final.
number-unclosed = Falta cerrar un paréntesis.
number-ambiguous-mark = «{ $text }» es ambiguo. Escribe { $whole } para el número entero o { $decimal } para el decimal.
number-ambiguous-division = Es ambiguo hasta dónde llega la división. Usa paréntesis, como en 1/(2π) o (1/2)π.
number-many-marks = «{ $text }» tiene más de un punto o coma. Quita los separadores de miles.
number-bad-time = «{ $text }» no es una hora. Escribe h:mm, con los minutos entre 00 y 59.
number-time-as-angle = «{ $text }» es una hora, pero aquí hace falta un ángulo.
number-not-finite = «{ $text }» no es un número finito.
number-not-real = Un número negativo no puede ir bajo una raíz cuadrada ni elevarse a una fracción.
number-division-by-zero = No se puede dividir entre cero.
number-too-large = El número es demasiado grande: el límite ronda 1,8e308.
number-too-small = El número está demasiado cerca de cero: el límite ronda 5e−324.
number-too-long = El texto es demasiado largo: el límite es de { $limit } caracteres.
number-too-deep = Hay demasiados paréntesis, signos o potencias unos dentro de otros.
