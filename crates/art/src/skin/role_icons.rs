//! A picture for each role that a skin can fill: its own art, or else the built-in one that is drawn in its place.

use levelsmith_base::{Boss, Color, Defs, Role, Terrain, Trigger};
use levelsmith_level::skin::{Part, SpriteRole, TileRole};
use levelsmith_stage::game::Breed;

use super::Skin;
use super::SpriteFile::Gates;
use crate::SpriteFile::Puzzles;
use crate::gate::{PuzzleState, parts_of};
use crate::stage::BreedArt;
use crate::{Doorway, GateArt, GateLook, Point, Scene, Scenery, Sprite};

/// The neighbours of a tile in the middle of a room's top wall.
const TOP_WALL_MASK: u8 = 199;

#[doc(hidden)]
impl Skin {
    pub fn tile_role_icon(&self, role: TileRole, section: Option<Color>) -> Scene {
        if let Some(tiling) = self.tiling(section, role) {
            let own = tiling.pick(if role == TileRole::Wall { TOP_WALL_MASK } else { u8::MAX }, 0, 0);
            let sprite = self.sheets()[own.sheet].sprite(own.tile).expect("a tiling's tiles are on its sheet");
            return self.sprite_icon(sprite);
        }
        let built_in = Self::built_in();
        match role {
            TileRole::Mark(mark) => built_in.tile_icon(mark, &Defs::default(), Scenery::Dungeon),
            TileRole::Wall | TileRole::WallFront => built_in.sprite_icon(built_in.wall(Scenery::Dungeon, section)),
            TileRole::Doorway => self.tile_role_icon(TileRole::FLOOR, section),
            TileRole::SolidFront => built_in.sprite_icon(built_in.terrain(Scenery::Dungeon, Terrain::Solid)),
        }
    }

    pub fn sprite_role_icon(&self, role: &SpriteRole) -> Scene {
        let own = match role {
            SpriteRole::Part(part) => self.part(*part),
            SpriteRole::Species(name) => self.figure(SpriteRole::Species, name),
            SpriteRole::Item(name) => self.figure(SpriteRole::Item, name),
            SpriteRole::Marker(name) => self.own_marker(name),
        };
        if let Some(figure) = own {
            return self.sprite_icon(figure.still());
        }
        if let SpriteRole::Species(name) = role
            && let Some(&breed) = Breed::ALL.iter().find(|breed| breed.name() == name)
        {
            return self.sprite_icon(BreedArt::of(self, breed).still());
        }
        match (role, role.thing()) {
            (SpriteRole::Part(part), _) => self.stand_in_icon(*part),
            (_, Some(thing)) => self.thing_icon(&thing, &Defs::default()),
            (_, None) => unreachable!("each name is that of a thing"),
        }
    }

    /// Some sprites show little by themselves, so they come with what a room draws with them.
    fn stand_in_icon(&self, part: Part) -> Scene {
        let mut icon = self.empty_icon();
        let bounds = icon.bounds;
        let style = GateArt::of_things(std::iter::empty(), &Defs::default(), self).switch_style("");
        if let Some(&trigger) = Trigger::ALL.iter().find(|&&trigger| parts_of(trigger).contains(&part)) {
            let [off, _] = parts_of(trigger);
            let state = if part == off { PuzzleState::AT_FIRST } else { PuzzleState::Solved };
            style.draw_puzzle(&mut icon, trigger, state, bounds.center(), 1.0);
        } else if matches!(part, Part::Switch | Part::SwitchOn) {
            style.draw_switch(&mut icon, None, part == Part::SwitchOn, bounds.center(), 1.0);
        } else if matches!(part, Part::OpenDoor | Part::BlastedWall | Part::CrackedWall) {
            let ground = if part == Part::CrackedWall { TileRole::Wall } else { TileRole::Doorway };
            icon.place(self.tile_role_icon(ground, None), Point::ZERO, 1.0);
            icon.sprite_in(self.stand_in(part), bounds);
        } else {
            icon = self.sprite_icon(self.stand_in(part));
        }
        icon
    }

    /// What is drawn for `part` while the skin has no figure of that very name.
    fn stand_in(&self, part: Part) -> Sprite {
        let doorway = |doorway| self.doorway(doorway).expect("only a wall has no sprite");
        let lock = |color: Color| doorway(Doorway::Locked(color.into()));
        match part {
            Part::Hero => self.role(Role::Start),
            Part::Boss => self.role(Role::Boss),
            Part::Watcher => self.boss(Boss::Watcher),
            Part::Wyrm => self.boss(Boss::Wyrm),
            Part::Crab => self.boss(Boss::Crab),
            Part::Lich => self.boss(Boss::Lich),
            Part::Chalice => self.role(Role::Chalice),
            Part::Stairs => self.stairs(),
            Part::Exit => self.exit(),
            Part::Chest => self.chest(),
            Part::OpenChest => self.open_chest(),
            Part::Spawner => self.spawner(),
            Part::RaisedSpikes => self.spikes(true),
            Part::Switch => self.switch(None),
            Part::SwitchOn => self.orb(true),
            Part::Plate | Part::PlateOn => self.frame(Puzzles, "plate", (part == Part::PlateOn).into()),
            Part::Eye | Part::EyeOn => self.frame(Puzzles, "eye", (part == Part::EyeOn).into()),
            Part::Clearing | Part::ClearingOn => self.sprite(Puzzles, "clearing"),
            Part::Cage => self.cage(),
            Part::Blade | Part::Rockfall | Part::FallingRock | Part::Icicle | Part::Flame | Part::FlameJet => {
                self.hazard_part(part, 0)
            }
            Part::OpenDoor => doorway(Doorway::Open),
            Part::ShutDoor => doorway(Doorway::Shut),
            Part::CrackedWall => doorway(Doorway::Cracked),
            Part::BlastedWall => doorway(Doorway::Blasted),
            Part::RedDoor => lock(Color::Red),
            Part::BlueDoor => lock(Color::Blue),
            Part::GreenDoor => lock(Color::Green),
            Part::YellowDoor => lock(Color::Yellow),
            Part::PurpleDoor => lock(Color::Purple),
            Part::OrangeDoor => lock(Color::Orange),
            Part::CyanDoor => lock(Color::Cyan),
            Part::WhiteDoor | Part::LockedDoor => lock(Color::White),
            Part::SmallKeyDoor => self.gate(GateLook::SmallKeyLock),
            Part::TollDoor => self.gate(GateLook::Toll),
            Part::BarredDoor => self.gate(GateLook::Barred),
            Part::BarDoor => self.gate(GateLook::Bar),
            Part::LedgeTop => self.gate(GateLook::LedgeTop),
            Part::LedgeFoot => self.gate(GateLook::LedgeFoot),
            Part::Barrier => self.sprite(Gates, "barrier"),
            Part::Grille => self.sprite(Gates, "gate"),
            Part::Pit => self.gate_on_stairs(GateLook::LedgeTop),
            Part::Landing => self.gate_on_stairs(GateLook::LedgeFoot),
        }
    }
}
