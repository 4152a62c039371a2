//! The names of a trainer's pictures.

use crate::battle::model::league::Trainer;

/// The icon of the face of `trainer`.
pub(super) fn face_icon(trainer: Trainer) -> String {
    format!("recreio-trainer-{}", trainer.id())
}

/// The icon of the badge that `trainer` gives.
pub(super) fn badge_icon(trainer: Trainer) -> String {
    format!("recreio-badge-{}", trainer.id())
}

/// The style class that has the arena of `trainer` as its background.
pub(super) fn venue_class(trainer: Trainer) -> String {
    format!("venue-{}", trainer.id())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::fs;

    use super::*;

    #[test]
    fn each_trainer_has_a_face_a_badge_and_an_arena_of_their_own() {
        let read = |path: &str| fs::read_to_string(format!("resources/battle/{path}")).unwrap();
        let (style, mut seen) = (read("league.css"), HashSet::new());
        for trainer in Trainer::ALL {
            let arena = format!("arenas/{}.svg", trainer.id());
            let icons = [face_icon(trainer), badge_icon(trainer)]
                .map(|icon| format!("icons/scalable/actions/{icon}.svg"));
            for path in icons.iter().chain([&arena]) {
                assert!(seen.insert(read(path)), "{path} repeats another");
            }
            assert!(style.contains(&venue_class(trainer)) && style.contains(&arena));
        }
    }
}
