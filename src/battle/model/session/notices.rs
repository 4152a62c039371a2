//! Takes in what a server says. Whatever makes no sense in the session's state is ignored.

use super::battle::{Battle, Outage};
use super::class::ClassView;
use super::log::LogItem;
use super::state::{Session, SessionState};
use crate::battle::model::lobby::BREAK_TIME;
use crate::battle::model::protocol::{BoardHeader, Notice, Pairing, Stage, Watching};
use crate::battle::model::view::{Event, PlayerView, PublicView, Seat};

impl Session {
    /// Takes in `notice`, and gives what it adds to the log.
    pub(super) fn handle_notice(&mut self, notice: Notice) -> Option<LogItem> {
        match notice {
            Notice::Wait if self.state == SessionState::Connecting => {
                self.state = SessionState::Waiting(Vec::new());
            }
            Notice::Restarted => {
                self.pairing = None;
                self.state = match self.class {
                    Some(_) => SessionState::InClass,
                    None => SessionState::Connecting,
                };
            }
            Notice::Paired(pairing) => self.pairing = Some(pairing),
            Notice::View(view) => return self.show_view(view),
            Notice::Watching(watching) => self.watching = Some(watching),
            Notice::WatchedView(view) => return self.show_watched_view(&view),
            Notice::Enrolled(pupil) => self.pupil = pupil,
            Notice::PupilRow(place, row) => self.draft.pupils.set(place, row),
            Notice::TableRow(place, row) => self.draft.tables.set(place, row),
            Notice::Board(header) => self.show_board(header),
            notice => return self.follow_battle(notice),
        }
        None
    }

    /// Takes in a `notice` about the match on show.
    fn follow_battle(&mut self, notice: Notice) -> Option<LogItem> {
        let countdown = match notice {
            Notice::Clock(seconds) | Notice::SeatKept(seconds) => Some(self.countdown(seconds)),
            _ => None,
        };
        let battle = self.battle_mut()?;
        match (notice, battle.is_watched()) {
            (Notice::Event(event), false) | (Notice::WatchedEvent(event), true) => {
                if let Event::Forfeited { seat, reason } = event {
                    battle.forfeit = Some((seat, reason));
                }
                return Some(battle.tracker.record(event, &battle.view, &battle.pairing));
            }
            (Notice::Clock(_), _) => battle.clock = countdown,
            (Notice::Score(score), _) => battle.score = score,
            (Notice::RematchOffered, _) => battle.rematch_offered = true,
            (Notice::OpponentDropped, _) => {
                (battle.outage, battle.wait) = (Some(Outage::Opponent), None);
            }
            (Notice::SeatKept(_), _) => battle.wait = countdown,
            (Notice::OpponentBack, _) => battle.outage = None,
            _ => {}
        }
        None
    }

    /// Shows `view`, which is the first of a match if one has been announced.
    fn show_view(&mut self, view: PlayerView) -> Option<LogItem> {
        let Some(pairing) = self.pairing.take() else {
            let creatures_left = view.creatures_left();
            self.battle_mut()?.show(view, creatures_left);
            return None;
        };
        let mut battle = Battle::new(pairing, view, self.class.is_some());
        // A rematch can begin while the player who asked for it is away.
        if let Some(last) = self.battle().filter(|last| !last.is_in_class) {
            (battle.outage, battle.wait) = (last.outage, last.wait);
        }
        self.state = SessionState::Playing(Box::new(battle));
        Some(LogItem::Began)
    }

    /// Like [`Self::show_view`], for a spectator.
    fn show_watched_view(&mut self, public: &PublicView) -> Option<LogItem> {
        let (view, creatures_left) = (public.as_first_seat(), public.creatures_left[0]);
        let Some(Watching { players, terms }) = self.watching.take() else {
            let battle = self.battle_mut().filter(|battle| battle.is_watched())?;
            battle.show(view, creatures_left);
            return None;
        };
        let [watched, opponent] = players;
        let pairing = Pairing {
            seat: Seat::One,
            opponent,
            rules: terms.rules,
            watched: Some(watched),
        };
        let mut battle = Battle::new(pairing, view, true);
        (battle.team_size, battle.creatures_left) = (terms.team_size(), creatures_left);
        self.state = SessionState::Playing(Box::new(battle));
        Some(LogItem::Began)
    }

    /// Shows the board that `header` completes.
    fn show_board(&mut self, header: BoardHeader) {
        let before = self.class.take();
        let running = before.as_ref().and_then(|class| class.next_round);
        let next_round = running.unwrap_or(self.countdown(BREAK_TIME.as_secs()));
        let class = ClassView {
            pupil: self.pupil,
            next_round: Some(next_round).filter(|_| header.stage == Stage::Break),
            board: self.draft.finish(header),
            outage: None,
            ended: None,
        };
        match (&mut self.state, before) {
            (SessionState::Playing(battle), before) => {
                battle.is_in_class = true;
                before.inspect(|before| follow_renaming(battle, before, &class));
            }
            (state, _) => *state = SessionState::InClass,
        }
        self.class = Some(class);
    }
}

/// Has `battle` call its players as the board `after` does, since a name that the teacher
/// changed is one that should not stay on show.
fn follow_renaming(battle: &mut Battle, before: &ClassView, after: &ClassView) {
    let pairing = &mut battle.pairing;
    for name in pairing.watched.iter_mut().chain([&mut pairing.opponent]) {
        let row = before.board.pupils.iter().find(|row| row.name == *name);
        if let Some(row) = row.and_then(|row| after.board.pupil(row.id)) {
            name.clone_from(&row.name);
        }
    }
}
