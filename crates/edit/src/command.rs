//! The one list of commands, which feeds the menus, the shortcuts and the command palette.

use levelsmith_level::Level;

use crate::{Content, Document, Target, Tool, map, mission};

/// What must be open or selected for a command to be of use.
///
/// For an `Action::View` the editor asks `View::offers` instead. Keep the two alike: an interface test compares them.
#[derive(Clone, Copy)]
enum Needs {
    Nothing,
    Document,
    Undo,
    Redo,
    Canvas,
    Tool(Tool),
    Rooms,
    Selection,
    SelectedRooms,
    Level,
    LevelWithMap,
    SelectionInLevel,
    Dungeon,
    SelectionInDungeon,
    SelectedDirection,
    Game,
    Playable,
    Picture,
    Graph,
    Fixable,
    RoomsOrPlaces,
    Mission,
    PlainLink,
}

/// What the table says of one command.
struct Row {
    label: &'static str,
    shortcuts: &'static str,
    needs: Needs,
    about: &'static str,
}

macro_rules! commands {
    ($($name:ident $label:literal $keys:literal [$($needs:tt)*] $about:literal)*) => {
        /// Something that the user can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Command { $(#[doc = $about] $name,)* }

        const TABLE: &[Row] = &[$(Row { label: $label, shortcuts: $keys, needs: Needs::$($needs)*, about: $about },)*];

        impl Command {
            /// Every command.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];
        }
    };
}

commands! {
    NewDungeon "New dungeon" "Ctrl+N" [Nothing] "Start an empty dungeon."
    NewBottle "New bottle" "" [Nothing] "Start an empty bottle for the pill game."
    NewStage "New stage" "" [Nothing] "Start an empty stage for the shooter."
    NewRoomSet "New room set" "" [Nothing] "Start a set of pre-made rooms for the generators."
    NewPack "New pack" "" [Nothing] "Start a campaign of levels."
    Open "Open…" "Ctrl+O" [Nothing] "Open a level, mission, room set, pack, settings file, replay, DOT graph or web page."
    Import "Import a map…" "" [Nothing] "Read a Tiled map or an LDtk project as a level or as a room set."
    Save "Save" "Ctrl+S" [Document] "Write the document to its file."
    SaveAs "Save as…" "Ctrl+Shift+S" [Document] "Write the document to another file."
    ExportJson "Export JSON…" "Ctrl+E" [Game] "Write the level or pack for an engine, with every default spelt out."
    ExportImage "Export image…" "Ctrl+Shift+E" [Picture] "Write the view, or a sheet of a pack's levels, as a PNG or SVG image."
    ExportTiled "Export for Tiled…" "" [Level] "Write a .tmx or .tmj map, and its tileset."
    ExportLdtk "Export for LDtk…" "" [Level] "Write an LDtk project."
    ExportDot "Export DOT…" "" [Graph] "Write the rooms or places and their connections for Graphviz."
    ExportPage "Export as a web page…" "" [Game] "Write one file that plays the level or pack in any browser."
    Close "Close" "Ctrl+W" [Document] "Close the document."
    NextTab "Next tab" "Ctrl+Tab Ctrl+PageDown" [Nothing] "Go to the next document."
    PreviousTab "Previous tab" "Ctrl+Shift+Tab Ctrl+PageUp" [Nothing] "Go to the document before."
    Quit "Quit" "Ctrl+Q" [Nothing] "Close the editor."

    Undo "Undo" "Ctrl+Z" [Undo] "Take back the last edit."
    Redo "Redo" "Ctrl+Y Ctrl+Shift+Z" [Redo] "Make the edit that was undone again."
    Cut "Cut" "Ctrl+X" [Selection] "Copy the selection, and delete it."
    Copy "Copy" "Ctrl+C" [Selection] "Put the selection on the clipboard."
    Paste "Paste" "Ctrl+V" [RoomsOrPlaces] "Paste at the pointer."
    Duplicate "Duplicate" "Ctrl+D" [Selection] "Put a copy of the selection beside it."
    Delete "Delete" "Delete Backspace" [Selection] "Delete the selection."
    SelectAll "Select all" "Ctrl+A" [RoomsOrPlaces] "Select every room, or every place."
    SelectNone "Select none" "Escape" [Selection] "Clear the selection, to inspect the whole level."
    FlipAcross "Flip left to right" "H" [Selection] "Swap the selection's left and right."
    FlipDown "Flip top to bottom" "Shift+H" [Selection] "Turn the selection upside down."
    MoveLeft "Move left" "Left" [Selection] "Move the selection one step left."
    MoveRight "Move right" "Right" [Selection] "Move the selection one step right."
    MoveUp "Move up" "Up" [Selection] "Move the selection one step up."
    MoveDown "Move down" "Down" [Selection] "Move the selection one step down."
    Pin "Pin or unpin rooms" "P" [SelectionInLevel] "Keep the selected rooms as they are when regenerating."
    AddToRoomSet "Add to room set" "" [SelectedRooms] "Copy the selected rooms to the open room set, or a new one."
    AddToPack "Add to pack" "" [Level] "Copy this level to the open pack, or a new one."
    NextProblem "Next problem" "F8" [Document] "Go to the next problem in the list."
    FixAll "Fix all" "Shift+F8" [Fixable] "List fixes for all problems, short of waiving a rule, and then make them."

    Select "Select" "V" [Tool(Tool::Select)] "Click to select, drag to move. Shift-click adds, Shift-drag draws a box."
    SelectThings "Select things" "N" [Tool(Tool::SelectThings)] "Drag a box round things, then drag them. Shift adds."
    SelectTiles "Select tiles" "M" [Tool(Tool::SelectTiles)] "Drag a box round tiles, then drag them. Shift adds."
    Room "Room tool" "A" [Tool(Tool::Room)] "Click a cell for a room, or drag for joined rooms. Right-click deletes."
    Door "Door tool" "D" [Tool(Tool::Door)] "Click a wall to make or change its door. Right-click deletes."
    Stairs "Staircase tool" "S" [Tool(Tool::Stairs)] "Drag from a tile of one room to a tile of another."
    Section "Section tool" "C" [Tool(Tool::Section)] "Drag over rooms to colour them. Right-click clears."
    Place "Place tool" "T" [Tool(Tool::Place)] "Click a tile to place what the palette shows. Right-click removes."
    Brush "Brush" "B" [Tool(Tool::Brush)] "Drag to paint. Right-click clears, and Alt-click picks."
    Line "Line" "L" [Tool(Tool::Line)] "Drag to paint a straight line."
    Rectangle "Rectangle" "R" [Tool(Tool::Rectangle)] "Drag to paint a rectangle."
    Fill "Fill" "F" [Tool(Tool::Fill)] "Click to paint all the like tiles that touch."
    Eraser "Eraser" "E" [Tool(Tool::Eraser)] "Drag to clear tiles and what stands on them."
    Picker "Picker" "I" [Tool(Tool::Picker)] "Click something to make more of it."
    MirrorAcross "Mirror left to right" "X" [Canvas] "Paint both the left and the right at once."
    MirrorDown "Mirror top to bottom" "Y" [Canvas] "Paint both the top and the bottom at once."

    ViewMap "Map" "1" [LevelWithMap] "Show the rooms with their tiles."
    ViewGraph "Graph" "2" [LevelWithMap] "Show the rooms and their connections."
    ViewMission "Mission" "3" [Dungeon] "Show the order of keys and locks."
    ZoomIn "Zoom in" "Plus Equals" [RoomsOrPlaces] "Look closer."
    ZoomOut "Zoom out" "Minus" [RoomsOrPlaces] "See more."
    ZoomToFit "Zoom to fit" "0 Home" [RoomsOrPlaces] "Show the whole level."
    ZoomToSelection "Zoom to selection" "Z" [Selection] "Fill the canvas with the selection."
    Grid "Grid" "G" [Rooms] "Show or hide the lines between tiles."
    Walkthrough "Walkthrough" "W" [Dungeon] "Step through the dungeon, dimming what cannot be reached yet."
    Theme "Light or dark theme" "" [Nothing] "Change between the light and the dark theme."
    Palette "Command palette" "Ctrl+K" [Nothing] "Find any command by its name."
    Welcome "Welcome screen" "" [Nothing] "Show recent files and examples."
    Keys "Keys and mouse" "F1" [Nothing] "List the shortcuts."

    Generate "Generate" "Ctrl+G" [Nothing] "Make a level from the seed and the settings."
    Regenerate "Regenerate unpinned rooms" "Ctrl+R" [LevelWithMap] "Make all but the pinned rooms anew."
    RegenerateFloors "Regenerate selected floors" "" [SelectionInDungeon] "Give the selected rooms new floors."
    RegenerateEnemies "Regenerate enemies" "" [Dungeon] "Place the enemies anew."
    RegenerateLocks "Regenerate locks and keys" "" [Dungeon] "Lay out the sections, locks and keys anew."
    Gallery "Seed gallery" "Ctrl+Shift+G" [Nothing] "Browse, search and plot many seeds."
    SaveSettings "Save settings…" "" [Nothing] "Write the generator's settings to a file that gen-cli reads."
    CopyCommandLine "Copy gen-cli line" "" [Nothing] "Copy the command that makes the same level."

    Play "Play" "F5" [Playable] "Play from the start. Esc comes back."
    PlayHere "Play from selected room" "Shift+F5" [SelectionInLevel] "Play from there, with its access in hand."
    Prove "Prove" "F6" [Game] "Have the bot win in the real game."

    Gate "Gate tool" "K" [Tool(Tool::Gate)] "Click a wall or staircase on the side that the hero comes from, or drag through it. Right-click removes."
    TurnRound "Turn round" "U" [SelectedDirection] "Make the selected ledge or short cut lead the other way."
    NewSkin "New skin…" "" [Nothing] "Have levels drawn in your own art, from a PNG sheet or a Tiled tileset."
    Decorate "Decoration tool" "O" [Tool(Tool::Decorate)] "Drag to lay the palette's tiles of the skin on floors and walls. Shift stacks, right-click clears."
    DeriveSections "Derive sections from the locks" "" [Dungeon] "Give each room the colour of the lock that it lies behind."

    NewMission "New mission" "" [Nothing] "Draw a dungeon's places, keys and gates, and have it laid out."
    TurnIntoMission "Turn into a mission" "" [Dungeon] "Open this dungeon's graph as a mission, to change it and lay it out anew."
    Arrange "Arrange places" "Ctrl+L" [Mission] "Move all places to where their links are short and seldom cross."
    MergePlaces "Merge places" "J" [PlainLink] "Make one place of the selected ones that plain links join."
}

impl Command {
    /// Its name in menus.
    pub fn label(self) -> &'static str {
        TABLE[self as usize].label
    }

    /// Its shortcuts, such as `Ctrl+Shift+S`, the usual one first.
    pub fn shortcuts(self) -> impl Iterator<Item = &'static str> {
        TABLE[self as usize].shortcuts.split_whitespace()
    }

    /// A sentence that says what it does.
    pub fn about(self) -> &'static str {
        TABLE[self as usize].about
    }

    /// The tool that it takes in hand.
    pub fn tool(self) -> Option<Tool> {
        if let Needs::Tool(tool) = TABLE[self as usize].needs { Some(tool) } else { None }
    }

    /// Whether it is of use with `document` in front.
    pub fn is_available(self, document: Option<&Document>) -> bool {
        let needs = TABLE[self as usize].needs;
        let Some(document) = document else { return matches!(needs, Needs::Nothing) };
        let content = document.content();
        let selection = document.selection();
        let is_level = matches!(content, Content::Level(_));
        let is_pack = matches!(document.any_content().content(), Some(Content::Pack(_)));
        let is_mission = document.mission().is_some();
        let is_dungeon = matches!(content, Content::Level(Level::Dungeon(_)));
        match needs {
            Needs::Nothing | Needs::Document => true,
            Needs::Undo => document.steps_done() > 0 || document.is_changing(),
            Needs::Redo => document.steps_done() < document.history().len(),
            Needs::Canvas => is_level || content.map().is_some(),
            Needs::Tool(tool) if is_mission => mission::TOOLS.contains(&tool),
            Needs::Tool(tool) => tool.suits(content),
            Needs::Rooms => content.map().is_some(),
            Needs::Selection => !selection.is_empty(),
            Needs::SelectedRooms => is_level && selection.has_rooms(),
            Needs::Level => is_level,
            Needs::LevelWithMap => is_level && content.map().is_some(),
            Needs::SelectionInLevel => is_level && !selection.is_empty(),
            Needs::Dungeon => is_dungeon,
            Needs::SelectionInDungeon => is_dungeon && !selection.is_empty(),
            Needs::SelectedDirection => {
                let has_direction =
                    |target: Target| content.map().and_then(|map| target.gate(map)).is_some_and(map::has_direction);
                selection.iter().any(has_direction) || mission::has_directed_link_selected(document)
            }
            Needs::Game => is_level || is_pack,
            Needs::Playable => is_level || is_pack || is_mission || document.skin_file().is_some(),
            Needs::Picture => is_level || is_pack || is_mission,
            Needs::Graph => is_level && content.map().is_some() || is_mission,
            Needs::Fixable => is_level || is_mission,
            Needs::RoomsOrPlaces => content.map().is_some() || is_mission,
            Needs::Mission => is_mission,
            Needs::PlainLink => mission::can_merge_selection(document),
        }
    }
}
