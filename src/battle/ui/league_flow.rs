//! Takes the player through the league: from the trainers to a team, a battle and a badge.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BattlePage;
use super::league::{LeagueScreens, LeagueStep};
use super::place_action;
use crate::battle::messages;
use crate::battle::model::league::{Standing, TeamDraft, Trainer};
use crate::battle::model::session::Battle;
use crate::battle::model::species::Species;
use crate::battle::net::SoloGame;
use crate::widgets::dialogs;

impl BattlePage {
    /// Adds the actions that the league's buttons name.
    pub(super) fn install_league_actions(
        class: &mut <super::imp::BattlePage as ObjectSubclass>::Class,
    ) {
        class.install_action_async("battle.league", None, |page, _, _| async move {
            page.open_league().await;
        });
        for (name, handler) in [
            ("battle.league-back", Self::step_back as fn(&Self)),
            ("battle.league-battle", Self::start_league_battle),
            ("battle.league-finale", Self::show_finale),
            ("battle.league-continue", Self::continue_league),
            ("battle.league-team", Self::change_team),
        ] {
            class.install_action(name, None, move |page, _, _| handler(page));
        }
        for (name, handler) in [
            ("battle.challenge", Self::challenge as fn(&Self, usize)),
            ("battle.draft", Self::draft),
        ] {
            place_action::install::<super::imp::BattlePage>(class, name, handler);
        }
    }

    /// The league's screen, up to date, if the player is in the league.
    pub(super) fn league_screen(&self) -> Option<&gtk::Widget> {
        let imp = self.imp();
        let step = imp.league.step.borrow().clone()?;
        let progress = imp.league.progress.borrow().clone();
        let is_ready = matches!(&step, LeagueStep::Team(draft) if draft.missing() == 0);
        self.action_set_enabled("battle.league-battle", is_ready);
        let screens = imp
            .league
            .screens
            .get_or_init(|| LeagueScreens::new(&imp.pages));
        Some(screens.show(&step, &progress))
    }

    /// Shows the trainers, after asking if that would end a battle.
    async fn open_league(&self) {
        let open = async {
            if self.ask_to_leave().await {
                // Each time, since another window may have won a badge.
                let warning = self.load_league().await;
                self.imp().shows_help.set(false);
                self.go_to(Some(LeagueStep::Trainers));
                dialogs::warn(self, warning);
            }
        };
        self.unless_asking(open).await;
    }

    /// Shows `step`, or the start screen. Any battle that is on show is over, and is left.
    fn go_to(&self, step: Option<LeagueStep>) {
        self.imp().league.step.replace(step);
        self.imp().connection.take();
        self.refresh();
    }

    /// Goes back one screen.
    pub(super) fn step_back(&self) {
        let step = self.imp().league.step.take();
        let is_inner = matches!(step, Some(LeagueStep::Team(_) | LeagueStep::Finale));
        self.go_to(is_inner.then_some(LeagueStep::Trainers));
    }

    /// Opens the team picker against the trainer at `place` in [`Trainer::ALL`], unless locked.
    fn challenge(&self, place: usize) {
        let progress = self.imp().league.progress.borrow().clone();
        if let Some(&trainer) = Trainer::ALL.get(place)
            && progress.standing(trainer) != Standing::Locked
        {
            let draft = TeamDraft::new(trainer, &progress.team);
            self.go_to(Some(LeagueStep::Team(draft)));
        }
    }

    /// Puts the species at `place` in [`Species::ALL`] into the team, or takes it out.
    fn draft(&self, place: usize) {
        if self.is_fresh_click(("battle.draft", place))
            && let Some(&species) = Species::ALL.get(place)
            && let Some(LeagueStep::Team(draft)) = &mut *self.imp().league.step.borrow_mut()
        {
            draft.toggle(species);
        }
        // After the second half of a double click too, for which the button has toggled itself.
        self.refresh();
    }

    /// Starts the battle that the team picker was opened for, if the team is whole.
    fn start_league_battle(&self) {
        let league = &self.imp().league;
        let step = league.step.borrow().clone();
        if let Some(LeagueStep::Team(draft)) = step
            && draft.missing() == 0
        {
            let (trainer, team) = (draft.trainer(), draft.members().to_vec());
            league.progress.borrow_mut().team.clone_from(&team);
            self.save_league();
            let name = messages::league::name(trainer);
            self.start_alone(&name, SoloGame::League(trainer, team));
        }
    }

    /// The trainer whom the player is battling, or has just battled.
    fn rival(&self) -> Option<Trainer> {
        self.imp().connection.borrow().as_ref()?.trainer()
    }

    /// Gives the player the badge of a trainer whom they have just beaten.
    pub(super) fn award_badge(&self) {
        if let Some(trainer) = self.rival()
            && self.battle_is(Battle::is_won)
            && self
                .imp()
                .league
                .progress
                .borrow_mut()
                .badges
                .insert(trainer)
        {
            self.save_league();
        }
    }

    /// Goes on from a win: to the finale after the champion, or else to the trainers.
    fn continue_league(&self) {
        match self.rival() {
            Some(Trainer::CHAMPION) => self.show_finale(),
            _ => self.go_to(Some(LeagueStep::Trainers)),
        }
    }

    /// Goes from a defeat back to the team picker.
    fn change_team(&self) {
        if let Some(trainer) = self.rival() {
            self.challenge(trainer as usize);
        }
    }

    /// Celebrates the winning of the league.
    fn show_finale(&self) {
        self.go_to(Some(LeagueStep::Finale));
        self.imp().league.screens.get().inspect(|it| it.celebrate());
    }
}
