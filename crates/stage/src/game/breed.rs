//! The kinds of enemy.

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Breed {
    /// Slow and many.
    Shade,
    /// Frail, and nearly as fast as the hero.
    Imp,
    /// Keeps its distance and shoots.
    Seer,
    /// Takes aim, then charges in a line.
    Ram,
    /// Slow, tough, and hard to knock back.
    Brute,
    /// Guards the exits, and fires rings of shots.
    Warden,
}

impl Breed {
    /// Every breed.
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Those that come from spawners, which a stage may favour: all but the warden.
    #[doc(hidden)]
    pub const OF_PACKS: &'static [Self] = &[Self::Shade, Self::Imp, Self::Seer, Self::Ram, Self::Brute];

    /// Its name, in small letters.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What an enemy does besides chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trick {
    /// `shots` shots, `gap` degrees apart, centred on the hero.
    Volley {
        shots: i32,
        gap: i32,
        speed: i32,
    },
    Charge {
        speed: i32,
        ticks: u16,
    },
}

/// A trick, how near the hero must be for it, and the ticks before and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Special {
    pub(crate) trick: Trick,
    pub(crate) range: i32,
    pub(crate) wind_up: u16,
    pub(crate) rest: u16,
}

/// A breed's figures, at a threat of 0.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct BreedTuning {
    pub(crate) breed: Breed,
    pub(crate) health: u32,
    pub(crate) speed: i32,
    pub(crate) damage: u32,
    /// The gold drop chance, in percent.
    pub(crate) gold: u32,
    pub(crate) experience: u32,
    pub(crate) radius: i32,
    /// Knockback is divided by this.
    pub(crate) mass: i32,
    /// It stops this far from a hero that it could walk straight to.
    pub(crate) keeps_off: i32,
    pub(crate) special: Option<Special>,
    /// The least threat at which it appears, its weight among the breeds, and its pack's size in percent.
    pub(crate) from_threat: u32,
    pub(crate) weight: u32,
    pub(crate) pack: u32,
}
