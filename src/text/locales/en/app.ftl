topic-cyclic = Cyclic
topic-collisions = Collisions
topic-catenary = Catenary
