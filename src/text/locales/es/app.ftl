## Pestañas

topic-cyclic = Ciclos
topic-collisions = Colisiones
topic-catenary = Catenaria

## El menú

menu = Menú
group-file = Archivo
group-share = Compartir
group-edit = Editar
group-go = Ir a
group-timeline = Línea de tiempo
group-class = En clase
group-look = Aspecto

command-undo = Deshacer
command-redo = Rehacer
command-reset = Restablecer la escena
command-fit = Encuadrar
    .help = Vuelve a mostrar la figura entera.
command-enlarge = Ampliar las figuras por turno
command-next-scene = Escena siguiente
command-previous-scene = Escena anterior
command-play = Reproducir o pausar
command-forward = Revelar o avanzar
command-back = Volver a ocultar o retroceder
command-restart = Volver al principio
command-present = Presentar
    .help = La figura y su fórmula a pantalla completa. Se sale con Esc.
command-hide-answers = Ocultar respuestas
    .help = Cambia los resultados por «?» para que la clase los prediga.
command-pin = Fijar
    .help = Deja una sombra de la figura tal como está; luego cambia algo y compara.
command-blank = Pantalla en negro
command-pen = Rotulador
command-clear-pen = Borrar los trazos
command-larger = Agrandar la interfaz
command-smaller = Reducir la interfaz
command-usual-size = Tamaño habitual
command-help = Teclas y consejos
stop-presenting = Dejar de presentar
close = Cerrar

theme-light = Claro
theme-dark = Oscuro
theme-contrast = Alto contraste
theme-print = Impresión (grises)
language-en = English
language-es = Español
# In quotes, the marks stay as they are whichever is in use.
mark-point = Punto decimal: 1{ "." }5
mark-comma = Coma decimal: 1{ "," }5

key =
    .Shift = Mayús
    .Space = Espacio
    .PageDown = AvPág
    .PageUp = RePág
    .Home = Inicio

## En el teléfono

sheet-lesson = Lección
sheet-controls = Controles
sheet-working = Cálculo
reveal-line = Revelar la línea siguiente
next-figure = Vista { $number } de { $count }. Mostrar la siguiente

keypad =
    .over = Entre
    .times = Por
    .minus = Menos
    .plus = Más
    .open = Abrir paréntesis
    .close = Cerrar paréntesis
    .root = Raíz cuadrada
    .pi = Pi
    .power = Elevado a
    .degrees = Grados
    .colon = Dos puntos
    .exponent = Por diez elevado a
    .decimal-mark = Separador decimal
    .space = Espacio
    .erase = Borrar
    .enter = Aceptar
    .digits = Cifras
    .letters = Letras

## Controles

controls-presets = Ejemplos
controls-more = Más
controls-sweep = Animar: { $name }
controls-previous-row = Anterior de la lista
controls-next-row = Siguiente de la lista

timeline-play = Reproducir
timeline-pause = Pausar
timeline-back = Un paso atrás
timeline-forward = Un paso adelante
timeline-step = Paso { $step } de { $last }
timeline-step-alone = Paso { $step }
timeline-speed = Velocidad de reproducción

solution = Resolución paso a paso
solution-divider = Tamaño de la resolución
still-computing = Calculando: { $percent } %

## La hoja de ayuda

touch-tips = Con el dedo
tip-pinch = Mover o ampliar una figura
    .how = Arrastra el fondo o pellizca. Un doble toque la encuadra.
tip-swipe = Pasar de la lección a los controles o al cálculo
    .how = Toca una pestaña o desliza hacia un lado. Toca la pestaña abierta para dejar la pantalla a la figura.
tip-figures = Ver las demás figuras
    .how = Toca el contador que hay junto al titular.

tips = Puntero y teclado
tip-pan = Mover la vista
    .how = Arrastra el fondo, o llega a la figura con Tab y usa las flechas.
tip-zoom = Acercar y alejar
    .how = Con la rueda, con dos dedos, o con + y − sobre la figura. Un doble clic la encuadra.
tip-focus = Llegar a un control o a un punto
    .how = Tab y Mayús+Tab. Espacio o Intro pulsan un botón.
tip-nudge = Mover un deslizador o un punto
    .how = Las flechas. Con Mayús el paso es mayor, y con Alt, menor.
tip-steps = Con un mando de presentaciones
    .how = AvPág y RePág revelan línea a línea las respuestas ocultas, o recorren los pasos. Al presentar, las flechas también.
tip-type = Escribir un número
    .how = Como en el libro, y después Intro: 1,5; 3 1/2; 3 x 10^5; 3pi/2; 5 sen 30°; 20 %; 50 cm; 3:45 p. m.
tip-leave = Salir de un campo, un diálogo o la presentación
    .how = Esc
