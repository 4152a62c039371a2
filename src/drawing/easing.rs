//! The curves that animations follow. Time runs from 0 to 1.

/// How far `time` is on its way from `start` to `end`: 0 before it, and 1 after it.
pub(crate) fn progress(time: f64, start: f64, end: f64) -> f64 {
    ((time - start) / (end - start)).clamp(0.0, 1.0)
}

/// Rises from 0 to 1 and falls back, like a thrown ball.
pub(crate) fn parabola(time: f64) -> f64 {
    4.0 * time * (1.0 - time)
}

/// Goes from 0 to 1, fast at first.
pub(crate) fn ease_out_quad(time: f64) -> f64 {
    1.0 - (1.0 - time).powi(2)
}

/// Goes from 0 to 1, faster at first than [`ease_out_quad`].
pub(crate) fn ease_out_cubic(time: f64) -> f64 {
    1.0 - (1.0 - time).powi(3)
}
