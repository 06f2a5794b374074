//! All that is in the hero's room.

use levelsmith_base::{Chance, Direction, Tile};
use serde::{Deserialize, Serialize};

use super::enemy::Enemy;
use super::hazards::LiveHazard;
use super::hero::Hero;
use super::marks::Mark;
use super::objects::{Bomb, Drop, Effect, GateNotice, Notice, Shot};
use crate::game::bag::Bag;
use crate::game::foe::Foe;
use crate::game::memory::Memory;
use crate::game::room_tiles::{Push, RoomTiles};
use crate::game::site::{Site, SiteId};

/// One visit to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Arena {
    /// The number of the room's [`Site`].
    pub site: usize,
    /// Ticks played since the hero came in.
    pub age: u32,
    /// The room's strength, with what a campaign adds.
    pub strength: u32,
    pub hero: Hero,
    pub bag: Bag,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    /// The tiles that a named boss or a champion is about to strike.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    pub bombs: Vec<Bomb>,
    pub drops: Vec<Drop>,
    pub effects: Vec<Effect>,
    /// In reading order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hazards: Vec<LiveHazard>,
    pub pushed: Vec<Push>,
    /// Whether an ambush or the boss holds every way out.
    pub is_shut: bool,
    /// What the hero was last told, and for how many more ticks it shows.
    pub notice: Option<(Notice, u16)>,
    /// The same, if it was about a gate. At most one of the two shows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gate_notice: Option<(GateNotice, u16)>,
    pub memory: Memory,
    pub(crate) chance: Chance,
}

impl Arena {
    /// A hero who has yet to enter a room.
    pub(in crate::game) fn new(bag: Bag, chance: Chance) -> Self {
        Self {
            site: 0,
            age: 0,
            strength: 1,
            hero: Hero::new(Tile::default(), Direction::Down, bag.full_health()),
            bag,
            enemies: Vec::new(),
            shots: Vec::new(),
            marks: Vec::new(),
            bombs: Vec::new(),
            drops: Vec::new(),
            effects: Vec::new(),
            hazards: Vec::new(),
            pushed: Vec::new(),
            is_shut: false,
            notice: None,
            gate_notice: None,
            memory: Memory::default(),
            chance,
        }
    }

    pub(crate) fn site_id(&self) -> SiteId {
        SiteId::new(self.site)
    }

    pub(crate) fn tiles<'a>(&'a self, site: &'a Site) -> RoomTiles<'a> {
        RoomTiles { site, pushed: &self.pushed, is_shut: self.is_shut }
    }

    /// The enemy whose fixture has `number`, while it lives.
    pub(crate) fn enemy(&self, number: u32) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.number == number)
    }

    /// The boss, while it lives.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.foe == Foe::Boss && enemy.health > 0)
    }

    /// Whether the hero has a bomb left, in the bag or still burning.
    pub(crate) fn has_bomb(&self) -> bool {
        self.bag.bombs > 0 || !self.bombs.is_empty()
    }
}
