//! The figures by which enemies help each other.

/// Distances are in steps.
#[derive(Debug)]
#[non_exhaustive]
pub struct Teamwork {
    /// A skeleton that is not the nearest goes round a hero who is farther than this, and comes from the side or behind.
    pub flanking_steps: u32,
    /// How far before an archer or a wizard its knight stands.
    pub guarding_steps: usize,
    /// A knight leaves its post for a hero who is this near.
    pub challenge_steps: u32,
    /// An archer with company backs away from a hero who is this near.
    pub shy_steps: u32,
    /// How near a knight a wizard appears, if it can.
    pub sheltering_steps: u32,
    /// How long one that is where it wants to be stands, before it looks again.
    pub holding_ticks: u16,
}

pub(super) const TEAMWORK: Teamwork = Teamwork {
    flanking_steps: 2,
    guarding_steps: 2,
    challenge_steps: 2,
    shy_steps: 2,
    sheltering_steps: 2,
    holding_ticks: 12,
};
