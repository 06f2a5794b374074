//! The commands that need nothing but a document.

use crate::map::{self, Axis};
use crate::{Clip, Command, Document, Selection, Target};

/// Why a command did nothing, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub(crate) String);

impl Refused {
    pub(crate) fn new(why: &str) -> Self {
        Self(why.to_owned())
    }
}

impl Document {
    /// Runs `command`, and says whether it was one for a document to run.
    pub fn run(&mut self, command: Command) -> Result<bool, Refused> {
        let selection = self.selection().clone();
        let what = selection.describe();
        match command {
            _ if !command.is_available(Some(self)) => return Ok(false),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Delete => drop(self.edit_map(&format!("Delete {what}"), |map| map::delete(map, &selection))),
            Command::Duplicate => Clip::of(self)?.put(self, &format!("Duplicate {what}"), None)?,
            Command::SelectNone => self.select(Selection::default()),
            Command::SelectAll => {
                let rooms = self.map().into_iter().flat_map(|map| &map.rooms);
                self.select(rooms.map(|room| Target::Room(room.at)).collect::<Selection>());
            }
            Command::FlipAcross => self.transform("Flip", |map| map::flip(map, &selection, Axis::LeftRight))?,
            Command::FlipDown => self.transform("Flip", |map| map::flip(map, &selection, Axis::TopBottom))?,
            Command::MoveLeft => self.transform("Move", |map| map::shift(map, &selection, [-1, 0]))?,
            Command::MoveRight => self.transform("Move", |map| map::shift(map, &selection, [1, 0]))?,
            Command::MoveUp => self.transform("Move", |map| map::shift(map, &selection, [0, -1]))?,
            Command::MoveDown => self.transform("Move", |map| map::shift(map, &selection, [0, 1]))?,
            Command::Pin => self.toggle_pins(),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn transform(
        &mut self,
        verb: &str,
        change: impl FnOnce(&mut levelsmith_base::RoomMap) -> Option<Selection>,
    ) -> Result<(), Refused> {
        self.commit();
        let name = format!("{verb} {}", self.selection().describe());
        let moved = self.change_map(&name, change).flatten().map(|selection| self.select(selection));
        self.commit();
        moved.ok_or_else(|| Refused::new("The selection does not fit there."))
    }

    fn toggle_pins(&mut self) {
        let cells = self.selection().rooms_touched();
        let is_pinned = |cell: &_| self.map().and_then(|map| map::room_at(map, *cell)).is_some_and(|room| room.pinned);
        let pins = !cells.iter().all(is_pinned);
        self.edit_map(if pins { "Pin rooms" } else { "Unpin rooms" }, |map| {
            map.rooms.iter_mut().filter(|room| cells.contains(&room.at)).for_each(|room| room.pinned = pins);
        });
    }
}
