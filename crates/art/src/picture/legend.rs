//! What the signs on an image mean. Only those that are on it are listed.

use std::collections::BTreeSet;

use levelsmith_base::{Colors, Direction, DoorKind, Item, Role, Severity, Terrain, ThingKind, Tile, capitalized};
use levelsmith_level::Level;
use levelsmith_pill::{Bottle, Piece};

use super::{Picture, View};
use crate::map::{EXIT_DEPTH_COLOR, ROUTE_COLOR, is_landmark};
use crate::marks::{self, Chip};
use crate::palette::{self, Rgba};
use crate::room::draw_lock_plate;
use crate::{Mapped, Overlay, Point, Scene, Sprite, Stroke, icons, pill, sprites};

/// More entries than this, which only a designer's own names can make, would dwarf the map.
const MOST_ENTRIES: usize = 120;

pub(super) struct Entry {
    pub(super) icon: Scene,
    pub(super) words: String,
}

pub(super) fn of(level: &Level, picture: &Picture) -> Vec<Entry> {
    let mut legend = Legend { entries: Vec::new(), picture };
    if let Some(subject) = Mapped::of(level) {
        legend.add_roles(subject);
        legend.add_ways(subject);
        legend.add_things(subject);
        if picture.view == View::Map {
            legend.add_tiles(subject);
            legend.add_overlays(subject);
        }
    } else if let Level::Pill(bottle) = level {
        legend.add_pieces(bottle);
    }
    legend.entries.truncate(MOST_ENTRIES);
    legend.entries
}

/// A dark tile, on which every sprite can be seen.
fn ground() -> Scene {
    let mut icon = icons::sprite(Sprite::BLANK);
    icon.rect(icon.bounds, palette::FLOOR);
    icon
}

struct Legend<'a> {
    entries: Vec<Entry>,
    picture: &'a Picture,
}

impl Legend<'_> {
    fn add(&mut self, words: impl AsRef<str>, draw: impl FnOnce(&mut Scene, Point)) {
        let mut icon = ground();
        let middle = icon.bounds.center();
        draw(&mut icon, middle);
        self.entries.push(Entry { icon, words: capitalized(words.as_ref()) });
    }

    fn add_icon(&mut self, words: impl AsRef<str>, icon: Scene) {
        self.add(words, |scene, _| scene.place(icon, Point::ZERO, 1.0));
    }

    fn add_sprite(&mut self, words: impl AsRef<str>, sprite: Sprite) {
        self.add_icon(words, icons::sprite(sprite));
    }

    fn add_chip(&mut self, words: &str, chip: &str, fill: Rgba) {
        self.add(words, |scene, middle| _ = Chip { fill, ..Chip::new(chip, 0.6) }.draw(scene, middle));
    }

    fn add_roles(&mut self, subject: Mapped) {
        for &role in Role::ALL.iter().filter(|&&role| subject.map().find_role(role).is_some()) {
            self.add_sprite(role.name(), sprites::role(role));
        }
    }

    fn add_ways(&mut self, subject: Mapped) {
        let map = subject.map();
        let locks = map.doors.iter().fold(Colors::NONE, |keys, door| keys.with(door.kind.keys()));
        for color in locks.iter() {
            self.add(format!("{color} lock"), |scene, middle| {
                draw_lock_plate(scene, color.into(), middle, Direction::Up, 1.0);
            });
        }
        if map.doors.iter().any(|door| door.kind == DoorKind::Cracked) {
            self.add_sprite("cracked wall", sprites::crack_sign());
        }
        if !map.stairs.is_empty() && self.picture.view != View::Mission {
            let (letter, color) = marks::stairs_tag(0);
            self.add_chip("stairs, paired by letter", &letter, color);
        }
    }

    fn add_things(&mut self, subject: Mapped) {
        let (defs, things) = (subject.defs(), subject.map().rooms.iter().flat_map(|room| &room.things));
        let kinds: BTreeSet<_> = things.map(|thing| &thing.kind).collect();
        let (landmarks, others): (Vec<_>, Vec<_>) = kinds.into_iter().partition(|kind| is_landmark(kind));
        let others = others.into_iter().filter(|_| self.picture.view == View::Map).collect::<Vec<_>>();
        for kind in landmarks.into_iter().chain(others).take(MOST_ENTRIES) {
            let words = match kind {
                ThingKind::Marker(name) => name.to_string(),
                _ if icons::own_name(kind).is_some() => kind.to_string(),
                _ => kind.to_string().replace("rpg-", "RPG ").replace('-', " "),
            };
            self.add_icon(words, icons::thing(kind, defs));
        }
    }

    fn add_tiles(&mut self, subject: Mapped) {
        let rooms = &subject.map().rooms;
        let floors = rooms.iter().map(|room| &room.floor);
        let tiles =
            floors.flat_map(|floor| Tile::all_within(floor.size()).map(|tile| (floor.get(tile), floor.mark(tile))));
        for (terrain, mark) in BTreeSet::from_iter(tiles.filter(|&(_, mark)| mark != Terrain::Floor.mark())) {
            let name = ["floor", "solid block", "water", "spikes", "movable block"][terrain as usize];
            let words = if mark == terrain.mark() { name.to_owned() } else { format!("tile {mark}, like {name}") };
            self.add_icon(words, icons::tile(mark, subject.defs(), subject.scenery()));
        }
        if rooms.iter().any(|room| room.ambush) {
            self.add_sprite("ambush", sprites::ambush());
        }
    }

    fn add_overlays(&mut self, subject: Mapped) {
        let (map, is_dungeon) = (subject.map(), matches!(subject, Mapped::Dungeon(_)));
        for &overlay in Overlay::ALL.iter().filter(|&&overlay| self.picture.overlays.contains(overlay)) {
            match overlay {
                Overlay::Sections => self.add_sections(subject),
                Overlay::Clusters => {
                    self.add_chip("cluster", "C1", marks::cluster_color(0));
                }
                Overlay::Distance => self.add_distance(subject),
                Overlay::Strength if is_dungeon => self.add_chip("enemies' strength", "×3", marks::heat(0.6)),
                Overlay::Access if is_dungeon => self.add("held before entering", |scene, middle| {
                    scene.rect(scene.bounds, palette::NIGHT);
                    scene.sprite_centered(sprites::item(Item::Bombs), middle);
                }),
                Overlay::Route => self.add("shortest route", |scene, middle| {
                    scene.line([-6.0, 2.0].map(|x| middle.shifted(x, 0.0)), Stroke::new(2.0, ROUTE_COLOR));
                    marks::draw_arrowhead(scene, middle, middle.shifted(7.0, 0.0), 6.0, ROUTE_COLOR);
                }),
                Overlay::Pins if map.rooms.iter().any(|room| room.pinned) => self.add_sprite("pinned", sprites::pin()),
                Overlay::Problems => {
                    for severity in [Severity::Error, Severity::Warning, Severity::Note] {
                        self.add_sprite(severity.to_string(), sprites::severity(severity));
                    }
                }
                _ => {}
            }
        }
    }

    fn add_sections(&mut self, subject: Mapped) {
        for color in subject.map().rooms.iter().filter_map(|room| room.section).collect::<Colors>().iter() {
            self.add(format!("{color} section"), |scene, middle| {
                scene.frame(scene.bounds, Stroke::new(2.0, palette::of_key(color)));
                scene.sprite_centered(sprites::key_emblem(color), middle);
            });
        }
    }

    fn add_distance(&mut self, subject: Mapped) {
        let Mapped::Stage(stage) = subject else { return self.add_chip("rooms from the start", "4", marks::heat(0.4)) };
        self.add_chip("depth", "4", marks::heat(0.4));
        let words = format!("exit depth: {} or more", stage.exit_depth);
        self.add(words, |scene, _| scene.frame(scene.bounds, Stroke::new(2.0, EXIT_DEPTH_COLOR)));
    }

    fn add_pieces(&mut self, bottle: &Bottle) {
        let marks: BTreeSet<_> = bottle.rows.pieces().map(|(_, piece)| piece.mark()).collect();
        for piece in marks.into_iter().filter_map(Piece::from_mark) {
            let kind = if matches!(piece, Piece::Disease(_)) { "disease" } else { "half of a pill" };
            self.add_sprite(format!("{} {kind}", piece.hue()), pill::piece_sprite(piece, None));
        }
    }
}
