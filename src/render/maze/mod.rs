//! Draws the screens of the maze.
