## Starting and finishing

editor-new = Nueva lección
editor-edit = Editar
editor-copy = Editar una copia
editor-edit-lesson = Editar esta lección
editor-add-scene = Añadir esta escena como paso
editor-added = Se ha añadido como paso { $number } de «{ $title }». Escribe su texto y guarda la lección en Aprender.
editor-cannot-add = No se puede añadir un paso: la lección está llena o tiene un bloque sin cerrar.
editor-untitled = Mi lección
editor-draft = { $title }, sin guardar
    .about = Aún sin guardar. Sigue escribiéndola.
editor-finish = Listo
editor-save = Guardar
    .done = ✓ Guardada
editor-save-dialog = Guardar la lección
    .accept = Guardarla
editor-discard = Descartar
    .yes = Sí, perder lo no guardado
editor-overtaken = Otro programa ha cambiado { $file } mientras tanto. Guarda con otro nombre para conservar las dos versiones.
editor-not-kept = Aquí no hay sitio para una copia de seguridad completa. Guarda la lección antes de cerrar Mathslate.
editor-closing = Hay una lección sin guardar
    .about = No se ha podido conservar una copia de seguridad. Búscala en Aprender y guárdala.
    .drop = Cerrar y perderla
    .stay = Volver
editor-mend-first = La lección tiene un error en este paso. Corrígelo primero.
editor-still-checking = La lección aún se está comprobando. Inténtalo de nuevo en un momento.
editor-left-mistaken = La lección tiene un error, así que aún no se puede seguir.
editor-copy-title = { $title } (copia)
editor-no-room = Una lección puede ocupar { $megabytes } MB como máximo. Quita una imagen para hacer sitio.

## A step

editor-title = Título de la lección
    .hint = Título de la lección
editor-step = Paso { $number }
editor-skill = Paso { $number }, para practicar
editor-step-mistaken = Paso { $number }: { $title } (tiene un error)
editor-step-warned = Paso { $number }: { $title } (tiene un aviso)
editor-add-step = Añadir un paso
editor-move = Mover
editor-earlier = Adelantar este paso
editor-later = Retrasar este paso
editor-delete = Eliminar este paso
editor-step-title = Título del paso
    .hint = Título del paso
editor-text = Texto del paso
    .hint = Lo que leerá la clase. Puedes escribir **negrita** y fórmulas como $x^2$.
editor-picture = Añadir una imagen…
editor-picture-dialog = Añadir una imagen
    .about = Un archivo PNG o JPEG. Se copia dentro de la lección.
    .accept = Añadirla
editor-scene = El paso guarda la escena tal como la dejes.
    .compact = El paso conserva la escena tal como la dejes en Controles.
editor-preview = Vista previa
    .about = Lo que verá la clase
    .broken = El paso aparecerá aquí cuando se corrija su error.
editor-ask-again = Reiniciar
editor-other-numbers = Otros números
editor-fill-in = { $field }: falta
editor-remove = Quitarlo

## Its question

editor-asks = Tipo de pregunta
    .nothing = Sin pregunta
    .number = Un número
    .choice = Opciones
    .goal = Un reto
    .goal-about = El objetivo se queda como está en el archivo de la lección.
editor-ask = Pregunta
    .hint = ¿Qué quieres preguntar?
editor-answer = Respuesta
editor-formula = Un número o una fórmula
    .hint = 12, o 2*pi*5
editor-names = Una fórmula puede usar: { $names }
editor-options = Opciones (marca la correcta)
editor-option = Opción { $letter }
editor-option-right = { $letter } es la correcta
editor-option-remove = Quitar la opción { $letter }
editor-add-option = Añadir una opción
editor-more = Pista, explicación y más
editor-hint = Pista
    .hint = Opcional. Se muestra al pedirla.
editor-explanation = Explicación
    .hint = Opcional. Acompaña a la respuesta.
editor-unit = Unidad
    .hint = Opcional, como m/s
editor-tolerance = Margen de error
    .hint = Opcional, como 2 o 5%

## Values that vary

editor-vary = Otros números para cada estudiante
    .otherwise = El archivo de la lección lo calcula a partir de otros.
editor-from = de
editor-to = a
editor-by = a saltos de
editor-untold = El enunciado no dice qué número le toca a cada estudiante en «{ $name }».
editor-tell = Ponerlo en la pregunta
editor-fixed-answer = La respuesta no cambia aunque cambien los números. Elige un resultado o escribe una fórmula.
