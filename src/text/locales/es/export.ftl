## Imágenes

export-too-large = { $size } píxeles supera los límites: como máximo, { $side } de lado y { $millions } millones en total.
export-failed = No se ha podido codificar el archivo: { $cause }
export-damaged = la imagen está dañada ({ $cause }).
export-no-setup = esta imagen no lleva ninguna configuración. Solo la llevan los PNG y SVG exportados por Mathslate, y otros programas pueden quitarla.

## Opciones

export-bad-size = El tamaño es slide, half-page o square, o bien un ancho y un alto, como 1920x1080 o 16x9cm.
export-too-small = Cada lado necesita al menos { $least } píxeles.
export-too-oblong = Un lado puede medir como máximo { $times } veces el otro.
export-bad-dpi = La resolución debe estar entre { $min } y { $max } píxeles por pulgada.
export-title-too-long = El título puede tener como máximo { $most } caracteres.
export-no-extension = el nombre necesita una extensión que indique el formato.
export-unknown-format = no existe el formato «{ $name }».
export-unknown-figure = La escena no muestra ninguna figura llamada «{ $name }».
export-unknown-table = La escena no tiene ninguna tabla llamada «{ $name }».
export-no-table = Esta escena no tiene ninguna tabla que guardar como CSV.
export-cannot-sweep = No hay ningún deslizador llamado «{ $name }».
export-nothing-moves = Esta escena no tiene línea de tiempo ni deslizadores que animar.
export-needs-number = Aquí hace falta un número.
export-bad-seconds = Una animación dura más de 0 y como máximo { $seconds } segundos, es decir, { $frames } fotogramas.
export-too-much-film = { $frames } fotogramas de este tamaño superan el límite de { $millions } millones de píxeles en total. Elige un tamaño menor o menos segundos.
export-cancelled = Cancelado. No se ha guardado nada.
