//! What the signs on an image mean. Only those that are on it are listed.

use std::collections::BTreeSet;

use levelsmith_base::{
    Colors, Direction, DoorKind, Gate, Item, Role, Severity, Terrain, Thing, ThingKind, Tile, Trigger, capitalized,
};
use levelsmith_dungeon::mission::{Link, Mission};
use levelsmith_level::Level;
use levelsmith_pill::{Bottle, Piece};

use super::{Picture, View};
use crate::map::{
    EXIT_DEPTH_COLOR, MISTAKE_COLOR, PLAY_COLOR, ROUTE_COLOR, Signposts, draw_step_mark, has_unnamed_items,
    is_landmark, more_items_icon,
};
use crate::marks::{self, Chip};
use crate::palette::{self, Rgba};
use crate::room::draw_lock_plate;
use crate::{GateArt, Mapped, Overlay, Point, Scene, Skin, Sprite, Stroke, icons, pill, sprites};

/// More lines than this, which only a designer's own names can make, would dwarf the map.
const MOST_LINES: usize = 120;

pub(super) struct LegendLine {
    pub(super) icon: Scene,
    pub(super) words: String,
}

pub(super) fn of(level: &Level, picture: &Picture, skin: &Skin, shows_trap: bool) -> Vec<LegendLine> {
    let mut legend = Legend { lines: Vec::new(), picture, skin };
    if shows_trap {
        legend.add_trap();
    }
    match level {
        Level::Dungeon(dungeon) => legend.add_map(Mapped::Dungeon(dungeon)),
        Level::Stage(stage) => legend.add_map(Mapped::Stage(stage)),
        Level::Pill(bottle) => legend.add_pieces(bottle),
    }
    legend.lines.truncate(MOST_LINES);
    legend.lines
}

pub(super) fn of_mission(mission: &Mission, picture: &Picture, skin: &Skin, shows_trap: bool) -> Vec<LegendLine> {
    let mut legend = Legend { lines: Vec::new(), picture, skin };
    if shows_trap {
        legend.add_trap();
    }
    legend.add_mission(mission);
    legend.lines.truncate(MOST_LINES);
    legend.lines
}

/// A dark tile, on which every sprite can be seen.
fn backdrop(skin: &Skin) -> Scene {
    let mut icon = skin.sprite_icon(Sprite::BLANK);
    icon.rect(icon.bounds, palette::FLOOR);
    icon
}

struct Legend<'a> {
    lines: Vec<LegendLine>,
    picture: &'a Picture,
    skin: &'a Skin,
}

impl Legend<'_> {
    fn add(&mut self, words: impl AsRef<str>, draw: impl FnOnce(&mut Scene, Point)) {
        let mut icon = backdrop(self.skin);
        let middle = icon.bounds.center();
        draw(&mut icon, middle);
        self.lines.push(LegendLine { icon, words: capitalized(words.as_ref()) });
    }

    fn add_icon(&mut self, words: impl AsRef<str>, icon: Scene) {
        self.add(words, |scene, _| scene.place(icon, Point::ZERO, 1.0));
    }

    fn add_sprite(&mut self, words: impl AsRef<str>, sprite: Sprite) {
        self.add_icon(words, self.skin.sprite_icon(sprite));
    }

    fn add_chip(&mut self, words: &str, chip: &str, fill: Rgba) {
        self.add(words, |scene, middle| {
            Chip { fill, ..Chip::new(chip, 0.6) }.draw(scene, middle);
        });
    }

    fn add_map(&mut self, subject: Mapped) {
        self.add_roles(subject);
        self.add_ways(subject);
        let gate_art = GateArt::new(subject.map(), subject.defs(), self.skin);
        for (words, icon) in gate_art.legend(subject.map(), self.picture.view != View::Mission, MOST_LINES) {
            self.add_icon(words, icon);
        }
        self.add_things(subject, &gate_art);
        if self.picture.view == View::Map {
            self.add_tiles(subject);
            for &overlay in Overlay::ALL {
                if self.picture.overlays.contains(overlay) {
                    self.add_overlay(overlay, subject);
                }
            }
        }
    }

    fn add_mission(&mut self, mission: &Mission) {
        for &role in Role::ALL.iter().filter(|&&role| mission.places.iter().any(|place| place.role == Some(role))) {
            self.add_sprite(role.name(), self.skin.role(role));
        }
        self.add_locks(mission.links.iter().map(|link| link.kind).collect());
        let mut gates: Vec<Gate> = mission.links.iter().map(Link::gate).collect();
        // An arrowhead stands in place of that sign.
        if gates.iter().any(|gate| gate.only_from.is_some()) {
            self.add_arrow("one way only", palette::MIST);
        }
        for gate in &mut gates {
            gate.only_from = None;
        }
        let things: Vec<&Thing> = mission.places.iter().flat_map(|place| &place.things).collect();
        let gate_art = GateArt::of_mission(mission, self.skin);
        for (words, icon) in gate_art.legend_of(&gates.iter().collect::<Vec<_>>(), &[], &things, MOST_LINES) {
            self.add_icon(words, icon);
        }
        let kinds: BTreeSet<_> = things.iter().map(|thing| (&thing.kind, thing.by)).collect();
        for (kind, by) in kinds.into_iter().take(MOST_LINES) {
            self.add_icon(words_for(kind, by), gate_art.icon_worked_by(kind, by));
        }
        if mission.places.iter().any(|place| place.ambush) {
            self.add_sprite("ambush", sprites::ambush());
        }
        self.add_sections(mission.places.iter().filter_map(|place| place.section).collect());
    }

    fn add_trap(&mut self) {
        self.add_arrow("a play into a trap", PLAY_COLOR);
        self.add("take, strike or open", |scene, middle| draw_step_mark(scene, 1, middle, 0.7));
        self.add("the mistake", |scene, middle| {
            scene.circle(middle, 5.5, Rgba::CLEAR, Stroke::new(3.0, palette::WHITE));
            scene.circle(middle, 5.5, Rgba::CLEAR, Stroke::new(1.75, MISTAKE_COLOR));
        });
    }

    fn add_arrow(&mut self, words: &str, color: Rgba) {
        self.add(words, |scene, middle| {
            scene.line([-6.0, 2.0].map(|x| middle.shifted(x, 0.0)), Stroke::new(2.0, color));
            marks::draw_arrowhead(scene, middle, middle.shifted(7.0, 0.0), 6.0, color);
        });
    }

    fn add_roles(&mut self, subject: Mapped) {
        let map = subject.map();
        for &role in Role::ALL {
            let Some(room) = map.room_with(role).map(|id| &map[id]) else { continue };
            let words = room.named_boss().map_or(role.to_string(), |boss| format!("boss: {boss}"));
            self.add_sprite(&words, self.skin.role_in(role, room));
        }
        if map.rooms.iter().flat_map(|room| room.enemies()).any(|enemy| enemy.is_champion) {
            self.add_sprite("champion", crate::SpriteFile::Bosses.get("crown"));
        }
    }

    fn add_locks(&mut self, kinds: Vec<DoorKind>) {
        let locks = kinds.iter().fold(Colors::NONE, |keys, kind| keys.with(kind.keys()));
        for color in locks.iter() {
            self.add(format!("{color} lock"), |scene, middle| {
                draw_lock_plate(scene, color.into(), middle, Direction::Up, 1.0);
            });
        }
        if kinds.contains(&DoorKind::Cracked) {
            self.add_sprite("cracked wall", sprites::crack_sign());
        }
    }

    fn add_ways(&mut self, subject: Mapped) {
        let map = subject.map();
        self.add_locks(map.doors.iter().map(|door| door.kind).collect());
        if !map.stairs.is_empty() && self.picture.view != View::Mission {
            self.add_chip("stairs, paired by letter", &marks::stairs_letter(0), marks::stairs_color(0));
        }
    }

    fn add_things(&mut self, subject: Mapped, gate_art: &GateArt) {
        let things = subject.map().rooms.iter().flat_map(|room| &room.things);
        let kinds: BTreeSet<_> = things.map(|thing| (&thing.kind, thing.by)).collect();
        let (mut listed, others): (Vec<_>, Vec<_>) = kinds.into_iter().partition(|(kind, _)| is_landmark(kind));
        if self.picture.view == View::Map {
            listed.extend(others);
        }
        let signposts = Signposts::of(subject.map());
        for (kind, by) in listed.into_iter().take(MOST_LINES) {
            if let ThingKind::Marker(name) = kind {
                self.add_sprite(words_for(kind, by), signposts.sprite(self.skin, name));
            } else {
                self.add_icon(words_for(kind, by), gate_art.icon_worked_by(kind, by));
            }
        }
    }

    fn add_tiles(&mut self, subject: Mapped) {
        let rooms = &subject.map().rooms;
        let mut tiles = BTreeSet::new();
        for room in rooms {
            for tile in Tile::all_within(room.floor.size()) {
                let mark = room.floor.mark(tile);
                if mark != Terrain::Floor.mark() {
                    tiles.insert((room.floor.get(tile), mark));
                }
            }
        }
        for (terrain, mark) in tiles {
            let name = match terrain {
                Terrain::Floor => "floor",
                Terrain::Solid => "solid block",
                Terrain::Water => "water",
                Terrain::Spikes => "spikes",
                Terrain::Block => "movable block",
            };
            let words = if mark == terrain.mark() { name.to_owned() } else { format!("tile {mark}, like {name}") };
            self.add_icon(words, self.skin.tile_icon(mark, subject.defs(), subject.scenery()));
        }
        if rooms.iter().any(|room| room.ambush) {
            self.add_sprite("ambush", sprites::ambush());
        }
    }

    fn add_overlay(&mut self, overlay: Overlay, subject: Mapped) {
        match overlay {
            Overlay::Sections => {
                self.add_sections(subject.map().rooms.iter().filter_map(|room| room.section).collect());
            }
            Overlay::Clusters => self.add_chip("cluster", "C1", marks::cluster_color(0)),
            Overlay::Distance => self.add_distance(subject),
            Overlay::Strength => {
                if subject.as_dungeon().is_some() {
                    self.add_chip("enemies' strength", "×3", marks::heat(0.6));
                }
            }
            Overlay::Access => self.add_access(subject),
            Overlay::Route => self.add_arrow("shortest route", ROUTE_COLOR),
            Overlay::Pins => {
                if subject.map().rooms.iter().any(|room| room.pinned) {
                    self.add_sprite("pinned", sprites::pin());
                }
            }
            Overlay::Problems => {
                for severity in [Severity::Error, Severity::Warning, Severity::Note] {
                    self.add_sprite(severity.to_string(), sprites::severity(severity));
                }
            }
            // These need no explaining.
            Overlay::Stairs | Overlay::Templates => {}
        }
    }

    fn add_access(&mut self, subject: Mapped) {
        let Some(dungeon) = subject.as_dungeon() else { return };
        let bombs = self.skin.item(Item::Bombs);
        self.add("held before entering", |scene, middle| {
            scene.rect(scene.bounds, palette::NIGHT);
            scene.sprite_centered(bombs, middle);
        });
        if has_unnamed_items(dungeon) {
            self.add("more items held", |scene, _| {
                scene.rect(scene.bounds, palette::NIGHT);
                scene.place(more_items_icon(), Point::ZERO, 1.0);
            });
            // First, as so many items may well fill the legend.
            self.lines.rotate_right(1);
        }
    }

    fn add_sections(&mut self, sections: Colors) {
        for color in sections.iter() {
            self.add(format!("{color} section"), |scene, middle| {
                scene.frame(scene.bounds, Stroke::new(2.0, palette::of_key(color)));
                scene.sprite_centered(sprites::key_emblem(color), middle);
            });
        }
    }

    fn add_distance(&mut self, subject: Mapped) {
        let Some(stage) = subject.as_stage() else {
            self.add_chip("rooms from the start", "4", marks::heat(0.4));
            return;
        };
        self.add_chip("depth", "4", marks::heat(0.4));
        let words = format!("exit depth: {} or more", stage.exit_depth);
        self.add(words, |scene, _| scene.frame(scene.bounds, Stroke::new(2.0, EXIT_DEPTH_COLOR)));
    }

    fn add_pieces(&mut self, bottle: &Bottle) {
        let marks: BTreeSet<_> = bottle.rows.pieces().map(|(_, piece)| piece.mark()).collect();
        for piece in marks.into_iter().filter_map(Piece::from_mark) {
            let kind = match piece {
                Piece::Disease(_) => "disease",
                Piece::Half(_) => "half of a pill",
            };
            self.add_sprite(format!("{} {kind}", piece.hue()), pill::piece_sprite(piece, None));
        }
    }
}

/// A designer's own names are given as they are, and ours in plain words.
fn words_for(kind: &ThingKind, by: Option<Trigger>) -> String {
    if let (Some(name), Some(trigger)) = (kind.switch_name(), by) {
        return format!("{name} {}", trigger.noun());
    }
    match kind {
        ThingKind::Marker(name) => name.to_string(),
        ThingKind::Hazard(hazard) => format!("{hazard}, a hazard"),
        ThingKind::Enemy(_) | ThingKind::Item(_) if icons::own_name(kind).is_some() => kind.to_string(),
        ThingKind::Enemy(_) | ThingKind::Item(_) => kind.to_string().replace("rpg-", "RPG ").replace('-', " "),
        ThingKind::Switch { sets: Some(true), .. } => format!("{kind}, sets on"),
        ThingKind::Switch { sets: Some(false), .. } => format!("{kind}, sets off"),
        ThingKind::Key(_) | ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner | ThingKind::Switch { .. } => {
            kind.to_string()
        }
    }
}
