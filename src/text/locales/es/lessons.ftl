## Errores en el archivo de una lección

lesson-no-header = Esto no es una lección de Mathslate, que empieza con una línea de tres guiones, ---, y después «format: 1».
lesson-header-open = La cabecera no termina. Ciérrala con una línea de tres guiones, ---.
lesson-bad-format = Escribe el número 1.
lesson-unknown-language = No hay ningún idioma llamado «{ $name }».
lesson-unknown-topic = No hay ningún tema llamado «{ $name }».
lesson-unknown-name = No hay ningún resultado ni valor llamado «{ $name }».
lesson-control-character = Esta línea tiene un carácter de control invisible. Vuelve a escribirla.
lesson-not-field = Aquí cada línea tiene la forma «clave: valor».
lesson-empty-field = «{ $key }» no tiene valor.
lesson-missing-field = A este bloque le falta una línea que empiece por «{ $key }:».
lesson-twice = «{ $key }» aparece dos veces.
lesson-no-steps = La lección no tiene pasos. Empieza cada uno con un encabezado: ## y su título.
lesson-too-many-steps = Una lección puede tener { $limit } pasos como máximo.
lesson-no-title = Este paso no tiene título.
lesson-heading-space = Para empezar un paso, deja un espacio después de ##.
lesson-no-setup = Esto necesita una escena: añade un bloque setup a este paso o a uno anterior.
lesson-block-too-early = Un bloque { $key } va dentro de un paso, después de un encabezado ##.
lesson-block-twice = Este paso ya tiene un bloque { $key }. Empieza otro paso con ##.
lesson-block-misspelt = No hay ningún tipo de bloque llamado «{ $key }». ¿Querías decir «{ $nearest }»?
lesson-block-open = Este bloque no termina. Ciérralo con una línea de tres acentos graves, ```.
lesson-text-too-long = Este texto supera el límite de { $limit } caracteres. Divídelo en pasos.
lesson-too-deep = Las listas y las observaciones admiten { $limit } niveles como máximo.
lesson-bad-formula = No se puede leer la fórmula «{ $formula }» ({ $detail }).
lesson-formula-too-long = Una fórmula puede tener { $limit } caracteres como máximo.
lesson-formula-refused = Las fórmulas de una lección no pueden usar { $command }.
lesson-unknown-environment = Las fórmulas de una lección no pueden usar el entorno «{ $name }».
lesson-no-task = Una pregunta necesita una línea que empiece por «predict:», «right:» o «goal:».
lesson-mixed-tasks = «{ $key }» y «{ $other }» son de tipos de pregunta distintos.
lesson-predicts-given = «{ $name }» es un dato en este paso, así que no hay nada que predecir.
lesson-unpaired-reply = Una línea «reply:» va justo después de una línea «wrong:».
lesson-option-count = Una pregunta de elección necesita de 1 a { $limit } opciones incorrectas.
lesson-negative-tolerance = La tolerancia no puede ser negativa.
lesson-bad-part = Indica un solo número o palabra. En una lista, da su posición desde 0, como en trace[1] o balls[0].vx.
lesson-bad-condition = Una condición compara dos cosas, como en «length < 10».
lesson-long-goal = Un reto puede tener { $limit } condiciones como máximo.
lesson-bad-solution = Una solución fija un valor, como en «length = 9».
lesson-no-answer = Con la configuración de este paso, «{ $name }» no es un número, así que no se puede predecir.
lesson-goal-met = Este reto ya se cumple al empezar el paso.
lesson-goal-missed = La solución no cumple este reto.
lesson-too-slow = La escena tarda demasiado en calcular esta respuesta. Usa un instante anterior o un caso más pequeño.

## Las lecciones en la línea de órdenes

cli-arg-step = Un paso de una lección, contando desde 1
    .value = N
cli-arg-format = Para una lección entera, cuyas figuras van a la carpeta de salida: png (por defecto), svg, pdf o tikz
    .value = FORMATO
lesson-needs-step = Elige un paso de esta lección con --step y un número del 1 al { $steps }.
lesson-export-folder = Una lección entera se exporta a un .pdf, o sus figuras a una carpeta, como en «-o figuras». Para una sola figura, elige un paso con --step y un número del 1 al { $steps }.
lesson-idle-step = --step es para una lección, cuyo nombre de archivo termina en .md.
lesson-idle-format = --format es para una lección entera. Un solo archivo toma el formato de su extensión.

## Lo que supone una lección, sus cálculos y el glosario

lesson-assumes = Antes de empezar:
lesson-unknown-part = Los cálculos de esta escena no tienen ninguna parte llamada «{ $name }».
working-all = Ver todos los cálculos
working-reached = Ver solo los de este paso
working-yours = Te toca. Los cálculos aparecen cuando aciertas o pides ayuda.
working-later = En este paso aún no hacen falta los cálculos.
glossary = Glosario
glossary-here = Se usan aquí
glossary-all = Todos los términos
glossary-symbols = Símbolos
glossary-mathematics = Matemáticas
glossary-computers = Informática
cli-arg-parts = Escribe el nombre de cada parte de la solución, para el bloque working de una lección

## La lista de lecciones

lesson-list = Lecciones
lesson-panel = Aprender
    .help = Un curso guiado, y tus propias lecciones
lesson-to-list = Todas las lecciones
lesson-close = Cerrar las lecciones
lesson-entry = { $title }, { $done } de { $steps } pasos hechos
lesson-own = Tu lección
lesson-open = Abrir una lección…
lesson-clear = Borrar el progreso
lesson-clear-yes = Sí, borrarlo todo
lesson-cancel = Cancelar
lesson-checking = Revisando { $file }…
lesson-mistakes = El archivo tiene errores. Corrígelos y vuelve a guardarlo.
lesson-invitation = ¿Es tu primera vez? Empieza con una lección de diez minutos: «{ $title }»
lesson-start = Empezar la lección
lesson-dismiss = Ahora no

## Durante una lección

lesson-place = { $number } de { $steps }
lesson-step = Paso { $number }: { $title }
lesson-step-graded = Paso { $number }: { $title } ({ $grade })
lesson-return = Volver a la escena de este paso
lesson-all-controls = Todos los controles
lesson-next-step = Revelar, o ir al paso siguiente
lesson-previous-step = Paso anterior
lesson-back = Atrás
lesson-next = Siguiente
lesson-finish = Terminar
lesson-restore = Reiniciar el paso
    .help = Deja la escena como al empezar este paso y vuelve a plantear su pregunta
lesson-notes = Notas para el profesorado
lesson-predict = Calcula
lesson-choose = Elige
lesson-reach = Reto
lesson-your-answer = Tu respuesta
lesson-check = Comprobar
lesson-hint = Pista
lesson-ask-hint = Dame una pista
lesson-reveal = Ver la respuesta
lesson-show-me = Ver cómo se hace
lesson-right = ✓ Correcto.
lesson-right-number = ✓ Correcto: { $answer }
lesson-reached = ✓ ¡Conseguido!
lesson-missed = ✗ Esa no es.
lesson-missed-number = ✗ No es eso.
lesson-guess = Adivina (no se califica)
lesson-guessed = El resultado es { $answer }
lesson-why-not = ¿Por qué no la { $letter }?
lesson-answer-is = La respuesta: { $answer }
lesson-one-way = Esta es una forma.

## Exportar una lección

lesson-export = Exportar las figuras de la lección…
lesson-export-dialog = Exportar las figuras de la lección
    .about = De cada paso salen dos imágenes, con las respuestas ocultas y a la vista. Se guardan en una carpeta nueva dentro de esta.
    .accept = Exportarlas
lesson-exported = Se han guardado { $count } imágenes en { $file }
