topic-cyclic = Cyclic
topic-collisions = Collisions
topic-catenary = Catenary
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
theme-print = Print (greys)
