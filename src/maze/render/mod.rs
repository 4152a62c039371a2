//! Draws every screen of Maze, at any size.

mod banner;
mod board;
mod buttons;
mod calendar;
mod cards;
mod chooser;
mod editor;
mod hero;
mod hint;
mod hotspots;
mod hud;
mod keycaps;
mod layout;
mod menus;
mod motion;
mod page_view;
mod painter;
mod palette;
mod results;
mod scenery;
mod scrollbar;
mod target;
mod text;
mod tiles;

pub(crate) use banner::FinishBanner;
pub(crate) use editor::{EditorPainter, EditorView, cell_at, draw_piece};
pub(crate) use hotspots::Hotspots;
pub(crate) use motion::{Motion, backwards};
pub(crate) use page_view::PageView;
pub(crate) use painter::MazePainter;
pub(crate) use target::Target;
