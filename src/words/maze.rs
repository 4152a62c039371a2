//! The words of Maze.
