//! One view for each kind of document. A view holds all that the interface keeps for its kind, and nothing else.
//!
//! To add a kind, give it a [`View`] and a [`DocumentKind`]. One that is made of rooms needs only a
//! [`rooms::RoomsKind`], and gets the canvas and its tools.

mod bottle;
mod dungeon;
mod mission;
mod pack;
mod pointer;
mod room_set;
mod rooms;
mod skin;
mod stage;

use egui::{Context, Modifiers, PointerButton, Pos2, Ui};
use levelsmith_art::{Picture, Skin};
use levelsmith_base::{Cell, Problem};
use levelsmith_edit::action::ViewAction;
use levelsmith_edit::mission::Position;
use levelsmith_edit::{AnyContent, Command, Content, Document, Grip, Place, Refused, Tool, Toolbox};
use levelsmith_level::{Attempt, LevelKind};

pub(crate) use pack::{edit_levels, edit_pack};

use crate::generator::Recipe;
use crate::panels::proof::Proof;
use crate::request::Requests;
use crate::workspace::{Checks, TabId, TabSkins};
use rooms::RoomsView;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DocumentKind {
    Level(LevelKind),
    RoomSet,
    Pack,
    Mission,
    Skin,
}

impl DocumentKind {
    pub(crate) fn of(content: &AnyContent) -> Self {
        match content {
            AnyContent::Content(content) => match &**content {
                Content::Level(level) => Self::Level(level.kind()),
                Content::RoomSet(_) => Self::RoomSet,
                Content::Pack(_) => Self::Pack,
            },
            AnyContent::Mission(_) => Self::Mission,
            AnyContent::Skin(_) => Self::Skin,
        }
    }

    pub(crate) fn new_view(self, document: &Document) -> Box<dyn View> {
        let content = document.content();
        match self {
            Self::Level(LevelKind::Dungeon) => Box::new(RoomsView::new(dungeon::DungeonKind, content)),
            Self::Level(LevelKind::Stage) => Box::new(RoomsView::new(stage::StageKind::default(), content)),
            Self::Level(LevelKind::Pill) => Box::new(bottle::BottleView::new(content)),
            Self::RoomSet => Box::new(RoomsView::new(room_set::RoomSetKind, content)),
            Self::Skin => Box::new(skin::SkinView::new(document)),
            Self::Pack => Box::new(pack::PackView::default()),
            Self::Mission => Box::new(mission::MissionView::new()),
        }
    }
}

/// What a view is lent while it is shown. It changes its own document, and asks for all else.
pub(crate) struct ViewContext<'a> {
    pub(crate) tab: TabId,
    /// Always of the view's kind.
    pub(crate) document: &'a mut Document,
    pub(crate) checks: &'a Checks,
    pub(crate) skins: &'a TabSkins,
    pub(crate) proof: Option<&'a Proof>,
    /// What the generator's panel is set to.
    pub(crate) recipe: &'a Recipe,
    /// The tabs that hold a level, with their titles.
    pub(crate) open_levels: Vec<(TabId, String)>,
    pub(crate) requests: &'a mut Requests,
}

impl<'a> ViewContext<'a> {
    /// The bot's last try, if it is to be shown and was at the level as it now is.
    fn shown_attempt(&self) -> Option<&'a Attempt> {
        self.proof.filter(|proof| proof.is_shown && proof.is_of(self.document))?.attempts.first()
    }
}

/// What a view says in the status bar.
pub(crate) struct Status {
    pub(crate) help: String,
    /// From right to left.
    pub(crate) facts: Vec<String>,
}

/// Edits one kind of document.
pub(crate) trait View {
    /// Whether `action` is of use now. Match it in full.
    fn offers(&self, action: ViewAction, document: &Document) -> bool;

    /// Runs an action that it offers. Match it in full.
    fn run(&mut self, action: ViewAction, document: &mut Document, context: &Context) -> Result<(), Refused>;

    /// Pastes the clipboard's text, or says why it cannot.
    fn paste(&mut self, text: &str, document: &mut Document) -> Result<(), String>;

    /// Fills the middle of the window.
    fn middle(&mut self, ui: &mut Ui, context: &mut ViewContext);

    /// Shows the fields of what is selected, or else of the whole document.
    fn inspector(&mut self, ui: &mut Ui, context: &mut ViewContext);

    fn status(&self, document: &Document) -> Status;

    /// Its tools. A view with none has no panels on the left, and needs none of the next five methods.
    fn tools(&self) -> Option<&Toolbox> {
        None
    }

    /// What it calls a tool, and how that is used in it.
    fn tool_words(&self, tool: Tool) -> [&'static str; 2] {
        usual_tool_words(tool)
    }

    /// Shows what the tools can be loaded with.
    fn palette(&mut self, _ui: &mut Ui, _document: &Document, _skin: &Skin) {}

    /// Shows what only the tool in hand needs, over the foot of the palette, so that no entry of that moves.
    fn palette_drawer(&mut self, _ui: &mut Ui, _document: &Document, _skin: &Skin) {}

    /// Whether a tool is between its press and its release.
    fn is_dragging(&self) -> bool {
        false
    }

    /// Ends any drag, and keeps the edit that is under way.
    fn finish_drag(&mut self, document: &mut Document) {
        document.commit();
    }

    /// Ends the drag, and takes back what it did.
    fn abort_drag(&mut self, _document: &mut Document) {}

    /// Brings the whole document into sight. A view that cannot pan or zoom needs neither this nor the next two.
    fn show_all(&mut self) {}

    fn go_to_room(&mut self, _room: Cell, _document: &mut Document) {}

    fn go_to_problem(&mut self, _problem: &Problem, _document: &mut Document) {}

    /// The settings for an image of what it shows.
    fn picture(&self) -> Picture {
        Picture::default()
    }

    /// Where the middle of a room's tile is on the screen.
    fn screen_position(&self, _place: Place, _document: &Document) -> Option<Pos2> {
        None
    }

    /// Where a point of a mission's canvas is on the screen.
    fn screen_position_in_mission(&self, _position: Position) -> Option<Pos2> {
        None
    }

    /// Whether work of its own is under way whose answer will change what it shows.
    fn is_busy(&self) -> bool {
        false
    }
}

/// For the arms of [`View::run`] that [`View::offers`] rules out.
fn not_offered(action: ViewAction) {
    log::error!("{action:?} was run in a view that does not offer it");
}

/// Asks the system for the clipboard's text, which then comes to [`View::paste`].
fn request_paste(context: &Context) {
    context.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
}

/// The label of the command that takes up `tool`, and what that says of it.
fn usual_tool_words(tool: Tool) -> [&'static str; 2] {
    let command = Command::ALL.iter().find(|command| command.tool() == Some(tool)).expect("each tool has a command");
    [command.label(), command.about()]
}

/// How `tool` is used, for the status bar.
fn tool_help(tool: Tool) -> String {
    usual_tool_words(tool).join(": ")
}

/// How a press of `button` takes hold, if it is one that the tools use.
fn grip(button: PointerButton, held: Modifiers) -> Option<Grip> {
    let erases = button == PointerButton::Secondary;
    (erases || button == PointerButton::Primary).then_some(Grip { adds: held.shift, erases, picks: held.alt })
}

/// Whether no menu and no dialog has taken the pointer.
fn is_pointer_free(ui: &Ui) -> bool {
    !ui.any_popup_open() && ui.memory(|memory| memory.top_modal_layer().is_none())
}

/// Whether a pointer `at` is on `canvas` with nothing over it.
fn is_on_canvas(ui: &Ui, canvas: egui::Rect, at: Pos2) -> bool {
    /// The edge belongs to the handles that resize the panels.
    const EDGE: f32 = 3.0;
    is_pointer_free(ui) && canvas.shrink(EDGE).contains(at) && ui.layer_id_at(at) == Some(ui.layer_id())
}
