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
use crate::base::i18n::gettext;
use crate::battle::messages::league as messages;
use crate::battle::model::league::{LeagueProgress, TeamDraft};
use crate::widgets::accessible;

/// Where the player is in the league, between battles.
#[derive(Clone)]
pub(super) enum LeagueStep {
    Trainers,
    Team(TeamDraft),
    Finale,
}

impl LeagueStep {
    /// What its screen says beside the buttons, to a player with this `progress`.
    pub(super) fn situation(&self, progress: &LeagueProgress) -> Vec<String> {
        match self {
            Self::Trainers => vec![gettext("Trainers’ League"), messages::badge_count(progress)],
            Self::Team(draft) => {
                let trainer = draft.trainer();
                vec![
                    format!(
                        "{}: {}",
                        messages::name(trainer),
                        messages::greeting(trainer)
                    ),
                    messages::species_list(trainer.team()),
                    messages::tip(trainer),
                    messages::draft_prompt(draft),
                ]
            }
            Self::Finale => vec![
                gettext("You are the champion!"),
                gettext("All eight trainers came to cheer for you."),
            ],
        }
    }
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
        accessible::leave_pages_unnamed(stack);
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
