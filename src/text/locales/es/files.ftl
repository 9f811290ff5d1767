## Lectura y escritura de archivos. Las causas van tras dos puntos y empiezan en minúscula.

file-problem = { $file }: { $cause }
file-cannot-read = No se puede abrir { $file }: { $cause }
file-cannot-write = No se puede guardar { $file }: { $cause }
file-missing = el archivo no existe.
file-folder-missing = su carpeta no existe.
file-is-folder = es una carpeta, no un archivo.
file-is-not-folder = es un archivo, y hace falta una carpeta.
file-bad-name = el sistema no admite ese nombre.
file-not-ordinary = no es un archivo normal.
file-forbidden = permiso denegado. Puede que el archivo o su carpeta sean de solo lectura, o que otro programa lo tenga abierto.
file-disk-full = no queda espacio en el disco. Si había un archivo anterior, sigue intacto.
file-system-error = el sistema indica «{ $error }».
file-too-large = el archivo supera el límite de { $megabytes } MB.
file-not-text = no es un archivo de texto. Guárdalo como texto sin formato, en UTF-8.
file-at-line = { $file }:{ $line }: { $cause }
file-lines =
    { $first }
    { $rest }
file-more-problems = … y { $count } más.

## Configuraciones

setup-not-a-setup = No es una configuración de Mathslate, que empieza con las líneas format = 1 y scene = "…".
setup-no-format = Una configuración necesita la línea format = 1 al principio.
setup-newer = Este archivo usa el formato { $format }. Para abrirlo hace falta una versión más reciente de Mathslate.
setup-no-scene = Una configuración necesita una línea como scene = "catenary/rope", antes de [values].
setup-syntax = Esta línea no es TOML válido ({ $detail }). Cada línea se escribe clave = valor, con el texto entre "comillas".
setup-needs-quotes = Todo lo que no sea un número con punto decimal va entre comillas: { $example }
setup-curly-quotes = Esta línea tiene comillas tipográficas, como las de un procesador de textos. Usa las rectas: ".
setup-invisible = Esta línea tiene un carácter invisible, { $code }. Vuelve a escribirla con espacios normales.
setup-no-value = «{ $key }» no tiene valor.
setup-twice = «{ $key }» aparece dos veces.
setup-stray-value = «{ $key }» debe ir debajo de la línea [values].
setup-not-table = «{ $key }» es una sección. Escríbela como [{ $key }], con sus entradas debajo.
setup-not-single = Aquí hace falta un solo valor, no una lista, una tabla ni una fecha.
setup-not-assignment = «{ $word }» no tiene la forma clave=valor. No dejes espacios alrededor del signo.
setup-bad-value = { $key }: { $cause }
setup-in-row = { $key }, fila { $row }: { $cause }
setup-too-many-rows = La lista tiene { $count } filas, y el límite es { $most }.
setup-unknown-result = No hay ningún resultado llamado «{ $name }».
setup-bad-hidden = Escribe true, false o una lista de nombres de resultados.
setup-bad-zoom = Un zoom se escribe {"{"} x = [desde, hasta], y = [desde, hasta] {"}"}, con dos números distintos en cada eje.

## Diálogos y avisos

files-open = Abrir
    .about = Una configuración, un PNG, SVG o HTML exportado por Mathslate, o una lección. También puedes arrastrarlos a la ventana, o pegar un enlace.
    .no-drop = Una configuración, un PNG, SVG o HTML exportado por Mathslate, o una lección. También puedes copiarlos en tu gestor de archivos y pegarlos aquí, o pegar un enlace.
    .accept = Abrir archivo
files-save = Guardar la configuración
    .about = La escena, sus valores y cómo la estás viendo, en un pequeño archivo de texto.
    .accept = Guardar
files-file = Nombre del archivo
files-folder = Carpeta
files-browse = Examinar…
files-cancel = Cancelar
files-dismiss = Entendido
files-needs-name = Escribe el nombre del archivo después de su carpeta.
files-needs-plain-name = Escribe un nombre para el archivo.
files-no-clipboard = El navegador no ha dejado que esta página use el portapapeles. Exporta un archivo en su lugar.
files-storage-full = Al navegador no le queda espacio para esta página, así que no se recordarán los ajustes ni el progreso.
files-no-chooser = Este escritorio no tiene selector de archivos. Escribe la ruta.
files-replace-question = «{ $file }» ya existe. ¿Quieres reemplazarlo?
files-replace = Reemplazar
files-keep = Conservarlo
files-saved = Guardado en { $file }
files-opening = Abriendo { $file }…
files-making = Creando { $file }…
files-closing = Hay una exportación en curso
    .about = Mathslate se cerrará en cuanto quede guardada.
    .drop = Cerrar sin guardarla
    .stay = No cerrar
files-copying = Copiando…
files-copied-picture = La imagen está en el portapapeles.
files-copied-latex = La resolución está en el portapapeles, en LaTeX.
files-drop-here = Suéltalo para abrirlo.
files-stopped = La tarea se ha interrumpido. No se ha guardado nada.
files-settings-damaged = No se han podido leer los ajustes, así que Mathslate ha empezado de cero. El archivo anterior es { $file }.
files-settings-newer = Los ajustes de { $file } son de una versión más reciente de Mathslate. Se dejan como están, así que no se recordarán los cambios que hagas ahora.

## Órdenes

command-open = Abrir…
command-save = Guardar la configuración…
command-export = Exportar…
command-export-again = Exportar como la última vez
command-copy-picture = Copiar la imagen
command-copy-latex = Copiar la resolución en LaTeX
