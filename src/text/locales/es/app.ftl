topic-cyclic = Ciclos
topic-collisions = Colisiones
topic-catenary = Catenaria
