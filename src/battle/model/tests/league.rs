//! The way through the league, and the choice of a team.

use crate::battle::model::league::{LeagueProgress, Standing, TeamDraft, Trainer};
use crate::battle::model::species::Species::{Caterpie, Geodude, Goldeen, Mankey, Ponyta};

#[test]
fn each_badge_opens_the_next_trainer_and_no_other() {
    let mut progress = LeagueProgress::default();
    for (beaten, trainer) in Trainer::ALL.into_iter().enumerate() {
        let mut expected = vec![Standing::Beaten; beaten];
        expected.push(Standing::Next);
        expected.resize(Trainer::ALL.len(), Standing::Locked);
        assert_eq!(expected, Trainer::ALL.map(|it| progress.standing(it)));
        progress.badges.insert(trainer);
    }
    assert_eq!(progress.next(), None);
}

#[test]
fn a_remembered_team_is_cut_to_size_and_repeats_no_species() {
    let last = [Ponyta, Ponyta, Mankey, Goldeen, Geodude];
    let small = TeamDraft::new(Trainer::Ladybird, &last);
    assert_eq!(small.members(), [Ponyta, Mankey, Goldeen]);
    assert_eq!(TeamDraft::new(Trainer::CHAMPION, &last).missing(), 2);
}

#[test]
fn a_newcomer_to_a_full_team_replaces_the_oldest_and_a_member_leaves() {
    let mut draft = TeamDraft::new(Trainer::Ladybird, &[Ponyta, Mankey, Goldeen]);
    draft.toggle(Caterpie);
    assert_eq!(draft.members(), [Mankey, Goldeen, Caterpie]);
    draft.toggle(Goldeen);
    assert_eq!(draft.members(), [Mankey, Caterpie]);
}

#[test]
fn no_trainer_has_a_species_twice() {
    for trainer in Trainer::ALL {
        let distinct = TeamDraft::new(trainer, trainer.team());
        assert_eq!(distinct.missing(), 0, "{trainer:?}");
    }
}
