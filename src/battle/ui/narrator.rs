//! Remembers what a screen reader has been told, so that it hears only what is new.

use std::mem;

/// More lines than any round has; a broken server's may never end.
const MAX_EVENTS: usize = 40;

/// What has been told, and what is yet to be.
#[derive(Default)]
pub(super) struct Narrator {
    /// The lines of the log since the last news.
    events: Vec<String>,
    /// How things stood at the last news.
    told: Vec<String>,
    is_gathering: bool,
}

impl Narrator {
    /// Keeps `lines` of the log for the next news.
    pub(super) fn add_events(&mut self, lines: Vec<String>) {
        self.events.extend(lines);
        self.events.truncate(MAX_EVENTS);
    }

    /// Takes note that there will be news; `false` if that was known.
    pub(super) fn start_gathering(&mut self) -> bool {
        !mem::replace(&mut self.is_gathering, true)
    }

    /// Has the next news say all of how things stand.
    pub(super) fn forget(&mut self) {
        self.told.clear();
    }

    /// The events, and what has changed in the `situation`. After a round all of it is told again.
    pub(super) fn news(&mut self, situation: Vec<String>) -> Vec<String> {
        self.is_gathering = false;
        let mut news = mem::take(&mut self.events);
        if !news.is_empty() {
            self.forget();
        }
        for line in &situation {
            if !line.is_empty() && !self.told.contains(line) && !news.contains(line) {
                news.push(line.clone());
            }
        }
        self.told = situation;
        news
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `texts`, as the narrator takes them.
    fn lines(texts: &[&str]) -> Vec<String> {
        texts.iter().map(|&text| text.to_owned()).collect()
    }

    #[test]
    fn only_a_change_is_news_but_a_round_is_followed_by_the_whole_situation() {
        let mut narrator = Narrator::default();
        narrator.news(lines(&["life 70", "your turn"]));
        assert_eq!(narrator.news(lines(&["life 70", "", "wait"])), ["wait"]);
        narrator.add_events(lines(&["missed", "won"]));
        let news = narrator.news(lines(&["life 70", "won"]));
        assert_eq!(news, ["missed", "won", "life 70"]);
    }
}
