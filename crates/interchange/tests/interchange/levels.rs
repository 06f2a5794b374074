//! Levels to export: a small one that has everything, generated ones, and those with random edits.

use levelsmith_base::{
    Cell, Color, Colors, Condition, Door, DoorKind, Extra, Props, Role, RoomMap, Seed, StairEnd, Staircase, Terrain,
    Thing, ThingKind, Tile,
};
use levelsmith_level::{Generator, Level, LevelKind, Settings};
use levelsmith_pill::Piece;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

pub(crate) const AWKWARD_NAME: &str = r#"</svg> & "x" \N"#;

pub(crate) fn small_dungeon() -> Level {
    let text = r##"{"format": "levelsmith", "version": 1, "kind": "dungeon", "name": "</svg> & \"x\" \\N",
      "difficulty": "easy", "grid": [3, 2], "room_size": [5, 5], "limits": {"rooms": [2, 9], "stairs": 1, "enemies": 3},
      "props": {"music": "cellar", "tempo": 1.0}, "allow": ["dungeon.boss", "dungeon.items"],
      "defs": {"species": {"goblin": {"like": "skeleton"}}, "tiles": {"T": {"like": "#"}}},
      "rooms": [
        {"at": [0, 0], "role": "start", "tiles": ["T....", ".....", ".....", "...~.", "....^"],
         "things": [{"at": [1, 1], "type": "key", "color": "red", "id": "first-key"}]},
        {"at": [1, 0], "section": "red", "strength": 4, "props": {"zone": 3, "loot": ["gem", 2], "strength": "high"},
         "tiles": [".....", ".B...", ".....", ".....", "#...."],
         "things": [{"at": [3, 3], "type": "enemy", "species": "goblin"}]},
        {"at": [1, 1], "role": "chalice", "spot": [1, 3], "tiles": [".....", ".....", ".....", ".....", "....."]}],
      "doors": [{"between": [[0, 0], [1, 0]], "type": "locked", "keys": ["red", "blue"]},
                {"between": [[1, 0], [1, 1]], "type": "cracked"}],
      "stairs": [{"from": {"room": [1, 1], "at": [4, 4]}, "to": {"room": [0, 0], "at": [3, 1]}, "id": "well"}]}"##;
    levelsmith_level::read(text).expect("a readable file").into_level().expect("a level")
}

/// The small dungeon's shape, with every kind of gate, and `props` that are named as gates are.
pub(crate) fn gated_dungeon() -> Level {
    let text = r##"{"format": "levelsmith", "version": 2, "kind": "dungeon", "rules": "free", "props": {"rules": "house"},
      "difficulty": "easy", "grid": [3, 2], "room_size": [5, 5], "limits": {"rooms": [2, 9], "stairs": 1, "enemies": 3},
      "defs": {"items": {"<b>\"gem\" & \\N": {}}},
      "rooms": [
        {"at": [0, 0], "role": "start", "tiles": [".....", ".....", ".....", ".....", "....."],
         "things": [{"at": [1, 1], "type": "item", "name": "small-key", "needs": "not tide"},
                    {"at": [1, 3], "type": "switch", "name": "tide", "sets": "on", "needs": "red-key"}]},
        {"at": [1, 0], "tiles": [".....", ".....", ".....", ".....", "....."],
         "things": [{"at": [1, 1], "type": "item", "name": "<b>\"gem\" & \\N"}, {"at": [3, 3], "type": "key", "color": "red"}]},
        {"at": [1, 1], "role": "chalice", "tiles": [".....", ".....", ".....", ".....", "....."]}],
      "doors": [{"between": [[0, 0], [1, 0]], "type": "open", "spends": "small-key", "only_from": [0, 0], "props": {"needs": 3}},
                {"between": [[1, 0], [1, 1]], "type": "cracked", "needs": "'<b>\"gem\" & \\N' >= 2", "opens_from": [1, 1]}],
      "stairs": [{"from": {"room": [1, 1], "at": [4, 4]}, "to": {"room": [0, 0], "at": [3, 1]}, "needs": "tide", "only_from": [1, 1]}]}"##;
    levelsmith_level::read(text).expect("a readable file").into_level().expect("a level")
}

pub(crate) fn generated(kind: LevelKind, seed: u32) -> Level {
    let generator = Generator::new(&Settings::new(kind), None).expect("the default settings");
    generator.generate(&Seed::new(&seed.to_string())).expect("a level")
}

/// The small dungeons, and a generated level of each kind, the bottle with a whole pill in it.
pub(crate) fn one_of_each() -> Vec<Level> {
    let mut levels: Vec<_> = LevelKind::ALL.iter().map(|&kind| generated(kind, 1)).collect();
    for bottle in levels.iter_mut().filter_map(Level::as_pill_mut) {
        let pill = "ry".parse().expect("a pill");
        let cells = [Tile::new(0, 2), Tile::new(0, 3)];
        bottle.put_pill(levelsmith_pill::Placement { pill, cells });
    }
    let mut adventure = Settings::new(LevelKind::Stage);
    adventure.options.set_style(levelsmith_base::Style::Adventure);
    levels.push(Generator::new(&adventure, None).and_then(|stages| stages.generate(&1.into())).expect("it generates"));
    levels.extend([gated_dungeon(), small_dungeon()]);
    levels
}

/// A change to a level, which need not keep the rules.
#[derive(Clone, Debug)]
struct Edit {
    kind: u8,
    pick: usize,
    places: [[i32; 2]; 2],
    text: String,
    props: Option<Props>,
}

fn text() -> impl Strategy<Value = String> {
    let awkward = [
        "",
        "id",
        "to",
        "room",
        "props.x",
        "levelsmith",
        "a\r\nb",
        " x ",
        "\u{1}\u{ffff}",
        "[1]",
        "true",
        AWKWARD_NAME,
    ];
    prop_oneof![select(awkward.to_vec()).prop_map(str::to_owned), "[a-z\n é]{1,5}", any::<String>()]
}

fn props() -> impl Strategy<Value = Props> {
    let floats = prop_oneof![Just(2.0), any::<f64>()].prop_map(Value::from);
    let numbers = prop_oneof![(-9..9).prop_map(Value::from), any::<i64>().prop_map(Value::from), floats];
    let plain =
        prop_oneof![Just(Value::Null), any::<bool>().prop_map(Value::from), numbers, text().prop_map(Value::from)];
    let value = plain.prop_recursive(2, 4, 2, |inner| prop::collection::vec(inner, 0..3).prop_map(Value::from));
    prop::collection::vec((text(), value), 0..4).prop_map(Props::from_iter)
}

pub(crate) fn edited() -> impl Strategy<Value = Level> {
    let number = || prop_oneof![8 => -1..8, 1 => -40..40, 1 => select(vec![i32::MIN, i32::MAX])];
    let place = move || [number(), number()];
    let edit = (0..16_u8, any::<usize>(), [place(), place()], text(), prop::option::of(props()));
    let edit = edit.prop_map(|(kind, pick, places, text, props)| Edit { kind, pick, places, text, props });
    (select(LevelKind::ALL), 0..500_u32, prop::collection::vec(edit, 0..14)).prop_map(|(kind, seed, edits)| {
        let mut level = generated(kind, seed);
        for (number, edit) in edits.into_iter().enumerate() {
            edit.apply(&mut level, number);
        }
        level
    })
}

impl Edit {
    fn apply(self, level: &mut Level, number: usize) {
        let [a, b] = self.places.map(Tile::from);
        match (self.kind, &mut *level) {
            (0, _) => (level.meta_mut().name, level.meta_mut().props) = (Some(self.text), self.props),
            (1..4, Level::Pill(bottle)) => bottle.links.push([a, if self.kind == 1 { b } else { a.shifted(1, 0) }]),
            (4, Level::Pill(bottle)) => bottle.pills = "rb".parse().ok().map(|pill| vec![pill; 1 + self.pick % 3]),
            (_, Level::Pill(bottle)) => bottle.rows.set(a, Piece::from_mark(b"rybRYB."[self.pick % 7].into())),
            (_, Level::Stage(stage)) => self.apply_to_map(&mut stage.map, number, false),
            (_, Level::Dungeon(dungeon)) => self.apply_to_map(&mut dungeon.map, number, true),
        }
    }

    fn apply_to_map(self, map: &mut RoomMap, number: usize, is_dungeon: bool) {
        let [a, b] = self.places.map(Tile::from);
        let cells = self.places.map(Cell::from);
        let extra = Extra::new(self.pick.is_multiple_of(2).then(|| format!("{}{number}", self.text)), self.props);
        let index = self.pick % map.rooms.len();
        let room = &mut map.rooms[index];
        match self.kind {
            1 => room.at = cells[0],
            2 => (room.extra, room.template, room.pinned) = (extra, Some(self.text.into()), true),
            3 => room.spot = Some(if self.pick % 4 < 2 { a } else { map.room_size.middle() }),
            4 => room.role = Some(Role::Start),
            5 => room.floor.set(a, Terrain::ALL[self.pick % 3]),
            6 | 7 => {
                let mut marker = Thing::new(a, ThingKind::Marker(self.text.into()));
                marker.extra = extra;
                room.things.push(marker);
            }
            8 | 9 => {
                let locked = DoorKind::Locked(Colors::from(Color::White).with(Color::ALL[self.pick % 8]));
                let other = if self.kind == 8 { cells[1] } else { cells[0].shifted(0, 1) };
                let mut door = Door::new(cells[0], other, if is_dungeon { locked } else { DoorKind::Open });
                door.extra = extra;
                map.doors.push(door);
            }
            10 if is_dungeon => {
                let mut stairs = Staircase::new(StairEnd { room: room.at, at: a }, StairEnd { room: cells[1], at: b });
                stairs.extra = extra;
                map.stairs.push(stairs);
            }
            11 | 12 if is_dungeon && !map.doors.is_empty() => {
                // One of the last, which are those that edits have added.
                let way = map.way_ids().last().filter(|_| self.kind == 11);
                let way = way.unwrap_or(levelsmith_base::WayId::new(map.doors.len() - 1));
                let [first, second] = map.ends_of(way);
                let rooms = [None, Some(first), Some(second), Some(cells[0])];
                let gate = map.gate_mut(way);
                gate.only_from = rooms[self.pick % 4];
                gate.opens_from = rooms[self.pick / 4 % 4];
                gate.needs = Some(Condition::named(&format!("{}.", self.text)));
                gate.spends = Some(format!("{}.", self.text).into());
            }
            13 if is_dungeon && self.pick % 2 == 1 => {
                let mut hazard = Thing::new(a, ThingKind::Hazard(levelsmith_base::Hazard::ALL[self.pick / 2 % 4]));
                hazard.extra = extra;
                room.things.push(hazard);
            }
            13 if is_dungeon => {
                let sets = [None, Some(true), Some(false)][self.pick % 3];
                let mut switch = Thing::new(a, ThingKind::Switch { name: self.text.into(), sets });
                switch.extra = extra;
                room.things.push(switch);
            }
            _ if map.rooms.len() > 1 => _ = map.rooms.remove(index),
            _ => {}
        }
    }
}
