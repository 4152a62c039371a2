//! Swiss pairing: each player meets the nearest in rank whom they may meet.

/// Pairs all of `ranked`, an even number, from the top down; `None` if it cannot be done.
///
/// The search stays short. Nobody has met more than seven others, so any sixteen can be paired
/// (Dirac's theorem), and only choices among the last of them are ever taken back.
pub(super) fn pair<T: Copy>(
    ranked: &[T],
    may_meet: &impl Fn([T; 2]) -> bool,
) -> Option<Vec<[T; 2]>> {
    let Some((&first, others)) = ranked.split_first() else {
        return Some(Vec::new());
    };
    (0..others.len()).find_map(|place| {
        let couple = Some([first, others[place]]).filter(|&couple| may_meet(couple))?;
        let rest = [&others[..place], &others[place + 1..]].concat();
        let mut pairs = pair(&rest, may_meet)?;
        pairs.insert(0, couple);
        Some(pairs)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_meet_unless_that_leaves_two_who_have_met() {
        let ranked = [1, 2, 3, 4];
        assert_eq!(pair(&ranked, &|_| true), Some(vec![[1, 2], [3, 4]]));
        assert_eq!(
            pair(&ranked, &|it| it != [3, 4]),
            Some(vec![[1, 3], [2, 4]])
        );
        assert_eq!(pair(&ranked, &|it| it[1] != 4), None);
    }
}
