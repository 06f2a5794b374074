//! What each [`Command`] asks for, sorted by who does it.
//!
//! Whoever runs commands matches one of these enums in full. So a new command must be given an action here, and a new
//! action does not compile until each place that could meet it says what it does.
#![allow(missing_docs)]

use levelsmith_base::Direction;
use levelsmith_level::LevelKind;

use crate::{Command, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Editor(EditorAction),
    Document(DocumentAction),
    View(ViewAction),
}

/// What needs no document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    NewLevel(LevelKind),
    NewRoomSet,
    NewPack,
    NewSkin,
    NewMission,
    Open,
    Import,
    NextTab,
    PreviousTab,
    Quit,
    ChangeTheme,
    FindCommand,
    ShowWelcome,
    ListKeys,
    Generate,
    ShowGallery,
    SaveSettings,
    CopyCommandLine,
}

/// What is done with the document in front, in the same way whichever view shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentAction {
    Save,
    SaveAs,
    Export(Export),
    Close,
    Undo,
    Redo,
    AddToRoomSet,
    AddToPack,
    NextProblem,
    FixAll,
    TurnRound,
    DeriveSections,
    TurnIntoMission,
    Arrange,
    MergePlaces,
    Regenerate(Regeneration),
    Play,
    PlayFromSelection,
    Prove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    EngineJson,
    Image,
    Tiled,
    Ldtk,
    Dot,
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regeneration {
    UnpinnedRooms,
    SelectedFloors,
    Enemies,
    Locks,
}

/// What each view does in its own way, or does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewAction {
    Selection(SelectionAction),
    TakeTool(Tool),
    ToggleMirror(Axis),
    Canvas(CanvasAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectionAction {
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    SelectNone,
    Flip(Axis),
    Move(Direction),
    TogglePins,
}

/// What changes how rooms are looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanvasAction {
    ShowMap,
    ShowGraph,
    ShowMission,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    ZoomToSelection,
    ToggleGrid,
    ToggleWalkthrough,
}

/// The way in which a flip or a mirror swaps sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    LeftRight,
    TopBottom,
}

impl Command {
    /// What it asks for.
    #[doc(hidden)]
    #[allow(clippy::too_many_lines, reason = "a table, with one line for each command")]
    pub fn action(self) -> Action {
        use Action::{Document, Editor, View};
        let selection = |action| View(ViewAction::Selection(action));
        let tool = |tool| View(ViewAction::TakeTool(tool));
        let canvas = |action| View(ViewAction::Canvas(action));
        match self {
            Self::NewDungeon => Editor(EditorAction::NewLevel(LevelKind::Dungeon)),
            Self::NewBottle => Editor(EditorAction::NewLevel(LevelKind::Pill)),
            Self::NewStage => Editor(EditorAction::NewLevel(LevelKind::Stage)),
            Self::NewRoomSet => Editor(EditorAction::NewRoomSet),
            Self::NewPack => Editor(EditorAction::NewPack),
            Self::NewMission => Editor(EditorAction::NewMission),
            Self::NewSkin => Editor(EditorAction::NewSkin),
            Self::Open => Editor(EditorAction::Open),
            Self::Import => Editor(EditorAction::Import),
            Self::NextTab => Editor(EditorAction::NextTab),
            Self::PreviousTab => Editor(EditorAction::PreviousTab),
            Self::Quit => Editor(EditorAction::Quit),
            Self::Theme => Editor(EditorAction::ChangeTheme),
            Self::Palette => Editor(EditorAction::FindCommand),
            Self::Welcome => Editor(EditorAction::ShowWelcome),
            Self::Keys => Editor(EditorAction::ListKeys),
            Self::Generate => Editor(EditorAction::Generate),
            Self::Gallery => Editor(EditorAction::ShowGallery),
            Self::SaveSettings => Editor(EditorAction::SaveSettings),
            Self::CopyCommandLine => Editor(EditorAction::CopyCommandLine),

            Self::Save => Document(DocumentAction::Save),
            Self::SaveAs => Document(DocumentAction::SaveAs),
            Self::ExportJson => Document(DocumentAction::Export(Export::EngineJson)),
            Self::ExportImage => Document(DocumentAction::Export(Export::Image)),
            Self::ExportTiled => Document(DocumentAction::Export(Export::Tiled)),
            Self::ExportLdtk => Document(DocumentAction::Export(Export::Ldtk)),
            Self::ExportDot => Document(DocumentAction::Export(Export::Dot)),
            Self::ExportPage => Document(DocumentAction::Export(Export::Page)),
            Self::Close => Document(DocumentAction::Close),
            Self::Undo => Document(DocumentAction::Undo),
            Self::Redo => Document(DocumentAction::Redo),
            Self::AddToRoomSet => Document(DocumentAction::AddToRoomSet),
            Self::AddToPack => Document(DocumentAction::AddToPack),
            Self::NextProblem => Document(DocumentAction::NextProblem),
            Self::FixAll => Document(DocumentAction::FixAll),
            Self::TurnRound => Document(DocumentAction::TurnRound),
            Self::DeriveSections => Document(DocumentAction::DeriveSections),
            Self::TurnIntoMission => Document(DocumentAction::TurnIntoMission),
            Self::Arrange => Document(DocumentAction::Arrange),
            Self::MergePlaces => Document(DocumentAction::MergePlaces),
            Self::Regenerate => Document(DocumentAction::Regenerate(Regeneration::UnpinnedRooms)),
            Self::RegenerateFloors => Document(DocumentAction::Regenerate(Regeneration::SelectedFloors)),
            Self::RegenerateEnemies => Document(DocumentAction::Regenerate(Regeneration::Enemies)),
            Self::RegenerateLocks => Document(DocumentAction::Regenerate(Regeneration::Locks)),
            Self::Play => Document(DocumentAction::Play),
            Self::PlayHere => Document(DocumentAction::PlayFromSelection),
            Self::Prove => Document(DocumentAction::Prove),

            Self::Cut => selection(SelectionAction::Cut),
            Self::Copy => selection(SelectionAction::Copy),
            Self::Paste => selection(SelectionAction::Paste),
            Self::Duplicate => selection(SelectionAction::Duplicate),
            Self::Delete => selection(SelectionAction::Delete),
            Self::SelectAll => selection(SelectionAction::SelectAll),
            Self::SelectNone => selection(SelectionAction::SelectNone),
            Self::FlipAcross => selection(SelectionAction::Flip(Axis::LeftRight)),
            Self::FlipDown => selection(SelectionAction::Flip(Axis::TopBottom)),
            Self::MoveLeft => selection(SelectionAction::Move(Direction::Left)),
            Self::MoveRight => selection(SelectionAction::Move(Direction::Right)),
            Self::MoveUp => selection(SelectionAction::Move(Direction::Up)),
            Self::MoveDown => selection(SelectionAction::Move(Direction::Down)),
            Self::Pin => selection(SelectionAction::TogglePins),

            Self::Select => tool(Tool::Select),
            Self::SelectThings => tool(Tool::SelectThings),
            Self::SelectTiles => tool(Tool::SelectTiles),
            Self::Room => tool(Tool::Room),
            Self::Door => tool(Tool::Door),
            Self::Gate => tool(Tool::Gate),
            Self::Stairs => tool(Tool::Stairs),
            Self::Section => tool(Tool::Section),
            Self::Place => tool(Tool::Place),
            Self::Brush => tool(Tool::Brush),
            Self::Line => tool(Tool::Line),
            Self::Rectangle => tool(Tool::Rectangle),
            Self::Fill => tool(Tool::Fill),
            Self::Decorate => tool(Tool::Decorate),
            Self::Eraser => tool(Tool::Eraser),
            Self::Picker => tool(Tool::Picker),
            Self::MirrorAcross => View(ViewAction::ToggleMirror(Axis::LeftRight)),
            Self::MirrorDown => View(ViewAction::ToggleMirror(Axis::TopBottom)),

            Self::ViewMap => canvas(CanvasAction::ShowMap),
            Self::ViewGraph => canvas(CanvasAction::ShowGraph),
            Self::ViewMission => canvas(CanvasAction::ShowMission),
            Self::ZoomIn => canvas(CanvasAction::ZoomIn),
            Self::ZoomOut => canvas(CanvasAction::ZoomOut),
            Self::ZoomToFit => canvas(CanvasAction::ZoomToFit),
            Self::ZoomToSelection => canvas(CanvasAction::ZoomToSelection),
            Self::Grid => canvas(CanvasAction::ToggleGrid),
            Self::Walkthrough => canvas(CanvasAction::ToggleWalkthrough),
        }
    }

    /// What it does with a selection, if it is such a command.
    pub(crate) fn selection_action(self) -> Option<SelectionAction> {
        if let Action::View(ViewAction::Selection(action)) = self.action() { Some(action) } else { None }
    }
}
