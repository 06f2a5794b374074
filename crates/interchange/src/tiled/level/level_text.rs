//! The text of a level file with one object of the map on each line, so that a fault's line names its object.

use levelsmith_base::Props;
use levelsmith_level::Level;
use serde_json::Value;

use crate::tiled::ImportError;
use crate::tiled::model::Object;

/// A record of the file, and the object that it came from.
pub(super) struct ObjectRecord<'a> {
    pub(super) object: &'a Object,
    pub(super) record: Props,
}

pub(super) struct LevelRecords<'a> {
    pub(super) head: Props,
    /// Each room and its things.
    pub(super) rooms: Vec<(ObjectRecord<'a>, Vec<ObjectRecord<'a>>)>,
    pub(super) doors: Vec<ObjectRecord<'a>>,
    pub(super) stairs: Vec<ObjectRecord<'a>>,
}

impl<'a> LevelRecords<'a> {
    /// A boss that was dragged to a room which names none takes its name along.
    pub(super) fn let_name_follow_boss(&mut self) {
        let is_lair = |room: &Props| room.get("role").is_some_and(|role| role == "boss");
        let (lairs, others): (Vec<_>, Vec<_>) =
            self.rooms.iter_mut().map(|(room, _)| &mut room.record).partition(|room| is_lair(room));
        if let Some(lair) = lairs.into_iter().next()
            && !lair.contains_key("boss")
            && let Some(name) = others.into_iter().find_map(|room| room.shift_remove("boss"))
        {
            lair.insert("boss".into(), name);
        }
    }

    pub(super) fn new(head: Props) -> Self {
        Self { head, rooms: Vec::new(), doors: Vec::new(), stairs: Vec::new() }
    }

    pub(super) fn objects_mut(&mut self) -> impl Iterator<Item = &mut ObjectRecord<'a>> {
        let rooms = self.rooms.iter_mut().flat_map(|(room, things)| [room].into_iter().chain(things));
        rooms.chain(&mut self.doors).chain(&mut self.stairs)
    }

    /// The records of the objects, and the head.
    pub(super) fn all_mut(&mut self) -> Vec<&mut Props> {
        let Self { head, rooms, doors, stairs } = self;
        let rooms = rooms.iter_mut().flat_map(|(room, things)| [room].into_iter().chain(things));
        rooms.chain(doors).chain(stairs).map(|object| &mut object.record).chain([head]).collect()
    }

    pub(super) fn read(self) -> Result<Level, ImportError> {
        let has_rooms = self.head.contains_key("grid");
        let mut text = Text::default();
        text.open(None, self.head);
        if has_rooms {
            text.list("rooms", self.rooms, |text, (room, things)| {
                text.open(Some(room.object), room.record);
                text.list("things", things, Text::add_record);
                text.text.push('}');
            });
            text.list("doors", self.doors, Text::add_record);
        }
        if !self.stairs.is_empty() {
            text.list("stairs", self.stairs, Text::add_record);
        }
        text.text.push('}');
        crate::records::read_level(text.text).map_err(|problem| {
            let object = problem.line.and_then(|line| *text.objects.get(line.checked_sub(1)?)?);
            ImportError::new(problem.message).within(object.map_or("the map".into(), Object::to_string))
        })
    }
}

#[derive(Default)]
struct Text<'a> {
    text: String,
    /// The object on each line.
    objects: Vec<Option<&'a Object>>,
}

impl<'a> Text<'a> {
    /// Starts a line with `record`, and leaves out its closing brace.
    fn open(&mut self, object: Option<&'a Object>, record: Props) {
        if !self.objects.is_empty() {
            self.text.push('\n');
        }
        self.objects.push(object);
        self.text.push_str(&Value::from(record).to_string());
        self.text.pop();
    }

    fn add_record(&mut self, ObjectRecord { object, record }: ObjectRecord<'a>) {
        self.open(Some(object), record);
        self.text.push('}');
    }

    fn list<T>(&mut self, name: &str, items: Vec<T>, write: impl Fn(&mut Self, T)) {
        self.text.extend([",\"", name, "\":["]);
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text.push(',');
            }
            write(self, item);
        }
        self.text.push(']');
    }
}
