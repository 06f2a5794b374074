//! The doors and staircases of our own export, each from the entities at its two ends.

use std::collections::BTreeMap;

use levelsmith_base::{Cell, Direction, Props, Size, Tile};
use serde_json::{Value, json};

use crate::directions::{self, RoomWords};
use crate::import::{ImportError, quoted};
use crate::records::without;

/// The fields that are about one end, and not about the whole way.
const OF_ONE_END: [&str; 3] = ["side", "to", "first"];

/// A `Door` or a `Stairs` entity.
pub(super) struct End {
    pub(super) room: Cell,
    /// Its tile, counted from its room's floor.
    pub(super) at: Tile,
    pub(super) record: Props,
    /// Where the user finds it.
    pub(super) place: String,
}

impl End {
    /// The fields of the whole way, with cells for `here` and `there`.
    fn fields(&self, there: Cell) -> Result<Props, ImportError> {
        let mut record = without(&self.record, &OF_ONE_END);
        for field in directions::FIELDS {
            let Some(Value::String(word)) = record.get(field) else { continue };
            let cell = RoomWords::at_end(self.room, there).read(word).ok_or_else(|| {
                ImportError::new(format!("its {field:?} is {}: write here or there", quoted(word))).within(&self.place)
            })?;
            record.insert(field.into(), json!(cell));
        }
        Ok(record)
    }
}

#[derive(Default)]
pub(super) struct Ways {
    /// The ends of the door between each two cells, of which the first is the lesser.
    doors: BTreeMap<[Cell; 2], Vec<End>>,
    /// With their `iid`s, in the project's order.
    stairs: Vec<(String, End)>,
}

impl Ways {
    /// A door is in the wall that it is nearest to.
    pub(super) fn add_door(&mut self, end: End, room_size: Size) {
        let [x, y] = [end.at.x, end.at.y].map(i64::from);
        let gaps = [y, i64::from(room_size.width) - 1 - x, i64::from(room_size.height) - 1 - y, x];
        let (side, _) = Direction::ALL.into_iter().zip(gaps).min_by_key(|&(_, gap)| gap).expect("a room has sides");
        let mut between = [end.room, end.room.step(side)];
        between.sort();
        self.doors.entry(between).or_default().push(end);
    }

    pub(super) fn add_stairs(&mut self, end: End, iid: &str) {
        self.stairs.push((iid.to_owned(), end));
    }

    /// Adds the lists `doors` and `stairs` to a level's `file`.
    pub(super) fn write(&self, file: &mut Props, is_dungeon: bool, notes: &mut Vec<String>) -> Result<(), ImportError> {
        let mut doors = Vec::new();
        for (&[a, b], ends) in &self.doors {
            if let [only] = &ends[..] {
                notes.push(format!("Made a whole door of {}, which has no Door on the other side.", only.place));
            }
            let mut door = merged(ends.iter().map(|end| (end, if end.room == a { b } else { a })))?;
            door.insert("between".into(), json!([a, b]));
            if is_dungeon {
                let implied = if door.contains_key("keys") { "locked" } else { "open" };
                door.entry("type").or_insert(implied.into());
            }
            doors.push(Value::from(door));
        }
        file.insert("doors".into(), doors.into());
        let stairs = self.staircases()?;
        if !stairs.is_empty() {
            file.insert("stairs".into(), stairs.into());
        }
        Ok(())
    }

    fn staircases(&self) -> Result<Vec<Value>, ImportError> {
        let by_iid: BTreeMap<&str, usize> = self.stairs.iter().map(|(iid, _)| iid.as_str()).zip(0..).collect();
        let other_of =
            |index: usize| by_iid.get(self.stairs[index].1.record.get("to")?["entityIid"].as_str()?).copied();
        let mut staircases = Vec::new();
        for (index, (_, end)) in self.stairs.iter().enumerate() {
            let Some(other) = other_of(index).filter(|&other| other != index && other_of(other) == Some(index)) else {
                let cause = "its \"to\" must refer to the staircase's other end, and that one's back to it";
                return Err(ImportError::new(cause).within(&end.place));
            };
            if other < index {
                continue;
            }
            let mut ends = [end, &self.stairs[other].1];
            ends.sort_by_key(|end| end.record.get("first") != Some(&Value::Bool(true)));
            let [from, to] = ends;
            let mut staircase = merged([(from, to.room), (to, from.room)].into_iter())?;
            for (name, end) in [("from", from), ("to", to)] {
                staircase.insert(name.into(), json!({"room": end.room, "at": end.at}));
            }
            staircases.push(staircase.into());
        }
        Ok(staircases)
    }
}

/// The fields of a way, from each of its ends and the room at the other. Either may give one, but they must not differ.
fn merged<'a>(ends: impl Iterator<Item = (&'a End, Cell)>) -> Result<Props, ImportError> {
    let mut whole = Props::new();
    for (end, there) in ends {
        for (name, value) in end.fields(there)? {
            if *whole.entry(&name).or_insert_with(|| value.clone()) != value {
                let cause = format!("its {} is not what the other end says: make the two alike", quoted(&name));
                return Err(ImportError::new(cause).within(&end.place));
            }
        }
    }
    Ok(whole)
}
