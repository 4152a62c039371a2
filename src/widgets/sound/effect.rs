//! The sounds that a page can ask for.

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    /// A pencil on paper. This and the next three blend when they are played over and over.
    Draw,
    Spray,
    Sparkle,
    Erase,
    Stamp,
    Fill,
    /// A drawing goes into the gallery.
    Keep,
    /// A drawing goes into the gallery's bin.
    Discard,
    /// A step on ice.
    Glide,
    /// A step onto double ice.
    Crack,
    Coin,
    /// A step that is blocked.
    Bump,
    Unlock,
    Teleport,
    /// A box slides away.
    Push,
    /// The hero is left with only water around.
    Splash,
    /// A step is taken back.
    Rewind,
    /// A creature comes into the arena.
    Enter,
    Punch,
    Burn,
    Poison,
    Paralysis,
    Miss,
    Heal,
    Faint,
    Victory,
    Defeat,
    /// The sound has been turned on.
    Unmute,
}
