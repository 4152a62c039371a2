//! The screens of the league, of which one shows at a time.

mod finale;
mod species_button;
mod team_picker;
mod trainer_button;
mod trainer_list;

use gtk::prelude::*;

use self::finale::Finale;
use self::team_picker::TeamPicker;
use self::trainer_list::TrainerList;
use crate::battle::model::league::{LeagueProgress, TeamDraft};

/// Where the player is in the league, between battles.
#[derive(Clone)]
pub(super) enum LeagueStep {
    Trainers,
    Team(TeamDraft),
    Finale,
}

/// The screens, which are only built for a player who opens the league.
pub(super) struct LeagueScreens {
    trainers: TrainerList,
    picker: TeamPicker,
    finale: Finale,
}

impl LeagueScreens {
    /// Builds the screens, as children of `stack`.
    pub(super) fn new(stack: &gtk::Stack) -> Self {
        let (trainers, picker, finale) = (TrainerList::new(), TeamPicker::new(), Finale::new());
        stack.add_child(&trainers);
        stack.add_child(&picker);
        stack.add_child(&finale);
        Self {
            trainers,
            picker,
            finale,
        }
    }

    /// Brings the screen of `step` up to date, and gives it.
    pub(super) fn show(&self, step: &LeagueStep, progress: &LeagueProgress) -> &gtk::Widget {
        match step {
            LeagueStep::Trainers => {
                self.trainers.show_progress(progress);
                self.trainers.upcast_ref()
            }
            LeagueStep::Team(draft) => {
                self.picker.show_draft(draft);
                self.picker.upcast_ref()
            }
            LeagueStep::Finale => self.finale.upcast_ref(),
        }
    }

    /// Starts the finale's celebration, if that is on show.
    pub(super) fn celebrate(&self) {
        self.finale.celebrate();
    }
}
