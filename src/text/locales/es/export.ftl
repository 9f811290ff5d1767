## Imágenes

export-too-large = { $size } píxeles supera los límites: como máximo, { $side } de lado y { $millions } millones en total.
export-failed = No se ha podido codificar el archivo: { $cause }
export-damaged = la imagen está dañada ({ $cause }).
export-no-setup = esta imagen no lleva ninguna configuración. Solo la llevan los PNG y SVG exportados por Mathslate, y otros programas pueden quitarla.
