## Por qué no se puede mostrar una imagen

picture-unknown-format = No es un PNG ni un JPEG. Guárdala en uno de esos formatos.
picture-damaged = La imagen está dañada o incompleta.
picture-too-many-bytes = El archivo de una imagen puede tener como máximo { $megabytes } MB.
picture-too-many-pixels = Tiene { $size } píxeles, y el límite es de { $millions } millones.
