//! Figures that describe a level.

/// One named figure of a level, for statistics and queries.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measure {
    /// Its name in queries and reports, such as `dead_ends`.
    pub name: &'static str,
    /// What it counts, in a few words.
    pub about: &'static str,
    /// A count, or a share from 0 to 1.
    pub value: f64,
}

impl Measure {
    /// A figure of any kind.
    pub const fn new(name: &'static str, about: &'static str, value: f64) -> Self {
        Self { name, about, value }
    }

    /// A count.
    pub const fn count(name: &'static str, about: &'static str, count: usize) -> Self {
        Self::new(name, about, count as f64)
    }

    /// `part` as a share of `whole`, or 0 if the whole is empty.
    pub const fn share(name: &'static str, about: &'static str, part: usize, whole: usize) -> Self {
        Self::new(name, about, if whole == 0 { 0.0 } else { part as f64 / whole as f64 })
    }
}
