## Abrir un enlace

link-none = No es un enlace de Mathslate, que lleva #M1- seguido de mayúsculas y cifras.
link-no-fragment = Esta dirección no contiene ninguna escena ni lección. Un enlace de Mathslate sigue tras un #, y falta esa parte.
link-cut-off = El enlace está cortado: le falta una parte. Cópialo entero o pídelo otra vez.
link-damaged = El enlace está dañado: algunos de sus caracteres han cambiado. Vuelve a copiarlo o pide uno nuevo.
link-newer = Este enlace se creó con un Mathslate más reciente, que hace falta para abrirlo.
link-not-understood = Este enlace contiene algo que este Mathslate no puede abrir. Quizá haga falta uno más reciente. { $cause }
link-unknown-lesson = Este Mathslate no tiene la lección «{ $id }». Quizá haga falta uno más reciente.
link-too-long = El enlace supera el límite de { $thousands } mil caracteres. Divide la lección o comparte su archivo.
link-too-large = El contenido del enlace supera el límite de { $megabytes } MB.
link-not-pasted = Lo que has pegado no es un enlace de Mathslate.
link-name = el enlace
link-lesson-failed = No se puede abrir la lección del enlace.
link-bad-address = Escribe la dirección completa de la página, empezando por https:// o http://, sin usuario ni contraseña.
link-long-address = Una dirección puede tener como máximo { $most } caracteres.

## La página web

page-not-built = La página web no se ha generado. Ejecuta web/build en la carpeta del código de Mathslate, o indica en MATHSLATE_PLAYER una copia de mathslate.html.
page-not-at-variable =
    { $cause }
    MATHSLATE_PLAYER señala ese archivo como la página web. Para obtenerla, ejecuta web/build en la carpeta del código de Mathslate.
page-not-the-player = El archivo que debería ser la página web de Mathslate es otra cosa. Vuelve a ejecutar web/build, o indica en MATHSLATE_PLAYER el mathslate.html que generó.
page-no-opening = esta página no lleva ninguna configuración ni lección. Solo las llevan las páginas exportadas por Mathslate.
export-format-html = HTML
    .about = Toda la aplicación en una página web, que se abre con esto. Funciona sin conexión.
export-opens-on = Se abre con

## El diálogo

command-link = Enlace y código QR…
share-dialog = Compartir un enlace
share-scene = Esta escena
share-lesson = La lección
share-step = Este paso
share-opens-scene = Abre «{ $title }» tal como lo ves ahora.
share-opens-question = Abre «{ $title }» tal como lo ves ahora, con las respuestas ocultas.
share-opens-lesson = Abre la lección «{ $title }».
share-opens-step = Abre la lección «{ $title }» en el paso { $number }.
share-without-notes = La lección viaja dentro del enlace, sin tus notas.
share-link = Enlace
share-copy = Copiar el enlace
share-copied = ✓ Copiado
share-long = Tiene { $count } caracteres, y algunas aplicaciones cortan enlaces tan largos. Para ir sobre seguro, exporta la lección o la escena como HTML.
share-qr = Código QR del enlace
share-enlarge = Ver en grande
share-back = Volver
share-dense = Este código es denso. Ponlo en grande y escanéalo de cerca.
share-no-qr = El enlace es demasiado largo para un código QR.
share-embed = Dentro de tu propia página web
share-bare = Sin las pestañas
share-copy-snippet = Copiar el HTML
share-close = Cerrar
share-change-address = Cambiar la dirección…
share-where = ¿Dónde está alojada la página web?
    .about = Un enlace abre la página web de Mathslate. Expórtala como HTML, sube el archivo a cualquier sitio web y escribe aquí su dirección. Se recordará.
    .example = https://example.org/mathslate.html
    .accept = Usar esta dirección
share-copy-alone = Copiar sin dirección
    .about = Sin dirección, un enlace solo se abre al pegarlo en Mathslate.

## La línea de órdenes

cli-link = Escribe un enlace a una configuración, o uno que reparte una lección o destrezas
    .usage = mathslate link ESCENA|ARCHIVO [clave=valor …] [--base DIRECCIÓN]
    .examples =
        mathslate link catenary/rope length=15 --base https://example.org/mathslate.html
        mathslate link catenary/rope --answers hidden --no-tabs
        mathslate link leccion.md --step 3 --base https://example.org/mathslate.html
cli-arg-base = Dónde está alojada la página web; si se omite, solo se escribe la parte desde el #
    .value = DIRECCIÓN
cli-arg-no-tabs = La página web lo muestra sin las barras superiores
