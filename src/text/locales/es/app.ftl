topic-cyclic = Ciclos
topic-collisions = Colisiones
topic-catenary = Catenaria
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Alto contraste
theme-print = Impresión (grises)
