//! Distance, collision and reflection.
