## Errores en una destreza

skill-bad-line = Aquí una línea se escribe «a = 1..9», «a = 2 | 3 | 5», «a, b = 3, 4 | 5, 12», «c = a + b» o «if a < b».
skill-long = Un bloque vary puede tener como máximo { $limit } líneas.
skill-empty-range = Este intervalo no contiene ningún número.
skill-never-met = No se encontraron números que cumplan esta condición.
skill-open-blank = Un hueco que empieza con [[ debe terminar con ]] en la misma línea.
skill-unknown-form = No hay ninguna forma de escribir un número llamada «{ $name }».
skill-needs-setup = Una destreza necesita su propio bloque setup.
skill-needs-question = Una destreza necesita una pregunta con una línea «predict:», que no sea una conjetura.
skill-needs-vary = Una pregunta con una línea «skill:» necesita un bloque vary en su paso.
skill-inexact = La respuesta no es un número redondo. Indica la precisión con «decimals:» o «tolerance:».
skill-unknown = No existe la destreza «{ $name }».
lesson-bad-slip = Un error típico se escribe «slip: nombre = su número», con una línea «reply:» justo después.
lesson-slip-passes = El error «{ $name }» se daría por correcto.

## Lo que pide una pregunta

precision-decimals =
    { $count ->
        [0] Redondea a un número entero.
        [one] Redondea a 1 decimal.
       *[other] Redondea a { $count } decimales.
    }
precision-within = Se admite un error de { $size }.
precision-exact = Da la respuesta exacta.
precision-time = Da la hora exacta, con a. m. o p. m.
precision-weekday = Escribe el nombre del día.
lesson-which-half = ¿{ $text } es a. m. o p. m.? Añade uno de los dos.

## Práctica

practice-tab = Práctica: { $mastered }/{ $skills }
practice-question = Pregunta
practice-about = Con { $run } aciertos seguidos y sin ayuda, dominas una destreza.
practice-review = Repaso variado
practice-skill = { $title }: { $state }
practice-new = Sin empezar
practice-run = { $run } de { $needed } seguidas
practice-missed = Fallaste la última vez
practice-mastered = Dominada
practice-next-up = Sigue con esta. { $state }
practice-next = Otra pregunta
practice-next-skill = Siguiente destreza
practice-keep-on = Una más
practice-line = Ver una línea del cálculo

## El final de una lección

recap = Resumen
recap-all-solved = Resolviste todas las preguntas por tu cuenta.
recap-missed = Vale la pena repetir
recap-step = { $title }: { $grade }
recap-practice = Ahora practica
recap-next = Siguiente lección
grade-solved = resuelto
grade-helped = resuelto con ayuda
grade-shown = viste la respuesta
grade-none = sin responder

## En la línea de órdenes

cli-practice = Plantea una pregunta de una destreza y corrige una respuesta
    .usage =
        mathslate practice --list [--json]
        mathslate practice DESTREZA [--seed N] [--answer TEXTO] [--json]
    .examples =
        mathslate practice --list
        mathslate practice clock-later --seed 7
        mathslate practice clock-later --seed 7 --answer 3
cli-arg-skill = El identificador de una destreza
    .value = DESTREZA
cli-arg-list = Enumera las destrezas
cli-arg-seed = La misma semilla da la misma pregunta. Si falta, se elige una
    .value = N
cli-arg-answer = Corrige esta respuesta
    .value = TEXTO
cli-arg-lesson = Usa las destrezas de esta lección en lugar de las incluidas
    .value = ARCHIVO
cli-bad-seed = Una semilla es un número entero de 0 en adelante, y «{ $text }» no lo es.
cli-answer-needs-seed = Indica también --seed, para saber a qué pregunta respondes.
cli-question-heading = { $title } (semilla { $seed })
