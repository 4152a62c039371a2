//! Decodes and encodes pictures.
