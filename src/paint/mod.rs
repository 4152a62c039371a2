//! The drawing: its shapes, their geometry, and the tools that edit them.
