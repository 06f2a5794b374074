//! The groups that enemies come in.

use levelsmith_base::Species::{Archer, Bat, Knight, Skeleton, Slime, Wizard};
use levelsmith_base::{Species, Theme};

/// An enemy of a group: its species, how many tiles it stands towards the hero, and how many to the side.
pub(super) type Member = (Species, i32, i32);

/// How hard a group is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Vermin,
    Band,
    Troop,
    Elite,
}

impl Rank {
    /// How much it counts in a room that lies `percent` into the dungeon: each comes in its turn, and then fades.
    pub(super) fn weight_at(self, percent: usize) -> u32 {
        let (first_percent, last_percent) = match self {
            Self::Vermin => (0, 25),
            Self::Band => (8, 60),
            Self::Troop => (30, 100),
            Self::Elite => (70, 100),
        };
        if percent < first_percent {
            0
        } else if percent <= last_percent {
            WEIGHT_IN_ITS_TURN
        } else {
            WEIGHT_ONCE_FADED
        }
    }
}

const WEIGHT_IN_ITS_TURN: u32 = 4;
const WEIGHT_ONCE_FADED: u32 = 1;

pub(super) struct Group {
    pub(super) rank: Rank,
    /// How often it is met in stone, cave, ice and temple.
    weights: [u32; 4],
    /// A room with space for fewer takes the first, so those show what the group is about.
    pub(super) members: &'static [Member],
}

impl Group {
    pub(super) fn weight_in(&self, theme: Theme) -> u32 {
        self.weights[theme as usize]
    }

    /// Whether it is at home by water, over which bats fly and spells pass while the hero must walk round.
    pub(super) fn likes_water(&self) -> bool {
        self.members.iter().take(2).any(|&(species, ..)| species == Bat)
    }
}

const fn group(rank: Rank, weights: [u32; 4], members: &'static [Member]) -> Group {
    Group { rank, weights, members }
}

#[rustfmt::skip]
pub(super) const GROUPS: &[Group] = &[
    // A puddle of slimes, a roost of bats, and slimes that keep the hero busy for a skeleton or an archer.
    group(Rank::Vermin, [1, 4, 3, 1], &[(Slime, 0, 0), (Slime, 1, -1), (Slime, 1, 1), (Slime, -1, -1), (Slime, -1, 1), (Slime, 0, -2), (Slime, 0, 2)]),
    group(Rank::Vermin, [1, 5, 1, 2], &[(Bat, 0, -1), (Bat, 0, 1), (Bat, -1, 0), (Bat, -1, -2), (Bat, -1, 2), (Bat, 1, 0), (Bat, -2, 0)]),
    group(Rank::Vermin, [4, 1, 0, 1], &[(Skeleton, -1, 0), (Slime, 0, -1), (Slime, 0, 1), (Skeleton, -1, -2), (Skeleton, -1, 2), (Slime, 1, 0), (Slime, -2, 0)]),
    group(Rank::Vermin, [0, 0, 3, 3], &[(Archer, -1, 0), (Slime, 0, -1), (Slime, 0, 1), (Slime, 1, 0), (Archer, -1, 2), (Slime, 1, -2), (Slime, 1, 2)]),
    // A pack of skeletons, by itself, under bats, and before archers; archers behind slimes, and beyond bats.
    group(Rank::Band, [6, 3, 0, 2], &[(Skeleton, 1, 0), (Skeleton, 0, -1), (Skeleton, 0, 1), (Skeleton, -1, -2), (Skeleton, -1, 2), (Skeleton, -1, 0), (Bat, -2, 0)]),
    group(Rank::Band, [1, 5, 0, 1], &[(Skeleton, 1, 0), (Bat, 0, -2), (Bat, 0, 2), (Skeleton, 0, -1), (Skeleton, 0, 1), (Bat, -1, 0), (Skeleton, -2, 0)]),
    group(Rank::Band, [2, 0, 1, 6], &[(Skeleton, 1, 0), (Archer, -1, -1), (Archer, -1, 1), (Skeleton, 1, -2), (Skeleton, 1, 2), (Archer, -2, 0), (Slime, 0, 0)]),
    group(Rank::Band, [0, 1, 5, 1], &[(Slime, 1, 0), (Archer, -1, -1), (Archer, -1, 1), (Slime, 1, -2), (Slime, 1, 2), (Archer, -2, 0), (Slime, 0, 0)]),
    group(Rank::Band, [0, 1, 3, 1], &[(Bat, 1, 0), (Archer, -1, -1), (Archer, -1, 1), (Bat, 1, -2), (Bat, 1, 2), (Archer, -2, 0), (Bat, 0, 0)]),
    // Knights that screen archers, or lead skeletons or slimes; a wizard behind bats, skeletons or archers.
    group(Rank::Troop, [6, 0, 3, 3], &[(Knight, 1, 0), (Archer, -1, -1), (Archer, -1, 1), (Knight, 1, 2), (Archer, -2, 0), (Slime, 0, -2), (Slime, 0, 2)]),
    group(Rank::Troop, [5, 2, 0, 1], &[(Knight, 1, 0), (Skeleton, 0, -1), (Skeleton, 0, 1), (Skeleton, -1, -2), (Skeleton, -1, 2), (Knight, -1, 0), (Bat, -2, 0)]),
    group(Rank::Troop, [0, 3, 1, 0], &[(Knight, 0, 0), (Slime, 1, -1), (Slime, 1, 1), (Knight, -2, 0), (Slime, 1, 0), (Slime, -1, -2), (Slime, -1, 2)]),
    group(Rank::Troop, [0, 4, 6, 2], &[(Wizard, -1, 0), (Bat, 0, -1), (Bat, 0, 1), (Bat, 1, 0), (Wizard, -2, 0), (Bat, 1, -2), (Bat, 1, 2)]),
    group(Rank::Troop, [1, 2, 0, 8], &[(Wizard, -1, 0), (Skeleton, 0, -1), (Skeleton, 0, 1), (Skeleton, 1, 0), (Skeleton, -1, -2), (Skeleton, -1, 2), (Bat, -2, 0)]),
    group(Rank::Troop, [0, 0, 5, 1], &[(Wizard, -1, 0), (Archer, 0, -2), (Archer, 0, 2), (Slime, 1, -1), (Slime, 1, 1), (Wizard, -2, 0), (Slime, 1, 0)]),
    // A wall of shields, a horde, a crossfire, a wizard's bodyguard and a coven.
    group(Rank::Elite, [6, 1, 1, 2], &[(Knight, 1, -1), (Archer, -1, 0), (Knight, 1, 1), (Archer, -1, -2), (Archer, -1, 2), (Skeleton, 0, 0), (Knight, -2, 0)]),
    group(Rank::Elite, [2, 6, 0, 1], &[(Knight, 1, -1), (Skeleton, 0, 0), (Knight, 1, 1), (Skeleton, -1, -1), (Skeleton, -1, 1), (Bat, -1, -2), (Bat, -1, 2)]),
    group(Rank::Elite, [0, 0, 3, 2], &[(Knight, 1, 0), (Archer, 0, -2), (Archer, 0, 2), (Archer, -2, 0), (Knight, -1, 0), (Skeleton, 0, -1), (Skeleton, 0, 1)]),
    group(Rank::Elite, [2, 2, 2, 8], &[(Knight, 1, -1), (Wizard, -1, 0), (Knight, 1, 1), (Skeleton, 0, -2), (Skeleton, 0, 2), (Archer, -2, -1), (Archer, -2, 1)]),
    group(Rank::Elite, [0, 1, 8, 2], &[(Wizard, -1, -1), (Knight, 1, 0), (Wizard, -1, 1), (Archer, 0, -2), (Archer, 0, 2), (Bat, -2, -2), (Bat, -2, 2)]),
];

/// Mini-bosses. The first of each is the champion, and the rest are its escort.
#[rustfmt::skip]
pub(super) const CHAMPIONS: &[Group] = &[
    group(Rank::Elite, [4, 0, 1, 2], &[(Knight, 0, 0), (Slime, -1, -2), (Slime, -1, 2)]),
    group(Rank::Elite, [2, 1, 0, 2], &[(Skeleton, 0, 0), (Bat, -1, -2), (Bat, -1, 2)]),
    group(Rank::Elite, [0, 3, 1, 0], &[(Slime, 0, 0), (Slime, 1, -2), (Slime, 1, 2)]),
    group(Rank::Elite, [0, 3, 0, 0], &[(Bat, 0, 0), (Bat, -1, -2), (Bat, -1, 2)]),
    group(Rank::Elite, [1, 0, 3, 2], &[(Archer, 0, 0), (Slime, 1, -2), (Slime, 1, 2)]),
    group(Rank::Elite, [0, 0, 4, 4], &[(Wizard, 0, 0), (Bat, -1, -2), (Bat, -1, 2)]),
];
