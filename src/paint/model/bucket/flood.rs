//! Finds the pixels of an enclosed region, without leaking through a small gap in its outline.

use std::collections::VecDeque;

use kurbo::Point;

use super::bitmap::Bitmap;

/// How far a channel may be from the clicked colour's and still be the same surface.
const TOLERANCE: u8 = 48;

/// A gap narrower than about twice this many pixels holds the paint in.
const GAP_RADIUS: usize = 4;

/// Whose paint a pixel gets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// Another colour, which holds paint in.
    Wall,
    /// The clicked colour, too near a wall to belong to a room yet.
    Nobody,
    Room(u32),
}

/// The pixels that paint poured at `clicked` reaches, and their colour; `None` off the bitmap.
pub(super) fn region(bitmap: &Bitmap, clicked: Point) -> Option<(Bitmap<bool>, [u8; 3])> {
    let start = bitmap.place(clicked.x.floor() as isize, clicked.y.floor() as isize)?;
    let colour = bitmap[start];
    let is_open = |pixel: [u8; 3]| {
        (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) <= TOLERANCE)
    };
    let roomy = (0..GAP_RADIUS).fold(bitmap.map(is_open), |mask, _| mask.spread(false));
    let mut owners = bitmap.map(|pixel| {
        if is_open(pixel) {
            Owner::Nobody
        } else {
            Owner::Wall
        }
    });

    // Rooms are the open spaces clear of every wall, so a small gap joins no two of them.
    // One that is barely clear of them is only the tip of another.
    let wide = roomy.clone().spread(false).spread(false);
    for (index, room) in owners.places().zip(0..) {
        if wide[index] && owners[index] == Owner::Nobody {
            owners[index] = Owner::Room(room);
            grow(&mut owners, [index].into(), |next| roomy[next]);
        }
    }
    // All rooms then grow together, into every corner and to the middle of each gap.
    let edges = roomy
        .border()
        .filter(|&index| owners[index] != Owner::Nobody)
        .collect();
    grow(&mut owners, edges, |_| true);
    // What is left has no room at all: the click was in a narrow place.
    if owners[start] == Owner::Nobody {
        owners[start] = Owner::Room(u32::MAX);
        grow(&mut owners, [start].into(), |_| true);
    }
    Some((owners.map(|owner| owner == owners[start]), colour))
}

/// Gives each unowned pixel that is `allowed` to the owner of the nearest in `front`.
fn grow(owners: &mut Bitmap<Owner>, mut front: VecDeque<usize>, allowed: impl Fn(usize) -> bool) {
    while let Some(index) = front.pop_front() {
        for next in owners.neighbours(index) {
            if owners[next] == Owner::Nobody && allowed(next) {
                owners[next] = owners[index];
                front.push_back(next);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two rooms, with a door of `door` pixels in the wall between them.
    fn rooms(door: usize) -> Bitmap {
        let is_wall = |index: usize| {
            (39..42).contains(&(index % 80)) && !(10..10 + door).contains(&(index / 80))
        };
        Bitmap::new(
            80,
            (0..80 * 40)
                .map(|index| [if is_wall(index) { 0 } else { 255 }; 3])
                .collect(),
        )
    }

    #[test]
    fn paint_passes_a_door_but_not_a_crack() {
        let reaches_far_room = |door| {
            region(&rooms(door), (5., 5.).into())
                .unwrap()
                .0
                .get(70, 30)
                .unwrap()
        };
        assert_eq!([0, 6, 14].map(reaches_far_room), [false, false, true]);
    }

    #[test]
    fn paint_reaches_the_corners_and_stops_at_the_wall() {
        let mask = region(&rooms(0), (37., 20.).into()).unwrap().0;
        assert_eq!(
            [0, 38, 39, 40].map(|x| mask.get(x, 39).unwrap()),
            [true, true, false, false]
        );
    }

    #[test]
    fn a_click_in_a_narrow_place_fills_it_and_one_off_the_page_nothing() {
        assert_eq!(
            region(&rooms(0), (40., 3.).into()).unwrap().0.get(40, 39),
            Some(true)
        );
        assert!(region(&rooms(0), (-0.5, 3.).into()).is_none());
    }
}
