//! Where things are, for drawing and for the pointer alike.
//!
//! Menus are laid out on a fixed design area, which is scaled to fit the page and centred on it.

use kurbo::{Point, Rect, Size};

use crate::maze::model::{
    CHOOSER_COLUMNS, Command, Ending, Menu, MenuItem, Position, Request, Screen, Session,
};

/// The size of the design area.
pub(super) const DESIGN_AREA: Size = Size::new(1180.0, 650.0);

/// The middle of the design area's width.
pub(super) const MIDDLE: f64 = DESIGN_AREA.width / 2.0;

/// The days of the calendar, in six weeks.
pub(super) const CALENDAR: Rect = Rect::new(420.0, 184.0, 1120.0, 592.0);

/// The card of a `screen` that has one: in the middle, or beside the board of a stuck player.
pub(super) fn card(screen: Screen) -> Rect {
    match screen {
        Screen::GameOver(Ending::Stuck) => Rect::new(780.0, 130.0, DESIGN_AREA.width - 20.0, 580.0),
        _ => Rect::new(MIDDLE - 230.0, 130.0, MIDDLE + 230.0, 580.0),
    }
}

/// The room of the list of a `screen` that has one that scrolls.
pub(super) fn list(screen: Screen) -> Rect {
    match screen {
        Screen::Results(_) => Rect::new(24.0, 146.0, 1140.0, 586.0),
        _ => Rect::new(24.0, 98.0, 1140.0, 594.0),
    }
}

/// The height of a row in the list of `screen`.
pub(super) fn row_height(screen: Screen) -> f64 {
    list(screen).height() / screen.visible_rows().unwrap_or(1) as f64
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

/// The cell that a point is in, on a board of so many cells; the point is given in cells.
pub(super) fn cell_at((columns, rows): (u8, u8), at: Point) -> Option<Position> {
    // The casts round down, within the bounds just checked.
    Rect::new(0.0, 0.0, columns.into(), rows.into())
        .contains(at)
        .then_some(Position {
            x: at.x as u8,
            y: at.y as u8,
        })
}

/// Each item of the menu that is in sight, with its index and its place on the design area.
pub(super) fn items(session: &Session) -> Vec<(usize, Command, Rect)> {
    let (menu, screen, in_sight) = (session.menu(), session.screen(), session.rows_in_sight());
    let place = |item: MenuItem| match screen {
        Screen::MainMenu | Screen::Difficulties => Some(title_button(&menu, item)),
        Screen::Calendar(_) if item.row < menu.list_rows => Some(day(item.row, item.column)),
        _ if item.row < menu.list_rows => in_sight
            .contains(&item.row)
            .then(|| list_item(screen, item, item.row - in_sight.start)),
        Screen::Instructions
        | Screen::Chooser
        | Screen::Pack(_)
        | Screen::Results(_)
        | Screen::Calendar(_) => Some(edge_button(screen, item)),
        _ => {
            let card = card(screen);
            let y = card.y1 + 10.0 - (menu.items.len() - item.row) as f64 * 58.0;
            Some(Rect::from_center_size((card.center().x, y), (340.0, 46.0)))
        }
    };
    let placed = menu.items.iter().enumerate();
    placed
        .filter_map(|(index, &item)| Some((index, item.command, place(item)?)))
        .collect()
}

/// The place of the day in this `row` and `column` of the calendar.
pub(super) fn day(row: usize, column: usize) -> Rect {
    let cell = Size::new(CALENDAR.width() / 7.0, CALENDAR.height() / 6.0);
    let corner = CALENDAR.origin() + (column as f64 * cell.width, row as f64 * cell.height);
    Rect::from_origin_size(corner, cell).inset(-4.0)
}

/// The place of an `item` beside the title picture: in a column, or as a picture next to that.
fn title_button(menu: &Menu, item: MenuItem) -> Rect {
    // Continue has a second line.
    let share = |item: &MenuItem| match item.command {
        Command::ChooseDay | Command::OpenPack => 0.0,
        Command::Continue(_) => 1.3,
        _ => 1.0,
    };
    let all: f64 = menu.items.iter().map(share).sum();
    let above: f64 = menu.items.iter().take(item.row).map(share).sum();
    let pitch = (350.0 / all).min(76.0);
    let y = 402.0 + (above + (share(&item) - all) / 2.0) * pitch;
    match item.command {
        Command::ChooseDay => Rect::from_center_size((1100.0, 333.0), (124.0, 122.0)),
        Command::OpenPack => Rect::from_center_size((1100.0, 471.0), (124.0, 122.0)),
        _ => Rect::from_center_size((850.0, y), (340.0, pitch * (share(&item) - 0.21))),
    }
}

/// The place of an `item` of the list of `screen`, which is in this `row` of those in sight.
fn list_item(screen: Screen, item: MenuItem, row: usize) -> Rect {
    let (list, height) = (list(screen), row_height(screen));
    let (wide, gap) = match item.command {
        Command::Pupil(_) => (CHOOSER_COLUMNS as f64, 1.0),
        Command::ShowPack(_) => (2.0, 4.0),
        _ => (1.0, 4.0),
    };
    let column = list.width() / CHOOSER_COLUMNS as f64;
    let corner = list.origin() + (item.column as f64 * column, row as f64 * height);
    Rect::from_origin_size(corner, (column * wide, height)).inset(-gap)
}

/// The place of a button above or below the list of `screen`.
fn edge_button(screen: Screen, item: MenuItem) -> Rect {
    let at = |x: f64, y: f64, width| Rect::from_origin_size((x, y), (width, 44.0));
    match (screen, item.command) {
        (Screen::Calendar(_), Command::Earlier) => at(CALENDAR.x0 + 4.0, 96.0, 64.0),
        (Screen::Calendar(_), Command::Later) => at(CALENDAR.x1 - 68.0, 96.0, 64.0),
        (_, Command::Earlier) => at(30.0, 596.0, 64.0),
        (_, Command::Later) => at(108.0, 596.0, 64.0),
        (_, Command::Continue(_)) => at(30.0, 598.0, 340.0),
        (_, Command::Request(Request::RemovePack(_))) if item.column == 0 => at(30.0, 598.0, 240.0),
        (_, Command::Request(Request::RemovePack(_))) => at(386.0, 598.0, 240.0),
        _ if item.column == 0 => at(30.0, 24.0, 210.0),
        _ => at(910.0, 24.0, 240.0),
    }
}
