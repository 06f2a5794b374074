//! What the game tells sound and animation.

use super::breed::Breed;
use super::hero::Shape;
use super::upgrade::Upgrade;
use super::vector::Vector;

/// Something to be heard. A tick gives each event once at most, however large the crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The oval attack.
    Sweep,
    /// One strike of the cone attack.
    Slash,
    /// The hero changed attack.
    Swapped,
    /// An enemy was hit.
    Hit,
    /// An enemy took a critical hit.
    CriticalHit,
    /// An enemy died.
    Killed(Breed),
    /// A spawner began to glow.
    Spawning,
    /// An enemy fired.
    EnemyShot,
    /// An enemy charged.
    EnemyCharge,
    /// The hero was hurt.
    Hurt,
    /// The hero's ward stopped a hit.
    Blocked,
    /// The hero took a heart.
    Healed,
    /// The hero took gold.
    Gold,
    /// A chest opened.
    Chest,
    /// The hero cast lightning, a fireball or frost.
    Cast(Upgrade),
    /// Something exploded.
    Blast,
    /// The hero came into a room for the first time.
    Discovered,
    /// Upgrades are on offer.
    LevelUp,
    /// One was chosen.
    Chose(Upgrade),
    /// The hero touched an exit.
    Exit,
    /// The hero died.
    Died,
    /// The warden is about to appear.
    WardenRises,
    /// The warden is hurt enough to fight harder.
    WardenEnraged,
    /// The warden is dead, and the exits are open.
    Unsealed,
}

/// Something to be seen for a moment. Effects are part of the game's state, so that a replay can seek.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// What it is.
    pub kind: EffectKind,
    /// Where it began.
    pub at: Vector,
    /// The ticks since then.
    pub age: u32,
}

/// What an [`Effect`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum EffectKind {
    /// One strike of a basic attack, which lasts `ticks`. `number` counts an attack's strikes from 0.
    Strike { shape: Shape, aim: u16, number: u32, ticks: u32 },
    /// Damage to an enemy.
    Damage { amount: u32, is_critical: bool },
    /// Damage to the hero.
    Wound(u32),
    /// Health that the hero regained.
    Healing(u32),
    /// An enemy's death.
    Corpse { breed: Breed, faces_left: bool },
    /// One leap of lightning.
    Bolt { to: Vector },
    /// A ring of frost.
    Frost { radius: i32 },
    /// An explosion.
    Blast { radius: i32 },
    /// The wave that throws enemies back when time starts again, or when the ward breaks.
    Shove { radius: i32 },
}

impl EffectKind {
    /// The ticks for which it shows.
    pub const fn life(self) -> u32 {
        match self {
            Self::Strike { ticks, .. } => ticks,
            Self::Damage { .. } | Self::Wound(_) | Self::Healing(_) => 36,
            Self::Corpse { .. } | Self::Frost { .. } => 24,
            Self::Bolt { .. } | Self::Blast { .. } | Self::Shove { .. } => 16,
        }
    }
}

/// The events of this tick, and the effects that still show.
#[derive(Clone, Debug, Default)]
pub(super) struct Show {
    pub(super) events: Vec<Event>,
    pub(super) effects: Vec<Effect>,
}

impl Show {
    /// More numbers and corpses than this could not be told apart.
    const CROWDED: usize = 160;

    pub(super) fn sound(&mut self, event: Event) {
        if !self.events.contains(&event) {
            self.events.push(event);
        }
    }

    pub(super) fn add(&mut self, at: Vector, kind: EffectKind) {
        let is_one_of_many = matches!(kind, EffectKind::Damage { .. } | EffectKind::Corpse { .. });
        if !is_one_of_many || self.effects.len() < Self::CROWDED {
            self.effects.push(Effect { kind, at, age: 0 });
        }
    }

    pub(super) fn age(&mut self) {
        self.effects.retain_mut(|effect| {
            effect.age += 1;
            effect.age < effect.kind.life()
        });
    }
}
