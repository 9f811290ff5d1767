## Lectura y escritura de archivos. Las causas van tras dos puntos y empiezan en minúscula.

file-problem = { $file }: { $cause }
file-cannot-read = No se puede abrir { $file }: { $cause }
file-cannot-write = No se puede guardar { $file }: { $cause }
file-missing = el archivo no existe.
file-folder-missing = su carpeta no existe.
file-is-folder = es una carpeta, no un archivo.
file-bad-name = el sistema no admite ese nombre.
file-not-ordinary = no es un archivo normal.
file-forbidden = permiso denegado. Puede que el archivo o su carpeta sean de solo lectura, o que otro programa lo tenga abierto.
file-disk-full = no queda espacio en el disco. Si había un archivo anterior, sigue intacto.
file-system-error = el sistema indica «{ $error }».
file-too-large = el archivo supera el límite de { $megabytes } MB.
file-not-text = no es un archivo de texto. Guárdalo como texto sin formato, en UTF-8.
