//! Keeps an effect that is asked for again and again from piling up on itself.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::effect::Effect;

/// When each effect last played.
#[derive(Default)]
pub(super) struct RepeatLimiter {
    last_played: HashMap<Effect, Instant>,
}

impl RepeatLimiter {
    /// Whether `effect` may play `now`. If so, it counts as played.
    pub(super) fn admits(&mut self, effect: Effect, now: Instant) -> bool {
        let last = self.last_played.get(&effect);
        let is_due = last.is_none_or(|&last| now.duration_since(last) >= min_interval(effect));
        if is_due {
            self.last_played.insert(effect, now);
        }
        is_due
    }
}

/// The least time from one start of `effect` to the next.
fn min_interval(effect: Effect) -> Duration {
    Duration::from_millis(match effect {
        Effect::Sparkle | Effect::Erase => 120,
        // A key held against a wall knocks, and does not rattle.
        Effect::Bump => 300,
        Effect::Victory | Effect::Defeat => 600,
        _ => 80,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_effect_asked_for_every_millisecond_plays_at_a_steady_pace() {
        let (mut limiter, start) = (RepeatLimiter::default(), Instant::now());
        let played: Vec<_> = (0..300)
            .filter(|&time| limiter.admits(Effect::Draw, start + Duration::from_millis(time)))
            .collect();
        assert_eq!(played, [0, 80, 160, 240]);
    }

    #[test]
    fn one_effect_does_not_hold_back_another() {
        let (mut limiter, now) = (RepeatLimiter::default(), Instant::now());
        let asked = [Effect::Glide, Effect::Coin, Effect::Glide];
        let admitted = asked.map(|effect| limiter.admits(effect, now));
        assert_eq!(admitted, [true, true, false]);
    }
}
