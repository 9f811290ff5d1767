## Ayuda

cli-heading-usage = Uso:
cli-heading-commands = Órdenes:
cli-heading-arguments = Argumentos:
cli-heading-options = Opciones:
cli-heading-examples = Ejemplos:
cli-heading-results = Resultados:

cli-mathslate = Mathslate hace visibles las matemáticas. Sin ninguna orden, abre la ventana.
    .usage =
        mathslate [ESCENA|ARCHIVO] [clave=valor …]
        mathslate ORDEN …    (cada una tiene su --help)
    .examples =
        mathslate --lang es
        mathslate catenary/rope length=15
        mathslate eval cyclic/normalize value=11+4
        mathslate export catenary/rope -o cuerda.png
cli-list = Enumera las escenas, con sus parámetros y ejemplos
    .usage = mathslate list [ESCENA] [--json]
    .examples =
        mathslate list
        mathslate list catenary/rope --json
cli-eval = Muestra la resolución y los resultados de una escena
    .usage = mathslate eval ESCENA|ARCHIVO [clave=valor …] [--json]
    .examples =
        mathslate eval cyclic/normalize value=9pi/4 min=-pi max=pi
        mathslate eval collisions/arena time=2 "balls=[{"{"}x=50, y=50, vx=80{"}"}]" --json
cli-export = Guarda una figura, una animación, una tabla, la resolución, una página web o la configuración
    .usage = mathslate export ESCENA|ARCHIVO [clave=valor …] -o ARCHIVO [opciones]
    .examples =
        mathslate export catenary/rope length=15 -o cuerda.png
        mathslate export cuerda.png --size half-page --theme print --answers hidden -o pregunta.pdf
        mathslate export catenary/rope --sweep length --size 800x450 -o cuerda.gif
        mathslate export catenary/newton -o iteraciones.csv
        mathslate export cyclic-turn -o tarea.html
        mathslate export clock-later weekday -o scorm.zip
cli-check = Señala todos los errores de configuraciones y lecciones
    .usage = mathslate check ARCHIVO…
    .examples = mathslate check cuerda.toml leccion.md

cli-arg-source = Una escena, una configuración, un PNG, SVG o HTML exportado, el archivo o identificador de una lección, o un enlace
    .value = ESCENA|ARCHIVO
cli-arg-values = Valores que cambian, como length=12 o value=3pi/2
    .value = clave=valor
cli-arg-scene = Solo esta escena
    .value = ESCENA
cli-arg-files = Configuraciones, imágenes o páginas exportadas, lecciones o enlaces
    .value = ARCHIVO
cli-arg-preset = Parte de uno de los ejemplos de la escena
    .value = NOMBRE
cli-arg-lang = Inglés o español; una región, como en es-MX, fija el signo decimal; si se omite, los del sistema
    .value = en|es
cli-arg-help = Muestra esta ayuda
cli-arg-version = Muestra la versión
cli-arg-json = Escribe JSON, igual en todos los idiomas
cli-arg-output = Termina en .png, .svg, .pdf, .gif, .csv, .tex, .tikz, .html o .toml; para una lección, .pdf o una carpeta; para repartir una lección o destrezas, .html o .zip (SCORM)
    .value = ARCHIVO
cli-arg-size = slide (por defecto), half-page, square, o medidas como 1920x1080 o 16x9cm
    .value = TAMAÑO
cli-arg-dpi = Píxeles por pulgada: por defecto, 300 si el tamaño va en centímetros y 96 si no
    .value = NÚMERO
cli-arg-theme = light (por defecto), dark, contrast o print
    .value = TEMA
cli-arg-title = Un título sobre la imagen
    .value = TEXTO
cli-arg-figure = Solo esta figura de la escena
    .value = NOMBRE
cli-arg-solution = Añade la resolución
cli-arg-transparent = Quita el fondo
cli-arg-editable-text = En un SVG, conserva las etiquetas como texto
cli-arg-answers = shown (visibles), hidden (ocultas) o as-viewed (como en la configuración; por defecto)
    .value = MODO
cli-arg-sweep = GIF: el valor que varía; por defecto, el tiempo o el primer deslizador
    .value = CLAVE
cli-arg-from = GIF: dónde empieza ese valor
    .value = NÚMERO
cli-arg-to = GIF: dónde termina
    .value = NÚMERO
cli-arg-seconds = GIF: cuántos segundos dura
    .value = NÚMERO
cli-arg-table = CSV: qué tabla; por defecto, la primera
    .value = NOMBRE
cli-arg-window = Dibuja la ventana entera, con sus controles

## Salida

cli-range = de { $min } a { $max }
cli-range-whole = entero, de { $min } a { $max }
cli-range-even = par, de { $min } a { $max }
cli-rows = hasta { $most } filas
cli-check-passed = sin errores

## Errores

cli-usage = { $problem } Consulta --help.
cli-usage-near = { $problem } ¿Querías decir { $nearest }?
cli-unknown-argument = Aquí no se esperaba «{ $name }».
cli-missing-argument = Falta esto: { $name }.
cli-missing-value = { $name } necesita un valor.
cli-takes-no-value = { $name } no lleva valor.
cli-conflict = { $name } no se puede usar con { $other }.
cli-not-unicode = Uno de los argumentos no es Unicode válido.
cli-not-understood = No se ha entendido la orden.
cli-unknown-lang = --lang: no existe el idioma «{ $name }». Elige en o es, o añade una región, como en es-MX.
cli-unknown-command = No existe la orden «{ $name }».
cli-command-first = Escribe primero la orden: mathslate { $command } …
cli-scene-first = Indica primero una escena, como en «catenary/rope length=15». «mathslate list» las muestra todas.
cli-preset-with-file = --preset se usa con el nombre de una escena. Un archivo ya trae sus valores.
cli-idle-option = { $name } no se aplica a un archivo .{ $format }.
cli-cannot-print = No se puede escribir la salida: { $error }
