//! How a bot plays when it stands in for a person.

use crate::names::named;
use crate::{Chance, Input, Seed};

named! {
    /// How well a bot plays. A `perfect` one has no delay and makes no slip.
    #[derive(Default)]
    #[non_exhaustive]
    Skill { Casual, Good, #[default] Perfect }
}

impl Skill {
    /// How many ticks late such a player sees what others do.
    #[doc(hidden)]
    pub const fn reaction_ticks(self) -> u32 {
        match self {
            Self::Casual => 24,
            Self::Good => 14,
            Self::Perfect => 0,
        }
    }
}

/// A good player slips once for so many slips of a casual one.
const CASUAL_SLIPS_FOR_EACH_GOOD_ONE: u32 = 3;
/// A casual player is late with one change of buttons in so many, by up to so many ticks.
const LATE_ONE_IN: u32 = 8;
const MOST_TICKS_LATE: i32 = 6;
/// On one tick in so many, a casual player lets go of everything to think, for a time between these.
const FREEZE_ONE_IN: u32 = 300;
const FREEZE_TICKS: [i32; 2] = [10, 30];

/// The slips of a player of some [`Skill`]. They have a stream of chance of their own, so the game's stays unseen.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Person {
    skill: Skill,
    chance: Chance,
    held: Input,
    /// For how many more ticks the hands stay as they are, whatever is wanted.
    stuck_ticks: u32,
}

impl Default for Person {
    fn default() -> Self {
        Self::new(Skill::Perfect, &Seed::default())
    }
}

impl Person {
    /// The same skill and seed give the same slips.
    pub fn new(skill: Skill, seed: &Seed) -> Self {
        Self { skill, chance: seed.stream("person"), held: Input::default(), stuck_ticks: 0 }
    }

    /// How well they play.
    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// Their own chance, for how far a slip goes.
    pub fn chance(&mut self) -> &mut Chance {
        &mut self.chance
    }

    /// Whether they slip at something that a casual player gets wrong one time in `one_in_for_casual`.
    pub fn slips(&mut self, one_in_for_casual: u32) -> bool {
        match self.skill {
            Skill::Casual => self.chance.odds(1, one_in_for_casual),
            Skill::Good => self.chance.odds(1, one_in_for_casual * CASUAL_SLIPS_FOR_EACH_GOOD_ONE),
            Skill::Perfect => false,
        }
    }

    /// What they press on a tick on which they mean to press `wanted`.
    pub fn hands(&mut self, wanted: Input) -> Input {
        if self.stuck_ticks > 0 {
            self.stuck_ticks -= 1;
        } else if self.slips(FREEZE_ONE_IN) {
            let [least, most] = FREEZE_TICKS;
            self.stuck_ticks = self.chance.between(least, most) as u32;
            self.held = Input::default().aimed(self.held.aim.into());
        } else if wanted.buttons != self.held.buttons && self.slips(LATE_ONE_IN) {
            self.stuck_ticks = self.chance.between(0, MOST_TICKS_LATE - 1) as u32;
        } else {
            self.held = wanted;
        }
        self.held
    }
}
