//! The rooms that have been heard of on the network, and how a list of them keeps still.

use std::time::{Duration, Instant};

use super::address::Address;
use super::name::RoomName;

/// The most rooms that are kept; further ones wait for a place.
const MAX_ROOMS: usize = 100;
/// How long a room is kept with no news of it.
const MAX_SILENCE: Duration = Duration::from_secs(5);

/// A room that can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FoundRoom {
    /// Stays the same while the room is open, which its address may not.
    pub(crate) id: String,
    pub(crate) name: RoomName,
    pub(crate) address: Address,
}

/// What the network says about a room.
pub(crate) enum RoomNews {
    Open(FoundRoom),
    /// The room with this id has closed.
    Closed(String),
}

/// The open rooms, oldest first, each with the time of its last news.
#[derive(Default)]
pub(crate) struct RoomDirectory(Vec<(FoundRoom, Instant)>);

impl RoomDirectory {
    /// Takes in `news` that arrived `now`.
    pub(crate) fn apply(&mut self, news: RoomNews, now: Instant) {
        match news {
            RoomNews::Open(room) => match self.0.iter().position(|(it, _)| it.id == room.id) {
                Some(place) => self.0[place] = (room, now),
                None if self.0.len() < MAX_ROOMS => self.0.push((room, now)),
                None => {}
            },
            RoomNews::Closed(id) => self.0.retain(|(room, _)| room.id != id),
        }
    }

    /// Forgets the rooms that have been silent for too long by `now`.
    pub(crate) fn expire(&mut self, now: Instant) {
        self.0
            .retain(|&(_, heard)| now.duration_since(heard) < MAX_SILENCE);
    }

    /// The rooms, one for each address: a host that crashed and reopened hides its old room.
    pub(crate) fn rooms(&self) -> Vec<FoundRoom> {
        let mut rooms: Vec<FoundRoom> = Vec::new();
        for (room, _) in &self.0 {
            rooms.retain(|older| older.address != room.address);
            rooms.push(room.clone());
        }
        rooms
    }
}

/// What a list shows if none of the rooms that are `shown` may move: those, open or not, and
/// then the new ones among the `open`.
pub(crate) fn keep_places(shown: &[FoundRoom], open: &[FoundRoom]) -> Vec<FoundRoom> {
    let mut rooms = shown.to_vec();
    for room in open {
        match rooms.iter().position(|it| it.id == room.id) {
            Some(place) => rooms[place] = room.clone(),
            None if rooms.len() < MAX_ROOMS => rooms.push(room.clone()),
            None => {}
        }
    }
    rooms
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A room called Azul.
    fn room(id: &str, port: u16) -> FoundRoom {
        FoundRoom {
            id: id.into(),
            name: RoomName::new("Azul").unwrap(),
            address: format!("192.0.2.1:{port}").parse().unwrap(),
        }
    }

    /// A directory that heard of `rooms` just `now`.
    fn directory_of(rooms: impl IntoIterator<Item = FoundRoom>, now: Instant) -> RoomDirectory {
        let mut directory = RoomDirectory::default();
        for room in rooms {
            directory.apply(RoomNews::Open(room), now);
        }
        directory
    }

    #[test]
    fn rooms_with_one_name_are_both_listed_until_one_closes() {
        let now = Instant::now();
        let mut directory = directory_of([room("a", 1), room("b", 2), room("a", 1)], now);
        assert_eq!(directory.rooms(), [room("a", 1), room("b", 2)]);
        directory.apply(RoomNews::Closed("a".into()), now);
        assert_eq!(directory.rooms(), [room("b", 2)]);
    }

    #[test]
    fn a_silent_room_is_dropped_and_news_keeps_another() {
        let start = Instant::now();
        let mut directory = directory_of([room("a", 1), room("b", 2)], start);
        directory.apply(RoomNews::Open(room("b", 2)), start + MAX_SILENCE / 2);
        directory.expire(start + MAX_SILENCE);
        assert_eq!(directory.rooms(), [room("b", 2)]);
    }

    #[test]
    fn a_reopened_room_hides_the_old_one_at_its_address() {
        let news = [room("old", 1), room("new", 1), room("old", 1)];
        assert_eq!(directory_of(news, Instant::now()).rooms(), [room("new", 1)]);
    }

    #[test]
    fn a_flood_of_rooms_pushes_out_none_that_is_listed() {
        let flood: Vec<_> = (1..300).map(|port| room(&port.to_string(), port)).collect();
        let directory = directory_of(flood.clone(), Instant::now());
        assert_eq!(directory.rooms(), flood[..MAX_ROOMS]);
        assert_eq!(keep_places(&flood[..2], &flood), flood[..MAX_ROOMS]);
    }

    #[test]
    fn a_list_that_keeps_still_holds_closed_rooms_and_adds_new_ones_last() {
        let shown = [room("b", 2), room("c", 3)];
        assert_eq!(
            keep_places(&shown, &[room("a", 1), room("c", 4)]),
            [room("b", 2), room("c", 4), room("a", 1)]
        );
    }
}
