//! Every figure that decides how a stage plays. Changing one changes what replays do: raise [`super::REVISION`].

use levelsmith_base::TICKS_PER_SECOND;

use super::growth::Attributes;
use super::vector::{TILE, tenths};

/// A step for each tick, from tenths of a tile a second.
pub(crate) const fn pace(tenths: i32) -> i32 {
    tenths * TILE / 10 / TICKS_PER_SECOND as i32
}

/// A kind of hero.
#[derive(Debug)]
pub(crate) struct Class {
    pub(crate) attributes: Attributes,
    pub(crate) health: u32,
    pub(crate) speed: i32,
    pub(crate) hurt_radius: i32,
    pub(crate) pickup_radius: i32,
    pub(crate) attacks: [Attack; 2],
}

/// A basic attack.
#[derive(Debug)]
pub(crate) struct Attack {
    pub(crate) shape: Shape,
    /// The time coefficient: ticks from one attack to the next, at an attack speed of 100%.
    pub(crate) time: u32,
    /// The damage coefficient of each strike, in percent.
    pub(crate) damage: u32,
    pub(crate) strikes: u32,
    pub(crate) knockback: i32,
}

/// The ground that a basic attack covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Shape {
    /// All round the hero.
    Oval { half_width: i32, half_height: i32 },
    /// Towards the aim, and `half_angle` degrees to each side.
    Cone { reach: i32, half_angle: i32 },
}

pub(crate) const REAPER: Class = Class {
    attributes: Attributes { strength: 5, dexterity: 5, agility: 5, intelligence: 5, luck: 5 },
    health: 100,
    speed: pace(42),
    hurt_radius: tenths(3),
    pickup_radius: tenths(30),
    attacks: [
        Attack {
            shape: Shape::Oval { half_width: tenths(29), half_height: tenths(21) },
            time: 54,
            damage: 120,
            strikes: 1,
            knockback: pace(70),
        },
        Attack {
            shape: Shape::Cone { reach: tenths(38), half_angle: 45 },
            time: 48,
            damage: 70,
            strikes: 3,
            knockback: pace(25),
        },
    ],
};

/// A press of `swap` that is shorter than this is a tap.
pub(crate) const TAP_TICKS: u32 = 15;
/// Ticks between the strikes of one attack, at an attack speed of 100%.
pub(crate) const STRIKE_GAP: u32 = 6;
/// Ticks before an enemy's touch can hurt again.
pub(crate) const CONTACT_TICKS: u8 = 30;
/// The chance in 1,000 that an enemy leaves a heart, and the share of health in 100 that one heals.
pub(crate) const HEART_CHANCE: u32 = 12;
pub(crate) const HEART_HEALS: u32 = 15;
/// No more appear while there are this many.
pub(crate) const MOST_ENEMIES: usize = 20_000;

/// Ticks in which the level-up overlay comes, and in which it goes.
pub const OVERLAY_TICKS: u32 = 18;
/// Ticks of the exit's animation, and of the hero's death.
pub const ENDING_TICKS: u32 = 90;
/// Ticks for which a spawner glows before its first enemy.
pub const WARNING_TICKS: u32 = 28;

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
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
    /// Guards an exit, and fires rings of shots.
    Warden,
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Special {
    pub(crate) trick: Trick,
    pub(crate) range: i32,
    pub(crate) wind_up: u16,
    pub(crate) rest: u16,
}

/// A breed's figures, at a threat of 0.
#[derive(Debug)]
pub(crate) struct Build {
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

const SHADE: Build = Build {
    health: 11,
    speed: pace(29),
    damage: 6,
    gold: 12,
    experience: 1,
    radius: tenths(4),
    mass: 1,
    keeps_off: tenths(5),
    special: None,
    from_threat: 0,
    weight: 8,
    pack: 130,
};
const IMP: Build =
    Build { health: 6, speed: pace(48), damage: 4, gold: 8, radius: tenths(3), from_threat: 1, weight: 4, ..SHADE };
const SEER: Build = Build {
    health: 14,
    speed: pace(20),
    damage: 7,
    gold: 20,
    experience: 3,
    keeps_off: tenths(55),
    special: Some(Special {
        trick: Trick::Volley { shots: 3, gap: 22, speed: pace(50) },
        range: tenths(90),
        wind_up: 30,
        rest: 150,
    }),
    from_threat: 2,
    weight: 3,
    pack: 35,
    ..SHADE
};
const RAM: Build = Build {
    health: 26,
    speed: pace(22),
    damage: 12,
    gold: 25,
    experience: 3,
    mass: 2,
    special: Some(Special {
        trick: Trick::Charge { speed: pace(115), ticks: 38 },
        range: tenths(60),
        wind_up: 38,
        rest: 110,
    }),
    from_threat: 4,
    weight: 2,
    pack: 35,
    ..SHADE
};
const BRUTE: Build = Build {
    health: 64,
    speed: pace(18),
    damage: 16,
    gold: 45,
    experience: 5,
    radius: tenths(6),
    mass: 4,
    from_threat: 5,
    weight: 2,
    pack: 25,
    ..SHADE
};
const WARDEN: Build = Build {
    health: 220,
    speed: pace(15),
    damage: 12,
    gold: 400,
    experience: 25,
    radius: tenths(7),
    mass: 10,
    special: Some(Special {
        trick: Trick::Volley { shots: 15, gap: 24, speed: pace(38) },
        range: tenths(140),
        wind_up: 36,
        rest: 80,
    }),
    weight: 0,
    ..SHADE
};

impl Breed {
    /// Every breed.
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name, in small letters.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[inline]
    pub(crate) fn build(self) -> &'static Build {
        [&SHADE, &IMP, &SEER, &RAM, &BRUTE, &WARDEN][self as usize]
    }
}

/// How hard the moment is. It rises with the stage's number, the room's depth and the time spent in the stage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threat(pub(crate) u32);

impl Threat {
    pub(crate) fn new(stage: u32, depth: u32, ticks: u32) -> Self {
        // A level may be as deep as its designer likes, and depth alone must not make it hopeless.
        let sum = u64::from(stage.saturating_sub(1)) * 7 + u64::from(depth.min(10) + ticks / (15 * TICKS_PER_SECOND));
        Self(sum.min(2000) as u32)
    }

    pub(crate) fn health(self, build: &Build) -> u32 {
        build.health * (100 + 5 * self.0 + self.0 * self.0 / 8) / 100
    }

    pub(crate) fn damage(self, build: &Build) -> u32 {
        build.damage * (100 + 3 * self.0) / 100
    }

    pub(crate) fn speed(self, build: &Build) -> i32 {
        build.speed * (100 + self.0.min(40) as i32) / 100
    }

    pub(crate) fn experience(self, build: &Build) -> u32 {
        build.experience * (1 + self.0 * self.0 / 90)
    }

    /// How many of a breed come out of one spawner together.
    pub(crate) fn pack(self, build: &Build) -> u32 {
        ((24 + self.0.min(90)) * build.pack / 600).max(1)
    }

    /// Ticks from one pack to the next.
    pub(crate) fn lull(self) -> u32 {
        3200 / (24 + self.0.min(60))
    }
}

/// A spell's figures. Its damage is a percentage of magic damage, and grows by `per_rank` with each later rank.
#[derive(Debug)]
pub(crate) struct Spell {
    pub(crate) cooldown: u32,
    pub(crate) damage: u32,
    pub(crate) per_rank: u32,
    pub(crate) radius: i32,
}

pub(crate) const ORBIT: Spell = Spell { cooldown: 24, damage: 70, per_rank: 10, radius: tenths(19) };
pub(crate) const LIGHTNING: Spell = Spell { cooldown: 110, damage: 150, per_rank: 30, radius: tenths(60) };
pub(crate) const FIREBALL: Spell = Spell { cooldown: 100, damage: 170, per_rank: 60, radius: tenths(17) };
pub(crate) const FROST: Spell = Spell { cooldown: 240, damage: 60, per_rank: 50, radius: tenths(45) };
pub(crate) const VOLATILE: Spell = Spell { cooldown: 0, damage: 130, per_rank: 40, radius: tenths(16) };
pub(crate) const WARD_COOLDOWN: u32 = 600;
pub(crate) const FIREBALL_SPEED: i32 = pace(110);
pub(crate) const CHILL_TICKS: u8 = 150;
/// Chances in 1,000 for each rank, before luck.
pub(crate) const VOLATILE_CHANCE: u32 = 200;
pub(crate) const LEECH_CHANCE: u32 = 100;
pub(crate) const LEECH_HEALS: u32 = 2;
/// Percent of attack damage for each rank.
pub(crate) const THORNS_DAMAGE: u32 = 200;
/// Ticks for one point of health, at the first rank.
pub(crate) const MENDING_TICKS: u32 = 120;
