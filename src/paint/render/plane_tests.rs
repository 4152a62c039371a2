//! What a squared page looks like in a flat file, and what the bucket does on it.

use kurbo::Point;

use super::Rasters;
use super::flat::{self, PageBackground};
use crate::paint::model::editor::Editor;
use crate::paint::model::plane_setup::Ruling;
use crate::paint::model::style::Colour;
use crate::paint::model::tools::Tool;

const YELLOW: Colour = Colour::hex(0xffd500);

/// The colours at these `places` of a small squared page with a rectangle, after a click of the bucket at `clicked`.
fn colours_after_filling<const N: usize>(clicked: &str, places: [&str; N]) -> [Colour; N] {
    let (mut editor, rasters) = (Editor::default(), Rasters::default());
    editor.rule(Ruling::Squared, 10., None);
    editor.set_tool(Tool::Select);
    editor.type_figure("(2, 2) (6, 2) (6, 5) (2, 5)");
    let point = |editor: &Editor, text: &str| editor.drawing().parse_point(text).unwrap();
    let flood = flat::flood(editor.drawing(), &rasters, point(&editor, clicked));
    editor.pour(&flood.unwrap(), YELLOW);
    let page = flat::render(editor.drawing(), &rasters, 1.0, PageBackground::White).unwrap();
    places.map(|place| {
        let Point { x, y } = point(&editor, place);
        Colour(page.row(y as u32).as_chunks().0[x as usize])
    })
}

#[test]
fn the_bucket_fills_a_whole_figure_whose_squares_can_still_be_counted() {
    let [near, far, outside, line] =
        colours_after_filling("2.5 2.5", ["2.5 2.5", "5.5 4.5", "6.5 4.5", "4 3.5"]);
    assert_eq!([near, far, outside], [YELLOW, YELLOW, Colour::WHITE]);
    assert!(line.0[2] > 150 && line != Colour::WHITE, "{line}");
}

#[test]
fn outside_any_figure_it_fills_one_square() {
    let colours = colours_after_filling("9.5 2.5", ["9.2 2.8", "10.5 2.5", "9.5 3.5"]);
    assert_eq!(colours, [YELLOW, Colour::WHITE, Colour::WHITE]);
}
