//! Cyclic normalization.
