## Por qué no se puede mostrar una imagen

picture-unknown-format = No es un PNG ni un JPEG. Guárdala en uno de esos formatos.
picture-damaged = La imagen está dañada o incompleta.
picture-too-many-bytes = El archivo de una imagen puede tener como máximo { $megabytes } MB.
picture-too-many-pixels = Tiene { $size } píxeles, y el límite es de { $millions } millones.
picture-too-many = Una lección puede tener como máximo { $limit } imágenes, con { $millions } millones de píxeles entre todas.
picture-remote = No se descarga nada de internet. Guarda la imagen en la carpeta de la lección.
picture-outside = Las imágenes solo se toman de la carpeta de la lección o de una que esté dentro.
picture-missing = No existe ese archivo en la carpeta de la lección.
picture-no-folder = Aquí una lección no tiene acceso a los archivos de su carpeta. Incrusta la imagen, o reparte la lección desde el programa de escritorio.
picture-varies = El nombre de una imagen no puede variar.

## Lo que no se verá tal como se escribió

notes-no-picture = La imagen «{ $name }» no se muestra. { $cause }
notes-near-key = «{ $key }» no se tiene en cuenta. ¿Querías decir «{ $nearest }»?
notes-link = Solo se abren los enlaces que empiezan por http:// o https://, y «{ $address }» no lo hace.
notes-html = «{ $text }» es HTML que una lección no puede mostrar, así que se ve tal cual.
notes-left-out = Una lección no puede mostrar <{ $tag }>, así que se omite.
notes-hidden = Este <{ $tag }> está oculto, así que se omite. Para plegar una respuesta, usa <details>.
notes-unclosed = Este <{ $tag }> no se cierra dentro de su paso. Añade </{ $tag }>.
notes-needs-blank-line = El Markdown que sigue a HTML necesita una línea en blanco antes.
notes-too-deep = Aquí el HTML tiene demasiados niveles, así que pierde su formato.
notes-colour = Una lección tiene sus propios colores, así que este no se muestra.
notes-list-letters = Esta lista se muestra con números.
notes-merged-cells = Las celdas de una tabla no se pueden combinar, así que otras pueden quedar fuera de su lugar.
notes-table-as-lines = Una tabla dentro de otra, o con más de { $limit } columnas, se muestra como líneas de texto.
notes-bad-table = «{ $text }» se ve tal cual. Una tabla necesita tantas celdas en esta fila como en la de arriba.
notes-bad-picture = «{ $text }» se ve tal cual. Una imagen se escribe ![descripción](archivo.png), con %20 en lugar de cada espacio.
notes-no-footnote = «{ $text }» se ve tal cual, porque aquí no existe esa nota al pie.
notes-template = «{ $text }» es para un generador de sitios, como Jekyll, así que se ve tal cual.
notes-foreign-markup = «{ $text }» no es Markdown que una lección conozca, así que se ve tal cual.
notes-raw-tex = «{ $text }» parece una fórmula, pero se ve tal cual. Escribe $x^2$, sin espacios entre los signos de dólar y la fórmula.
notes-diagram = Un diagrama de { $name } se muestra como código. Guárdalo como imagen.
notes-letters = Las fuentes no tienen { $letters }, así que en su lugar se dibuja un recuadro.
notes-only-words = Aquí solo se muestran palabras y fórmulas, y no imágenes, tablas, enlaces ni texto plegado.
notes-plain-title = El título de una lección es texto simple, sin fórmulas, imágenes ni HTML.
notes-see-check = { $warnings }. «mathslate check» indica las líneas.
notes-warning = aviso: { $cause }
notes-check-warned = { $count ->
        [one] se abre, con 1 aviso
       *[other] se abre, con { $count } avisos
    }

## Mostrar apuntes

notes-warnings = { $count ->
        [one] 1 cosa no se verá como se escribió
       *[other] { $count } cosas no se verán como se escribieron
    }
notes-at-line = Línea { $line }: { $cause }
notes-untitled = Apuntes
notes-picture = Imagen
notes-fold = Detalles
notes-alert = Nota
    .tip = Consejo
    .important = Importante
    .warning = Atención
notes-no-scene = Este paso no tiene escena, así que no tiene figura ni valores.
notes-no-figures = Esta lección no tiene escena, así que no tiene figuras. Imprímela como .pdf.
notes-cannot-open = No se pudo abrir un navegador. La dirección es { $address }
