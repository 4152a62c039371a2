//! Looks for rooms on a thread of its own, and keeps a sorted list of them.

use std::thread;
use std::time::{Duration, Instant};

use async_channel::{Receiver, Sender};
use gtk::glib;

use super::loopback::BeaconListener;
use super::mdns::Querier;
use super::scope::Scope;
use crate::battle::model::directory::{FoundRoom, RoomDirectory, RoomNews};

/// How often the thread passes the list on, and sees whether it is still wanted.
const TICK: Duration = Duration::from_millis(100);

/// A search for rooms. Dropping this ends it.
pub(crate) struct RoomBrowser(Receiver<Vec<FoundRoom>>);

impl RoomBrowser {
    /// Starts looking. Where that cannot be done, no room is ever found.
    pub(crate) fn start() -> Self {
        let (sender, lists) = async_channel::bounded(1);
        let scope = Scope::current();
        let search = move || match scope {
            Scope::Off => {}
            Scope::Loopback => {
                if let Ok(listener) = BeaconListener::start() {
                    follow(|| listener.news(TICK), &sender);
                }
            }
            Scope::Network => {
                if let Ok(mut querier) = Querier::start() {
                    follow(|| querier.news(TICK), &sender);
                }
            }
        };
        let _ = thread::Builder::new().name("rooms".into()).spawn(search);
        Self(lists)
    }

    /// The open rooms, once they have changed; `None` if they never will.
    pub(crate) async fn changed(&self) -> Option<Vec<FoundRoom>> {
        self.0.recv().await.ok()
    }

    /// The rooms that are open after looking for `time`, which this blocks for.
    pub(crate) fn find(time: Duration) -> Vec<FoundRoom> {
        let browser = Self::start();
        thread::sleep(time);
        browser.0.try_recv().unwrap_or_default()
    }
}

/// Keeps the latest list of rooms in `lists`, until nobody wants it.
fn follow(mut next_news: impl FnMut() -> Option<RoomNews>, lists: &Sender<Vec<FoundRoom>>) {
    let (mut directory, mut sent) = (RoomDirectory::default(), Vec::new());
    while !lists.is_closed() {
        let start = Instant::now();
        while start.elapsed() < TICK {
            if let Some(news) = next_news() {
                directory.apply(news, Instant::now());
            }
        }
        directory.expire(Instant::now());
        let mut rooms = directory.rooms();
        sort(&mut rooms);
        if rooms != sent {
            sent.clone_from(&rooms);
            let _ = lists.force_send(rooms);
        }
    }
}

/// Sorts by name as a person would, even where the desktop has no locale, and then by address.
fn sort(rooms: &mut [FoundRoom]) {
    rooms.sort_by_cached_key(|room| {
        let name = room.name.to_string().to_lowercase();
        let name = glib::normalize(name, glib::NormalizeMode::Default);
        let is_accent = |it| matches!(it, '\u{300}'..='\u{36f}');
        (
            glib::FilenameCollationKey::from(name.replace(is_accent, "")),
            glib::FilenameCollationKey::from(room.address.to_string()),
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::model::name::RoomName;

    #[test]
    fn rooms_are_sorted_by_letters_and_numbers_whatever_their_case_and_accents() {
        let mut rooms = ["Mesa 10", "Zeca", "mesa 2", "Érica"].map(|name| FoundRoom {
            id: name.into(),
            name: RoomName::new(name).unwrap(),
            address: "192.0.2.1".parse().unwrap(),
        });
        sort(&mut rooms);
        let names = rooms.map(|room| room.id);
        assert_eq!(names, ["Érica", "mesa 2", "Mesa 10", "Zeca"]);
    }
}
