## La ventana no se puede abrir

no-display = Mathslate no encuentra una pantalla donde abrir su ventana ({ $detail }). Inícialo desde una sesión de escritorio, o crea una imagen sin ella: mathslate export catenary/rope -o cuerda.png
display-lost = Mathslate se cerró porque perdió la conexión con la pantalla.
no-libraries =
    Mathslate no puede abrir su ventana porque no pudo cargar { $libraries }. En Debian y Ubuntu, ejecuta:
    sudo apt install { $packages }
    Aun así puede crear imágenes: mathslate export catenary/rope -o cuerda.png
no-graphics = Mathslate no pudo iniciar los gráficos ({ $detail }). { $advice } Su página web, mathslate.html, quizá funcione en un navegador, y aun así puede crear imágenes: mathslate export catenary/rope -o cuerda.png
graphics-linux = Necesita OpenGL 2 o posterior: instala o actualiza el controlador gráfico (en Debian y Ubuntu, los paquetes { $packages }).
graphics-windows = Necesita Direct3D 12 o Vulkan: actualiza el controlador gráfico con Windows Update o desde el sitio del fabricante del equipo.
graphics-mac = En Mac vienen con el sistema: actualiza macOS o, en una máquina virtual, activa la aceleración 3D.

## El selector de archivos del sistema

chooser-no-file = El selector se cerró sin ningún archivo. Ábrelo de nuevo o escribe la ruta.
chooser-failed = El selector de archivos falló ({ $detail }). Escribe la ruta.
chooser-not-local = { $address } no está en este equipo. Elige un lugar que sí lo esté.

## La barra de menús de macOS

mac-services = Servicios
mac-hide = Ocultar Mathslate
mac-hide-others = Ocultar otros
mac-show-all = Mostrar todo
mac-quit = Salir de Mathslate
