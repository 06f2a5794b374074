//! What is done with selected rooms, things and tiles.

use levelsmith_base::{RoomMap, Tile};
use levelsmith_dungeon::fixes::derive_sections;

use crate::action::SelectionAction;
use crate::{Clip, Command, Document, Selection, map, mission};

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
        let needs_clipboard = matches!(command, Command::Cut | Command::Copy | Command::Paste);
        if needs_clipboard || !command.is_available(Some(self)) {
            return Ok(false);
        }
        if command == Command::Undo {
            self.undo();
        } else if command == Command::Redo {
            self.redo();
        } else if command == Command::TurnRound {
            self.turn_selected_ways_round();
        } else if command == Command::DeriveSections {
            self.derive_sections()?;
        } else if command == Command::Arrange {
            mission::arrange(self);
        } else if command == Command::MergePlaces {
            mission::merge_selection(self)?;
        } else if let Some(action) = command.selection_action() {
            self.act_on_selection(action)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Makes the change to the rooms that `action` asks for. The clipboard's part in it is the caller's.
    #[doc(hidden)]
    pub fn act_on_selection(&mut self, action: SelectionAction) -> Result<(), Refused> {
        self.commit();
        if self.mission().is_some() {
            return mission::act_on_selection(self, action);
        }
        let selection = self.selection().clone();
        let what = selection.describe();
        match action {
            SelectionAction::Copy | SelectionAction::Paste => {}
            SelectionAction::Cut => {
                self.edit_map(&format!("Cut {}", selection.copied_part().describe()), |map| {
                    map::delete(map, &selection.copied_part());
                });
            }
            SelectionAction::Delete => {
                self.edit_map(&format!("Delete {what}"), |map| map::delete(map, &selection));
            }
            SelectionAction::Duplicate => Clip::of(self)?.put(self, &format!("Duplicate {what}"), None)?,
            SelectionAction::SelectNone => self.select(Selection::default()),
            SelectionAction::SelectAll => {
                if let Some(map) = self.map() {
                    self.select(Selection::of_all_rooms(map));
                }
            }
            SelectionAction::Flip(axis) => self.transform("Flip", |map| map::flip(map, &selection, axis))?,
            SelectionAction::Move(side) => {
                let step = Tile::new(0, 0).step(side);
                self.transform("Move", |map| map::shift(map, &selection, [step.x.into(), step.y.into()]))?;
            }
            SelectionAction::TogglePins => self.toggle_pins(),
        }
        Ok(())
    }

    /// Makes each selected ledge and short cut lead the other way.
    #[doc(hidden)]
    pub fn turn_selected_ways_round(&mut self) {
        if self.mission().is_some() {
            return mission::turn_selection_round(self);
        }
        let selection = self.selection().clone();
        self.edit_map(Command::TurnRound.label(), |map| {
            for way in map::selected_ways(map, &selection) {
                map::turn_round(map, way);
            }
        });
    }

    /// Paints the sections that the coloured locks imply, as one step.
    #[doc(hidden)]
    pub fn derive_sections(&mut self) -> Result<(), Refused> {
        let derived = self.edit_map(Command::DeriveSections.label(), derive_sections);
        derived.unwrap_or(Err("Only a dungeon has sections.")).map_err(Refused::new)
    }

    fn transform(&mut self, verb: &str, change: impl FnOnce(&mut RoomMap) -> Option<Selection>) -> Result<(), Refused> {
        let name = format!("{verb} {}", self.selection().describe());
        let Some(moved) = self.change_map(&name, change).flatten() else {
            self.revert();
            return Err(Refused::new("The selection does not fit there."));
        };
        self.select(moved);
        if self.commit_with_growth() { Ok(()) } else { Err(Refused::new("The grid cannot grow that far.")) }
    }

    fn toggle_pins(&mut self) {
        let cells = self.selection().rooms_touched();
        let is_pinned = |cell: &_| self.map().and_then(|map| map::room_at(map, *cell)).is_some_and(|room| room.pinned);
        let pins = !cells.iter().all(is_pinned);
        self.edit_map(if pins { "Pin rooms" } else { "Unpin rooms" }, |map| {
            for room in &mut map.rooms {
                if cells.contains(&room.at) {
                    room.pinned = pins;
                }
            }
        });
    }
}
