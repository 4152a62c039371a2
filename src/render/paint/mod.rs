//! Draws a drawing, the same way for the screen and for a file.
