//! The tile that stands in a gated way.

use levelsmith_base::{Cell, Direction, Gate, Item};

use super::{GateArt, SwitchStyle};
use crate::palette::{self, Rgba};
use crate::{Point, Rect, Scene, Skin};

/// How a gate looks from one of its rooms. A way with several gates shows the first that stops the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GateLook {
    /// It spends a small key.
    SmallKeyLock,
    /// It spends another item.
    Toll,
    /// It opens from the other room.
    Barred,
    /// It opens from this room.
    Bar,
    /// It leads only away from this room.
    LedgeTop,
    /// It leads only into this room.
    LedgeFoot,
    /// It asks for nothing but switches.
    Barrier(SwitchStyle, Openness),
    /// It asks for a key or an item.
    Grille(Openness),
}

/// How far a barrier has sunk, or a grille has slid aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Openness(u8);

impl Openness {
    /// Its condition does not hold.
    pub const SHUT: Self = Self(0);
    /// Its condition holds.
    pub const OPEN: Self = Self(3);

    /// The nearest to `share`, which goes from 0 when shut to 1 when open.
    pub fn of_share(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * f32::from(Self::OPEN.0)).round() as u8)
    }

    pub(crate) fn frame(self) -> usize {
        self.0.into()
    }
}

/// What a hero has made of a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GateState {
    /// Whether it began shut, and has been opened for good.
    pub is_opened: bool,
    /// What its condition makes of it.
    pub openness: Openness,
}

impl GateState {
    /// Before the hero has done anything.
    pub(crate) fn at_first(gate: &Gate) -> Self {
        let holds = gate.needs.as_ref().is_none_or(|needs| needs.holds(&|_| 0));
        Self { is_opened: false, openness: if holds { Openness::OPEN } else { Openness::SHUT } }
    }
}

impl GateArt<'_> {
    /// How `gate` looks from `room` before the hero comes. One that asks nothing has no look.
    #[inline]
    pub fn look_at_first(&self, gate: &Gate, room: Cell) -> Option<GateLook> {
        if gate.is_empty() { None } else { self.look(gate, room, GateState::at_first(gate)) }
    }

    /// How `gate` looks from `room`, if anything is left of it.
    pub fn look(&self, gate: &Gate, room: Cell, state: GateState) -> Option<GateLook> {
        if gate.only_from.is_some_and(|top| top != room) {
            return Some(GateLook::LedgeFoot);
        }
        if !state.is_opened {
            if gate.opens_from.is_some_and(|near| near != room) {
                return Some(GateLook::Barred);
            }
            if let Some(item) = &gate.spends {
                return Some(if **item == *Item::SmallKey.name() { GateLook::SmallKeyLock } else { GateLook::Toll });
            }
        }
        // A hidden staircase has the floor itself for a barrier.
        let of_condition =
            gate.needs.as_ref().filter(|_| !gate.is_hidden).map(|needs| match self.barrier_style(needs) {
                Some(style) => GateLook::Barrier(style, state.openness),
                None => GateLook::Grille(state.openness),
            });
        if of_condition.is_some() && state.openness != Openness::OPEN {
            of_condition
        } else if gate.opens_from.is_some() && !state.is_opened {
            Some(GateLook::Bar)
        } else if gate.only_from.is_some() {
            Some(GateLook::LedgeTop)
        } else {
            of_condition
        }
    }
}

impl GateLook {
    /// Its tile in the wall on `side`, on a clear ground.
    pub fn icon(self, skin: &Skin, side: Direction) -> Scene {
        let mut icon = skin.empty_icon();
        let bounds = icon.bounds;
        self.draw_in_wall(&mut icon, side, bounds, 0);
        icon
    }

    /// Draws it on the tile `rect` of the wall on `side`, at a moment of a game.
    pub(crate) fn draw_in_wall(self, scene: &mut Scene, side: Direction, rect: Rect, tick: u32) {
        match scene.skin.own_gate(self, side, tick) {
            Some(pose) => pose.draw_on_tile(scene, rect).tint(self.tint()),
            None => scene.sprite_in(Skin::built_in().gate(self), rect).tint(self.tint()).turn(side as u8),
        };
    }

    /// What its sprite is multiplied by.
    pub(crate) fn tint(self) -> Rgba {
        if let Self::Barrier(style, _) = self { style.color() } else { palette::WHITE }
    }

    /// The one colour that stands for it from afar.
    pub(crate) fn color(self) -> Rgba {
        match self {
            Self::SmallKeyLock => palette::LIGHT_WOOD,
            Self::Toll | Self::Grille(_) => palette::YELLOW,
            Self::Barred | Self::Bar => palette::LIGHT_GREEN,
            Self::LedgeTop | Self::LedgeFoot => palette::WHITE,
            Self::Barrier(style, _) => style.color(),
        }
    }

    /// Draws it over the end of a staircase.
    pub(crate) fn draw_on_stairs(self, scene: &mut Scene, center: Point) {
        scene.sprite_centered(scene.skin.gate_on_stairs(self), center).tint(self.tint());
    }
}
