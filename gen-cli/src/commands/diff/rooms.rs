//! What changed in rooms, and between them.

use std::collections::BTreeMap;

use levelsmith_base::rules::counted;
use levelsmith_base::{
    Cell, Decor, Decoration, DoorKind, Extra, Floor, Room, RoomMap, RoomSet, Template, Thing, ThingKind, Tile, WayGate,
};

use super::changes::{AFTER, BEFORE, Changes, listed, side_by_side};
use super::gates;
use super::pairing::Pairing;

pub(super) fn door_name(kind: DoorKind) -> String {
    match kind {
        DoorKind::Open => "an open door".to_owned(),
        DoorKind::Cracked => "a cracked wall".to_owned(),
        DoorKind::Locked(keys) => format!("a door locked with {keys}"),
    }
}

/// Whether a level has so few of `kind` that one which goes and one which comes are the same.
fn is_followed_between_rooms(kind: &ThingKind) -> bool {
    match kind {
        ThingKind::Key(_) | ThingKind::Item(_) | ThingKind::Switch { .. } | ThingKind::Exit => true,
        ThingKind::Enemy(_) | ThingKind::Marker(_) | ThingKind::Chest | ThingKind::Hazard(_) | ThingKind::Spawner => {
            false
        }
    }
}

impl Changes {
    pub(super) fn map(&mut self, both: [&RoomMap; 2]) {
        self.value("The grid", both.map(|map| map.grid));
        self.value("The size of rooms", both.map(|map| map.room_size));
        // A floor that occurs once on each side is the same room, even if another has taken its cell.
        let mut uses = BTreeMap::<&Floor, [u32; 2]>::new();
        for (side, map) in both.iter().enumerate() {
            for room in &map.rooms {
                uses.entry(&room.floor).or_default()[side] += 1;
            }
        }
        let is_unique = |floor: &Floor| uses[floor] == [1, 1];
        let mut rooms = Pairing::new(both.map(|map| map.rooms.iter().collect()))
            .by(|room: &Room| room.extra.id())
            .by(|room| Some((room.at, &room.floor)))
            .by(|room| Some(&room.floor).filter(|floor| is_unique(floor)))
            .by(|room| Some(room.at))
            .by(|room| Some(&room.floor));
        rooms.pairs.sort_by_key(|[_, after]| after.at);
        for (list, verb) in [(&rooms.gone, "removed"), (&rooms.new, "added")] {
            for room in list {
                let role = room.role.map(|role| format!("{role} ")).unwrap_or_default();
                self.say(format_args!("The {role}room at {} was {verb}.", room.at));
            }
        }
        let mut in_room = BTreeMap::<Cell, Self>::new();
        for &[before, after] in &rooms.pairs {
            if before.at != after.at {
                self.say(format_args!("The room at {} moved to {}.", before.at, after.at));
            }
            in_room.entry(after.at).or_default().room([before, after]);
        }
        // Whatever moved with its room has not changed.
        let moves: BTreeMap<Cell, Cell> = rooms.pairs.iter().map(|[before, after]| (before.at, after.at)).collect();
        let now = |side: usize, cell: Cell| match moves.get(&cell) {
            Some(&moved) if side == BEFORE => moved,
            _ => cell,
        };
        let things = |side: usize| {
            let rooms = both[side].rooms.iter();
            rooms.flat_map(|room| room.things.iter().map(move |thing| (now(side, room.at), thing))).collect()
        };
        self.things([things(BEFORE), things(AFTER)], &mut in_room);
        for (cell, changes) in in_room {
            self.within(format_args!("Room {cell}"), |all| all.0.extend(changes.0));
        }
        self.ways(both, &now);
    }

    fn room(&mut self, both: [&Room; 2]) {
        self.optional("The role", both.map(|room| room.role));
        if both.iter().all(|room| room.role.is_some()) {
            self.optional("The spot", both.map(Room::role_spot));
        }
        self.optional("The boss", both.map(Room::named_boss));
        self.value("The section", both.map(|room| room.section.map_or("open", |color| color.name())));
        self.value("The strength", both.map(|room| room.strength));
        self.quality("an ambush", both.map(|room| room.ambush));
        self.quality("pinned", both.map(|room| room.pinned));
        self.optional("The place", both.map(|room| room.place.as_ref().map(|place| format!("{place:?}"))));
        self.optional("The template", both.map(|room| room.template.as_ref()));
        self.floor(both.map(|room| &room.floor));
        self.decoration(both.map(|room| &room.decoration));
        self.extra(both.map(|room| &room.extra));
    }

    pub(super) fn quality(&mut self, what: &str, [was, is]: [bool; 2]) {
        if was != is {
            self.say(format_args!("It is {} {what}.", if is { "now" } else { "no longer" }));
        }
    }

    fn floor(&mut self, both: [&Floor; 2]) {
        const MOST_LISTED: usize = 3;
        let differs =
            |&tile: &Tile| tile.is_within(both[AFTER].size()) && both[BEFORE].mark(tile) != both[AFTER].mark(tile);
        let tiles: Vec<Tile> = Tile::all_within(both[BEFORE].size()).filter(differs).collect();
        if tiles.len() > MOST_LISTED {
            return self.say(format_args!("{} were repainted.", counted(tiles.len(), "tile")));
        }
        for tile in tiles {
            let name = |floor: &Floor| match (floor.mark(tile), floor.get(tile)) {
                (mark, terrain) if mark == terrain.mark() => terrain.to_string(),
                (own, _) => format!("{own:?}"),
            };
            self.value(format_args!("The tile {tile}"), both.map(name));
        }
    }

    fn decoration(&mut self, both: [&Decoration; 2]) {
        let [before, after] = both.map(|decoration| {
            let mut stacks = BTreeMap::<Tile, Vec<&Decor>>::new();
            for decor in decoration.iter() {
                stacks.entry(decor.at).or_default().push(decor);
            }
            stacks
        });
        let changed = side_by_side(before, after).filter(|(_, [before, after])| before != after).count();
        if changed > 0 {
            self.say(format_args!("The decoration of {} changed.", counted(changed, "tile")));
        }
    }

    pub(super) fn extra(&mut self, both: [&Extra; 2]) {
        self.optional("The id", both.map(|extra| extra.id().map(|id| format!("{id:?}"))));
        self.props(both.map(Extra::props));
    }

    fn things(&mut self, both: [Vec<(Cell, &Thing)>; 2], in_room: &mut BTreeMap<Cell, Self>) {
        let things = Pairing::new(both)
            .by(|(_, thing)| thing.extra.id())
            .by(|(room, thing)| Some((room, thing.at, &thing.kind)))
            .by(|(room, thing)| Some((room, &thing.kind)))
            .by(|(_, thing)| is_followed_between_rooms(&thing.kind).then_some(&thing.kind))
            .by(|(room, thing)| Some((room, thing.kind.switch_name()?)))
            .by(|(room, thing)| thing.kind.switch_name().map(|_| (room, thing.at)));
        for (side, list, verb) in [(BEFORE, &things.gone, "removed from"), (AFTER, &things.new, "added at")] {
            for &(room, thing) in list {
                let kind = thing.in_words();
                let at = thing.at;
                let condition = if side == AFTER { gates::condition_of(thing) } else { String::new() };
                let rank = if thing.is_champion { "champion " } else { "" };
                in_room.entry(room).or_default().say(format_args!("The {rank}{kind} was {verb} {at}.{condition}"));
            }
        }
        for &[(old_room, before), (room, after)] in &things.pairs {
            let kind = after.in_words();
            let at = after.at;
            let here = in_room.entry(room).or_default();
            if old_room != room {
                self.say(format_args!("The {kind} moved from room {old_room} to room {room}, tile {at}."));
            } else if before.at != at {
                here.say(format_args!("The {kind} moved from {} to {at}.", before.at));
            }
            here.value(format_args!("The thing at {at}"), [&before.kind, &after.kind]);
            here.within(format_args!("The {kind} at {at}"), |changes| {
                changes.quality("a champion", [before.is_champion, after.is_champion]);
                changes.gate_of_thing([before, after]);
                changes.extra([&before.extra, &after.extra]);
            });
        }
    }

    /// `now` gives the cell that a room of either side has after the change.
    fn ways(&mut self, both: [&RoomMap; 2], now: &dyn Fn(usize, Cell) -> Cell) {
        let ends = |side: usize, cells: [Cell; 2]| {
            let [a, b] = cells.map(|cell| now(side, cell));
            [a.min(b), a.max(b)]
        };
        let gate_now = |side: usize, gate: &WayGate| {
            let mut gate = gate.clone();
            gate.follow_rooms(|cell| now(side, cell));
            gate
        };
        let doors = |side: usize| both[side].doors.iter().map(move |door| (ends(side, door.between), door));
        for ([a, b], doors) in side_by_side(doors(BEFORE), doors(AFTER)) {
            let mut names = doors.map(|door| door.map_or("a wall".to_owned(), |door| door_name(door.kind)));
            if let [None, Some(added)] = doors {
                names[AFTER] += &gates::described(&added.gate);
            }
            self.value(format_args!("The way between {a} and {b}"), names);
            if let [Some(before), Some(after)] = doors {
                self.within(format_args!("The door between {a} and {b}"), |changes| {
                    changes.gate([&gate_now(BEFORE, &before.gate), &after.gate]);
                    changes.extra([&before.extra, &after.extra]);
                });
            }
        }
        let stairs =
            |side: usize| both[side].stairs.iter().map(|it| (ends(side, [it.from.room, it.to.room]), it)).collect();
        let stairs = Pairing::new([stairs(BEFORE), stairs(AFTER)]).by(|(rooms, _)| Some(rooms));
        for (side, list, verb) in [(BEFORE, &stairs.gone, "removed"), (AFTER, &stairs.new, "added")] {
            for ([a, b], stairs) in list {
                let gate = gates::described(&gate_now(side, &stairs.gate));
                self.say(format_args!("The staircase between {a} and {b}{gate} was {verb}."));
            }
        }
        for &[([a, b], before), (_, after)] in &stairs.pairs {
            self.within(format_args!("The staircase between {a} and {b}"), |changes| {
                changes.value("Where it stands", [before, after].map(|it| format!("{} and {}", it.from.at, it.to.at)));
                changes.gate([&gate_now(BEFORE, &before.gate), &after.gate]);
                changes.extra([&before.extra, &after.extra]);
            });
        }
    }

    pub(super) fn room_set(&mut self, both: [&RoomSet; 2]) {
        self.value("The size of rooms", both.map(|set| set.room_size));
        let rooms = Pairing::new(both.map(|set| set.rooms.iter().collect()))
            .by(|room: &Template| Some(&room.name))
            .by(|room| Some(&room.floor));
        for (list, verb) in [(&rooms.gone, "removed"), (&rooms.new, "added")] {
            for room in list {
                self.say(format_args!("The room {:?} was {verb}.", room.name));
            }
        }
        let places: BTreeMap<_, usize> = both[AFTER].rooms.iter().map(|room| &room.name).zip(0..).collect();
        if !both[BEFORE].rooms.iter().filter_map(|room| places.get(&room.name)).is_sorted() {
            self.say("The order of the rooms changed, and with it what seeds give.");
        }
        for &both in &rooms.pairs {
            self.within(format_args!("Room {:?}", both[AFTER].name), |changes| changes.template(both));
        }
    }

    fn template(&mut self, both: [&Template; 2]) {
        self.value("The name", both.map(|room| format!("{:?}", room.name)));
        self.value("The weight", both.map(|room| room.weight));
        self.optional("The tags", both.map(|room| listed(&room.tags)));
        self.optional("The sides for doors", both.map(|room| listed(room.doors.iter())));
        self.quality("mirrored left to right at times", both.map(|room| room.mirror_x));
        self.quality("mirrored top to bottom at times", both.map(|room| room.mirror_y));
        self.floor(both.map(|room| &room.floor));
        self.decoration(both.map(|room| &room.decoration));
        let [before, after] = both.map(|room| room.spots.iter().map(|spot| (spot.at, spot.kind)));
        for (at, kinds) in side_by_side(before, after) {
            self.optional(format_args!("The spot at {at}"), kinds);
        }
        let [before, after] = both.map(|room| room.spots.iter().filter_map(|&it| Some((it.at, room.species_on(it)?))));
        for (at, species) in side_by_side(before, after) {
            self.optional(format_args!("The species at {at}"), species);
        }
        let [before, after] = both.map(|room| room.markers.iter().map(|marker| (marker.at, &marker.kind)));
        for (at, kinds) in side_by_side(before, after) {
            self.optional(format_args!("The marker at {at}"), kinds);
        }
        self.extra(both.map(|room| &room.extra));
    }
}
