## Repartir

command-hand-out = Repartir como tarea…
hand-out = Repartir como tarea
hand-out-lesson = Una lección
hand-out-skills = Preguntas de práctica
hand-out-varies = Cada estudiante recibe sus propios números donde los valores varían. No incluye las notas para el profesorado.
hand-out-fixed = Todos reciben los mismos números. No incluye las notas para el profesorado.
hand-out-questions =
    { $count ->
        [one] 1 pregunta
       *[other] { $count } preguntas
    }: { $each } de cada destreza, con números distintos para cada estudiante.
hand-out-page = Guardar un archivo
    .about = Se abre en cualquier navegador, incluso sin conexión. Te devuelven un archivo pequeño o un código.
hand-out-link = Obtener un enlace
    .about = Lo mismo, como enlace o código QR. Es lo mejor para teléfonos.
hand-out-package = Guardar para Moodle
    .about = Un paquete SCORM 1.2, para cualquier plataforma que los admita. Las calificaciones quedan en ella.
hand-out-not-exams = Sirve para tareas, no para exámenes: quien se lo proponga puede leer las respuestas dentro de la página o inventarse un resultado.
hand-out-saved = Se guardó { $file }. Lo que te entreguen va en Compartir → Resultados de la clase.
hand-out-package-saved = Se guardó { $file }. Súbelo a tu curso como paquete SCORM, sin descomprimirlo.
handout-no-skills = Elige al menos una destreza.
handout-many-skills = Una tarea puede tener como máximo { $most } destrezas.
handout-unknown-skill = Este Mathslate no tiene la destreza «{ $id }». Quizá haga falta uno más reciente.
handout-needs-work = Un paquete SCORM lleva una lección entera o algunas destrezas. Indica el archivo o el id de una lección, o los id de las destrezas.
handout-link-too-long = Esta lección es demasiado grande para un enlace, como suele pasar con las imágenes. Repártela como archivo.
handout-link-long = Tiene { $count } caracteres, y algunas aplicaciones cortan enlaces tan largos. Para ir sobre seguro, reparte el archivo.
handout-practice = Práctica
handout-practice-of = Práctica: { $title }
share-handout = Esta tarea
share-opens-handout = Abre «{ $title }» como tarea. Lo que te entreguen va en Compartir → Resultados de la clase.
share-not-handout = Para recibir las respuestas, usa Compartir → Repartir como tarea.
parcel-save = Guardar el archivo
    .accept = Guardar

## Hacerla

homework-opening = Abriendo la tarea…
homework-begun = Alguien ya empezó esta tarea aquí.
    .mine = Soy yo
    .anothers = Borrarla y empezar
homework-begun-by = Esta es la tarea de { $name }.
homework-clear = Esta tarea no se ha entregado. Si empiezas de nuevo, se borra.
    .no = Conservarla
    .yes = Borrarla y empezar
homework-not-sent = Tus últimas respuestas no han llegado a tu curso. Revisa la conexión, o usa Entregar y envía el archivo o el código a tu docente.
homework-not-kept = Aquí no se pueden guardar tus respuestas. Entrégalas antes de cerrar.

## Entregarla

hand-in = Entregar
    .about = Envía a tu docente el archivo o el código. Basta con uno.
hand-in-done = Tu tarea
hand-in-summary = Preguntas hechas: { $answered } de { $all }. Total: { $score } %.
hand-in-name = Tu nombre
    .example = Nombre y apellidos
hand-in-save = Guardar archivo
hand-in-copy = Copiar código
hand-in-saved = ✓ Guardado. Ahora envía ese archivo a tu docente.
hand-in-copied = ✓ Copiado. Ahora pégalo donde te indicó tu docente.
hand-in-sent = ✓ Tus respuestas ya están en tu curso. Puedes cerrar.
hand-in-unanswered = Falta responder
hand-in-next-student = Siguiente estudiante
standing-solved = resuelta
standing-helped = con ayuda
standing-shown = mostrada
standing-tried = intentada
standing-not-reached = sin empezar

## La clase

command-class = Resultados de la clase…
class-dialog = Resultados de la clase
    .about = Abre o suelta aquí los archivos que te entregaron, o una carpeta con ellos. O pega sus códigos, tantos como quieras, aunque lleven otro texto alrededor.
    .no-drop = Abre la carpeta con los archivos que te entregaron. O pega sus códigos, tantos como quieras, aunque lleven otro texto alrededor.
class-open-folder = Abrir carpeta…
class-open-files = Abrir archivos…
class-open = Abrir una carpeta de resultados, o un archivo
    .accept = Abrir
class-paste = Pega los códigos
class-clear = Vaciar
    .no = Conservar
    .yes = Vaciar la tabla
class-save = Guardar como CSV
class-file-name = resultados
class-summary =
    { $count ->
        [one] 1 estudiante
       *[other] { $count } estudiantes
    }
class-summary-titled = { $title }: { class-summary }
class-student = Estudiante
class-score = Total
class-score-percent = Total (%)
class-percent = { $score } %
class-step = Paso { $number }
class-step-titled = { $number }. { $title }
class-cell = { $name }, { $question }: { $standing }
class-solved-alone = Resueltas
class-solved-by = { $question }: resuelta sin ayuda por { $count }
class-their-slips = Errores
class-hand-ins = Entregas
class-last-answer = Última respuesta (UTC)
class-slips = Errores más comunes
    .none = Nadie ha dado una respuesta incorrecta.
class-slip-made = { $question } · { class-summary }
slip-known = { $words }
slip-numbered = Error { $number }
slip-typed = Respuesta: { $typed }
slip-other = Una respuesta incorrecta que no coincide con ningún error conocido
class-repeats = Entregas repetidas
class-handed-in-again = { $name } entregó { $count } veces. Se muestra la última.
class-started-again = { $name } empezó { $count } veces, o hay estudiantes con el mismo nombre. Cada intento tiene su fila.
class-same-work = { $name } y { $other } entregaron el mismo intento, como pasa al compartir un equipo sin usar Siguiente estudiante.
class-left-out = Sin incluir
class-left-out-count = { $count } sin incluir

## Resultados que no se pueden leer

result-damaged-code = El código { $code }… está cortado o dañado. Pídelo otra vez.
result-newer = El código { $code }… se creó con un Mathslate más reciente, que hace falta para leerlo.
result-none-in-file = No contiene ningún resultado, o está dañado.
result-none-pasted = Lo que pegaste no contiene ningún código. Los códigos empiezan por MSR1-.
result-other-lesson = El resultado de { $name } es de otra lección, o de otra versión de esta.
result-other-version = El resultado de { $name } es de otra versión de esta lección.
result-other-titled = El resultado de { $name } es de otra lección, «{ $title }».
result-empty-folder = Esta carpeta está vacía, o no se puede leer. Si tiene archivos, ábrelos.
result-too-deep = Esta carpeta está dentro de demasiadas otras. Ábrela por separado.
result-too-many = Solo se leen los primeros { $most } resultados.
result-too-many-files = Solo se leen los primeros { $most } archivos.
result-more-troubles = Hay más que no se pudieron leer.
results-none = No hay ningún resultado con el que hacer la tabla.
results-needs-csv = El nombre de la tabla debe terminar en .csv.

## La línea de comandos

cli-results = Reúne en una tabla las tareas que entregó una clase
    .usage = mathslate results ARCHIVO… -o clase.csv
    .examples =
        mathslate results entregas/ -o clase.csv
        mathslate results codigos.txt mi-leccion.md -o clase.csv
cli-arg-results = Archivos de resultados, carpetas con ellos, códigos o archivos de texto con códigos. El archivo de una lección da sus títulos a los códigos
    .value = ARCHIVO
cli-arg-class = La tabla que se escribe, terminada en .csv
    .value = ARCHIVO
