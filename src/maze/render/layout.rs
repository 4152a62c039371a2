//! Where things are, for drawing and for the pointer alike.
//!
//! Menus are laid out on a fixed design area, which is scaled to fit the page and centred on it.

use kurbo::{Point, Rect, Size};

use crate::maze::model::{CHOOSER_COLUMNS, Command, Ending, Screen, Session};

/// The size of the design area.
pub(super) const DESIGN_AREA: Size = Size::new(1180.0, 650.0);

/// The middle of the design area's width.
pub(super) const MIDDLE: f64 = DESIGN_AREA.width / 2.0;

/// The card of a `screen` that has one: in the middle, or beside the board of a stuck player.
pub(super) fn card(screen: Screen) -> Rect {
    match screen {
        Screen::GameOver(Ending::Stuck) => Rect::new(780.0, 130.0, DESIGN_AREA.width - 20.0, 580.0),
        _ => Rect::new(MIDDLE - 230.0, 130.0, MIDDLE + 230.0, 580.0),
    }
}

/// The corner and the scale of the design area on a `page` of this size.
pub(super) fn design_area_on(page: Size) -> (Point, f64) {
    let scale = (page.width / DESIGN_AREA.width).min(page.height / DESIGN_AREA.height);
    (
        ((page - DESIGN_AREA * scale).to_vec2() / 2.0).to_point(),
        scale,
    )
}

/// The corner and the tile size of the largest board of so many cells that fits an `area`, centred.
pub(super) fn fit((columns, rows): (u8, u8), area: Rect) -> (Point, f64) {
    let cells = Size::new(columns.into(), rows.into());
    // The tiles of a tiny level stay a sensible size.
    let side = (area.width() / cells.width).min(area.height() / cells.height.max(7.0));
    // Whole pixels leave no seams between tiles.
    let side = side.floor().max(1.0);
    ((area.center() - cells.to_vec2() * side / 2.0).round(), side)
}

/// Each item of the menu with its place on the design area.
pub(super) fn items(session: &Session) -> Vec<(Command, Rect)> {
    let menu = session.menu();
    let (count, levels) = (menu.len() as f64, session.campaign().levels().len());
    let place = |(row, command)| {
        let row = row as f64;
        let area = match (session.screen(), command) {
            (_, Command::StartAt(index)) => level_card(index, levels),
            (Screen::MainMenu | Screen::Difficulties, _) => {
                let pitch = (350.0 / count).min(76.0);
                let y = 402.0 + (row - (count - 1.0) / 2.0) * pitch;
                Rect::from_center_size((850.0, y), (340.0, pitch * 0.79))
            }
            (Screen::Instructions | Screen::Chooser, _) => Rect::new(30.0, 24.0, 240.0, 68.0),
            (screen, _) => {
                let card = card(screen);
                let y = card.y1 + 10.0 - (count - row) * 58.0;
                Rect::from_center_size((card.center().x, y), (340.0, 46.0))
            }
        };
        (command, area)
    };
    menu.into_iter().enumerate().map(place).collect()
}

/// The place in the chooser of the level at `index`, out of so many `levels`.
fn level_card(index: usize, levels: usize) -> Rect {
    let rows = levels.div_ceil(CHOOSER_COLUMNS) as f64;
    let cell = Size::new(1132.0 / CHOOSER_COLUMNS as f64, 504.0 / rows);
    let (column, row) = (
        (index % CHOOSER_COLUMNS) as f64,
        (index / CHOOSER_COLUMNS) as f64,
    );
    Rect::from_origin_size((24.0 + column * cell.width, 90.0 + row * cell.height), cell).inset(-4.0)
}

/// The index and the command of the menu item under `pointer`, on a `page` of this size.
pub(crate) fn item_at(session: &Session, page: Size, pointer: Point) -> Option<(usize, Command)> {
    let (corner, scale) = design_area_on(page);
    let in_design_area = ((pointer - corner) / scale).to_point();
    let mut items = items(session).into_iter().enumerate();
    items.find_map(|(index, (command, area))| {
        area.contains(in_design_area).then_some((index, command))
    })
}
