//! The tools of a bottle. As on a map, a gesture is one step of the history, and can be aborted.

mod cutting;
mod gesture;
mod paint;

use std::collections::BTreeSet;

use levelsmith_base::{Direction, Tile};
use levelsmith_level::{Level, Save};
use levelsmith_pill::{Board, Bottle, Piece, Pill, SIZE};

pub use paint::Paint;

use crate::map::Axis;
use crate::{Command, Document, Grip, Tool, Toolbox};
use cutting::Cutting;
use gesture::{Gesture, Kind};

/// The bottle that `document` holds, if it holds one.
pub fn bottle_of(document: &Document) -> Option<&Bottle> {
    document.level()?.as_pill()
}

/// [`Document::change`] for a bottle.
pub fn change_bottle(document: &mut Document, name: &str, change: impl FnOnce(&mut Bottle)) {
    document.change(name, |content| content.level_mut().and_then(Level::as_pill_mut).map(change));
}

/// What the tools are loaded with, what is selected, and the gesture that is under way.
#[derive(Debug, Default)]
pub struct BottleTools {
    /// What the painting tools put down.
    pub paint: Paint,
    selection: BTreeSet<Tile>,
    gesture: Option<Gesture>,
}

impl BottleTools {
    /// The tiles of the selected pieces.
    pub fn selection(&self) -> &BTreeSet<Tile> {
        &self.selection
    }

    /// Selects the pieces on `tiles`. A whole pill is never selected by halves.
    pub fn select(&mut self, bottle: &Bottle, tiles: impl IntoIterator<Item = Tile>) {
        let board = Board::from(bottle);
        let pieces = tiles.into_iter().filter(|&tile| board.piece(tile).is_some());
        self.selection = pieces.flat_map(|tile| [tile, board.partner(tile).unwrap_or(tile)]).collect();
    }

    /// Catches up with edits that were not the tools' own, such as an undo.
    pub fn refresh(&mut self, document: &Document) {
        self.gesture.take_if(|gesture| gesture.revision != document.revision());
        if let Some(bottle) = bottle_of(document) {
            self.select(bottle, self.selection.clone());
        }
    }

    /// Whether a gesture is under way.
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// The corners of the selection box that is being drawn.
    pub fn outline(&self) -> Option<[Tile; 2]> {
        self.gesture.as_ref().filter(|it| it.kind == Kind::Box).map(|it| [it.first, it.last])
    }

    /// Begins a gesture with the tool in hand.
    pub fn press(&mut self, document: &mut Document, tools: &mut Toolbox, tile: Tile, grip: Grip) {
        self.release(document);
        self.refresh(document);
        let Some(bottle) = bottle_of(document) else { return };
        let kind = match tools.tool {
            _ if grip.picks || tools.tool == Tool::Picker => return self.pick(bottle, tools, tile),
            Tool::Select if bottle.rows.get(tile).is_some() && !grip.adds => {
                if !self.selection.contains(&tile) {
                    self.select(bottle, [tile]);
                }
                Kind::Move
            }
            Tool::Select if grip.adds && self.selection.contains(&tile) => {
                let partner = Board::from(bottle).partner(tile);
                return self.selection.retain(|&other| other != tile && Some(other) != partner);
            }
            Tool::Select => {
                self.selection.retain(|_| grip.adds);
                Kind::Box
            }
            _ if !tile.is_within(SIZE) => return,
            tool => {
                self.selection.clear();
                Kind::Paint(tool, Some(self.paint).filter(|_| tool != Tool::Eraser && !grip.erases))
            }
        };
        self.begin(document, tools, kind, tile);
    }

    /// Begins to drag the limit line, which then lies along the top of the tile that is reached.
    pub fn grab_limit(&mut self, document: &mut Document, tools: &Toolbox, tile: Tile) {
        self.release(document);
        self.begin(document, tools, Kind::Limit, tile);
    }

    fn begin(&mut self, document: &mut Document, tools: &Toolbox, kind: Kind, tile: Tile) {
        self.gesture = Gesture::begin(document, kind, tile, self.selection.clone());
        self.drag(document, tools, tile);
    }

    /// Carries the gesture on to `tile`.
    pub fn drag(&mut self, document: &mut Document, tools: &Toolbox, tile: Tile) {
        self.refresh(document);
        let selected = self.gesture.as_mut().and_then(|gesture| gesture.reach(document, tools, tile));
        if let Some((bottle, tiles)) = bottle_of(document).zip(selected) {
            self.select(bottle, tiles);
        }
    }

    /// Ends the gesture, and keeps what it did.
    pub fn release(&mut self, document: &mut Document) {
        self.gesture = None;
        document.commit();
    }

    /// Ends the gesture, takes back what it did, and says whether there was one.
    pub fn cancel(&mut self, document: &mut Document) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        document.revert();
        self.selection = gesture.selection_before;
        true
    }

    fn pick(&mut self, bottle: &Bottle, tools: &mut Toolbox, tile: Tile) {
        let board = Board::from(bottle);
        let Some(piece) = board.piece(tile) else { return };
        let hue_on = |tile| board.piece(tile).map_or(piece.hue(), Piece::hue);
        self.paint = board.partner(tile).map_or(Paint::Piece(piece), |other| {
            let side = if other.x == tile.x { Direction::Down } else { Direction::Right };
            Paint::Pill(Pill(hue_on(tile.min(other)), hue_on(tile.max(other))), side)
        });
        tools.tool = if tools.tool.paints_tiles() { tools.tool } else { Tool::Brush };
    }

    /// Whether [`BottleTools::run`], [`BottleTools::copy`] or [`BottleTools::paste`] can answer `command` now.
    pub fn offers(&self, command: Command) -> bool {
        use Command::*;
        match command {
            SelectAll | Paste => true,
            Cut | Copy | Duplicate | Delete | SelectNone | FlipAcross | FlipDown => !self.selection.is_empty(),
            MoveLeft | MoveRight | MoveUp | MoveDown => !self.selection.is_empty(),
            _ => false,
        }
    }

    /// Runs a command on the selection. One that would take it out of the bottle or onto other pieces does nothing.
    pub fn run(&mut self, document: &mut Document, command: Command) {
        self.release(document);
        self.refresh(document);
        let Some(bottle) = bottle_of(document).cloned() else { return };
        let (cutting, rest) = Cutting::lift(&bottle, &self.selection);
        let moved = |dx, dy| ("Move pieces", Some(cutting.shifted(dx, dy)));
        let (name, result) = match command {
            Command::SelectAll => return self.select(&bottle, Tile::all_within(SIZE)),
            Command::SelectNone => return self.selection.clear(),
            Command::Duplicate => {
                let Some(copy) = cutting.beside(&bottle) else { return };
                return self.lay(document, "Duplicate pieces", bottle, &copy);
            }
            Command::Delete | Command::Cut => ("Delete pieces", None),
            Command::FlipAcross => ("Flip pieces", Some(cutting.flipped(Axis::LeftRight))),
            Command::FlipDown => ("Flip pieces", Some(cutting.flipped(Axis::TopBottom))),
            Command::MoveLeft => moved(-1, 0),
            Command::MoveRight => moved(1, 0),
            Command::MoveUp => moved(0, -1),
            Command::MoveDown => moved(0, 1),
            _ => return,
        };
        let result = result.unwrap_or_default();
        if result.fits(&rest) {
            self.lay(document, name, rest, &result);
        }
    }

    /// The selected pieces as text for the clipboard, which is a level file that holds nothing else.
    pub fn copy(&self, document: &Document) -> Option<String> {
        let mut alone = Bottle::default();
        Cutting::lift(bottle_of(document)?, &self.selection).0.lay(&mut alone);
        Some(Level::Pill(alone).to_text())
    }

    /// Pastes the pieces of a bottle's text with their top left on `at`, or else where they were. False if it has none.
    pub fn paste(&mut self, document: &mut Document, text: &str, at: Option<Tile>) -> bool {
        self.release(document);
        let source = levelsmith_level::read(text).ok().and_then(|loaded| loaded.into_level().ok());
        let source = source.as_ref().and_then(Level::as_pill).filter(|source| source.rows.pieces().next().is_some());
        let Some((source, bottle)) = source.zip(bottle_of(document).cloned()) else { return false };
        let cutting = Cutting::lift(source, &Tile::all_within(SIZE).collect()).0;
        let [corner, _] = cutting.corners();
        let at = at.unwrap_or(corner);
        self.lay(document, "Paste pieces", bottle, &cutting.nudged(corner, at));
        true
    }

    fn lay(&mut self, document: &mut Document, name: &str, mut under: Bottle, cutting: &Cutting) {
        cutting.lay(&mut under);
        self.select(&under, cutting.tiles());
        change_bottle(document, name, |bottle| *bottle = under);
        document.commit();
    }
}
