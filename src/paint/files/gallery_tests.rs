//! What the gallery keeps.
