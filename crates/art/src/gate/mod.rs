//! Gates and switches, as maps, diagrams, the game and the exports all show them.
//!
//! A gate has a [`GateLook`], which is the one tile that stands in its way, and a sign, which tells all that it asks.

mod legend;
mod look;
mod puzzles;
mod sign;
mod switches;

use levelsmith_base::{Cell, Color, Condition, Defs, Direction, Gate, Item, Name, RoomMap, Thing, ThingKind};
use levelsmith_dungeon::mission::Mission;

pub use look::{GateLook, GateState, Openness};
pub(crate) use puzzles::{PuzzleState, parts_of};
pub(crate) use sign::{Sign, Viewpoint};
pub use switches::SwitchStyle;
pub(crate) use switches::SwitchStyles;

use crate::map::Signposts;
use crate::{Point, Rect, Scene, Skin, TILE};

/// Draws the gates and switches of one level.
#[derive(Clone, Debug)]
pub struct GateArt<'a> {
    skin: &'a Skin,
    defs: &'a Defs,
    switches: SwitchStyles,
}

/// What a name in a condition stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Named {
    Pickup(ThingKind),
    Switch(SwitchStyle),
    /// It breaks `dungeon.names`, or its switch is kept secret.
    Unknown,
}

impl<'a> GateArt<'a> {
    /// It looks through `map` for the names of its switches, so keep it for a whole picture.
    pub fn new(map: &RoomMap, defs: &'a Defs, skin: &'a Skin) -> Self {
        Self::with_switches(SwitchStyles::of(map), defs, skin)
    }

    /// [`GateArt::new`], for a mission.
    pub fn of_mission(mission: &'a Mission, skin: &'a Skin) -> Self {
        Self::of_things(mission.places.iter().flat_map(|place| &place.things), &mission.meta.defs, skin)
    }

    /// [`GateArt::new`], for whatever holds `things`.
    pub fn of_things<'t>(things: impl Iterator<Item = &'t Thing>, defs: &'a Defs, skin: &'a Skin) -> Self {
        Self::with_switches(SwitchStyles::of_things(things), defs, skin)
    }

    pub(crate) fn with_switches(switches: SwitchStyles, defs: &'a Defs, skin: &'a Skin) -> Self {
        Self { skin, defs, switches }
    }

    /// What it draws in.
    pub fn skin(&self) -> &'a Skin {
        self.skin
    }

    /// The colour and glyph of the switches called `name`. A new name has those that it would get.
    pub fn switch_style(&self, name: &str) -> SwitchStyle {
        self.switches.style(name)
    }

    pub(crate) fn named(&self, name: &str) -> Named {
        if let Some(color) = Color::of_key_name(name) {
            Named::Pickup(ThingKind::Key(color))
        } else if let Ok(item) = name.parse::<Item>() {
            Named::Pickup(ThingKind::Item(item.into()))
        } else if self.defs.items.contains_key(name) {
            Named::Pickup(ThingKind::Item(Name::Own(name.into())))
        } else if self.switches.contains(name) {
            Named::Switch(self.switches.style(name))
        } else {
            Named::Unknown
        }
    }

    /// The style of the first switch in `needs`, if it asks for nothing but switches.
    pub(crate) fn barrier_style(&self, needs: &Condition) -> Option<SwitchStyle> {
        let terms = needs.terms();
        let is_all_switches = terms.iter().all(|term| matches!(self.named(term.name), Named::Switch(_)));
        if is_all_switches { Some(self.switch_style(terms.first()?.name)) } else { None }
    }

    /// Any thing, as [`Skin::thing_icon`] has it, but a switch or a marker is in the style of its name.
    pub fn thing_icon(&self, kind: &ThingKind) -> Scene {
        if let ThingKind::Marker(name) = kind {
            return self.skin.sprite_icon(Signposts::default().sprite(self.skin, name));
        }
        let ThingKind::Switch { name, sets } = kind else { return self.skin.thing_icon(kind, self.defs) };
        let mut icon = self.skin.empty_icon();
        let center = icon.bounds.center();
        self.switch_style(name).draw_switch(&mut icon, *sets, false, center, 1.0);
        icon
    }

    /// The key or the item called `name`, or the orb of that switch.
    pub(crate) fn icon_of_name(&self, name: &str, is_on: bool) -> Option<Scene> {
        match self.named(name) {
            Named::Pickup(kind) => Some(self.thing_icon(&kind)),
            Named::Switch(style) => {
                let mut icon = self.skin.empty_icon();
                let center = icon.bounds.center();
                style.draw_orb(&mut icon, is_on, center, 1.0);
                Some(icon)
            }
            Named::Unknown => None,
        }
    }

    /// A whole gate in the size of a tile, for a palette or a list: its look from `room`, and what it asks for.
    pub fn gate_icon(&self, gate: &Gate, room: Cell) -> Scene {
        /// How much of the tile the sign may cover.
        const SIGN_SIDE: f32 = 12.0;
        let Some(look) = self.look_at_first(gate, room) else { return self.skin.empty_icon() };
        let mut icon = look.icon(self.skin, Direction::Up);
        let center = icon.bounds.center();
        if matches!(look, GateLook::Toll | GateLook::Grille(_) | GateLook::Barrier(..)) {
            self.sign_of_wants(gate, false).draw_inside(
                &mut icon,
                center,
                1.0,
                Rect::around(center, SIGN_SIDE, SIGN_SIDE),
            );
        }
        icon
    }

    /// A cage round the thing at `center`, and over it a sign of what it `needs`, which keeps inside `room`.
    pub(crate) fn draw_cage(
        &self,
        scene: &mut Scene,
        needs: &Condition,
        center: Point,
        scale: f32,
        sign_scale: f32,
        room: Rect,
    ) {
        let cage = self.skin.cage();
        scene.sprite_centered(cage, center).scale(scale);
        let sign = self.sign_of_condition(needs);
        let rise = (cage.height() / 2.0 - 2.0) * scale + (TILE / 2.0 + 1.0) * sign_scale;
        sign.draw_inside(scene, center.shifted(0.0, -rise), sign_scale, room);
    }
}
