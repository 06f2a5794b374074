//! The view of a skin: its roles on the left, a sheet to pick their tiles from, and rooms that show the result.

mod masks;
mod picking;
mod preview;
mod role_fields;
mod role_list;
mod sheet_bar;

use egui::{CentralPanel, Context, Frame, Margin, Panel, ScrollArea, Ui};
use levelsmith_base::rules::counted;
use levelsmith_base::{Color, Direction, Problem};
use levelsmith_edit::action::{CanvasAction, SelectionAction, ViewAction};
use levelsmith_edit::skin::{RulePlace, SkinRole};
use levelsmith_edit::{Document, Refused};
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{Layout, Pattern, SkinFault, SkinPlace, TileRole};

use super::{Status, View, ViewContext, not_offered};
use crate::inspector;
use crate::look::widgets::{hint, strip};
use crate::look::{Colors, fields};
use preview::Preview;

const ZOOM_STEP: f32 = 1.5;
const ZOOMS: std::ops::RangeInclusive<f32> = 0.25..=8.0;
const ROLE_LIST_WIDTH: f32 = 264.0;
/// Of the middle's height, at first.
const PREVIEW_SHARE: f32 = 0.36;
/// The height of the preview's rooms, as a share of their width.
const PREVIEW_ASPECT: f32 = 0.3;
/// About half of it is for the buttons.
const LEAST_PREVIEW_HEIGHT: f32 = 110.0;

/// What a click on the sheet gives a floor, a wall or a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Variants,
    Layout(Layout),
    /// The tile for one mask after another.
    ByMask,
    /// Nothing: a tileset's terrain is chosen by its name.
    Terrain,
}

impl Method {
    fn of(pattern: &Pattern) -> Self {
        match pattern {
            Pattern::Variants(_) => Self::Variants,
            Pattern::Terrain(_) => Self::Terrain,
            Pattern::Layout { layout, .. } => Self::Layout(*layout),
            Pattern::Listed { .. } | Pattern::Masks(_) => Self::ByMask,
        }
    }
}

pub(super) struct SkinView {
    /// The role that is being given its art.
    role: SkinRole,
    /// The section whose own tiles are edited.
    section: Option<Color>,
    /// The way that the frames being picked face.
    facing: Option<Direction>,
    /// A method that was chosen, with the pattern that the role had then. It lasts until that changes by other means.
    method: Option<(Method, Option<Pattern>)>,
    /// The mask that the next click is for, if it is not the first.
    mask: Option<u8>,
    shows_all_masks: bool,
    /// The sheet that is shown, if it is not the first.
    sheet: Option<String>,
    /// The names of the skin's sheets in the last frame.
    sheets_seen: Vec<String>,
    /// The tile under the pointer.
    hovered: Option<u32>,
    /// 1 fits the sheet in.
    zoom: f32,
    /// Names that were typed here, and have no art yet.
    typed_roles: Vec<SkinRole>,
    preview: Preview,
}

fn skin_of(document: &Document) -> &SkinFile {
    document.skin_file().expect("a skin's view shows a skin")
}

impl SkinView {
    pub(super) fn new(document: &Document) -> Self {
        let skin = skin_of(document);
        let mut view = Self {
            role: SkinRole::Tiles(TileRole::FLOOR),
            section: None,
            facing: None,
            method: None,
            mask: None,
            shows_all_masks: false,
            sheet: None,
            sheets_seen: skin.sheets.keys().cloned().collect(),
            hovered: None,
            zoom: 1.0,
            typed_roles: Vec::new(),
            preview: Preview::default(),
        };
        view.choose(view.role.clone(), skin);
        view
    }

    /// Turns to `role`, and to the sheet that has its art.
    fn choose(&mut self, role: SkinRole, skin: &SkinFile) {
        if let Some(sheet) = role.sheet(skin, self.section) {
            self.sheet = Some(sheet.to_owned());
        }
        self.role = role;
        self.facing = None;
        self.method = None;
        self.mask = None;
    }

    /// Where the chosen role's rule is, if it is one for tiles.
    fn rule_place(&self) -> Option<RulePlace> {
        match self.role {
            SkinRole::Tiles(role) => Some(RulePlace { section: self.section, role }),
            SkinRole::Sprite(_) => None,
        }
    }

    fn pattern<'a>(&self, skin: &'a SkinFile) -> Option<&'a Pattern> {
        Some(&self.rule_place()?.rule(skin)?.pattern)
    }

    fn method(&self, skin: &SkinFile) -> Method {
        match (&self.method, self.pattern(skin)) {
            (Some((method, then)), now) if then.as_ref() == now => *method,
            (_, Some(pattern)) => Method::of(pattern),
            (_, None) => Method::Variants,
        }
    }

    /// The name of the sheet that is shown, unless the skin has none.
    fn shown_sheet<'a>(&self, skin: &'a SkinFile) -> Option<&'a str> {
        let chosen = self.sheet.as_ref().and_then(|name| skin.sheets.get_key_value(name));
        chosen.or(skin.sheets.first_key_value()).map(|(name, _)| name.as_str())
    }

    /// A sheet that has just been added is the one to pick from.
    fn turn_to_new_sheet(&mut self, skin: &SkinFile) {
        if let Some(new) = skin.sheets.keys().find(|name| !self.sheets_seen.contains(name)) {
            self.sheet = Some(new.clone());
        }
        self.sheets_seen = skin.sheets.keys().cloned().collect();
    }

    /// After an undo or a redo of tiles picked one by one, the next click is for the first mask that has none.
    fn follow_history(&mut self, skin: &SkinFile) {
        let now = self.pattern(skin);
        if let Some((Method::ByMask, then)) = &self.method
            && then.as_ref() != now
            && now.is_none_or(|pattern| Method::of(pattern) == Method::ByMask)
            && let SkinRole::Tiles(role) = self.role
        {
            self.mask = self.slots(role, skin).first_empty(now);
            self.method = Some((Method::ByMask, now.cloned()));
        }
    }

    fn edit_name(&self) -> String {
        format!("Change {}", self.role.label())
    }

    fn clear_role(&mut self, document: &mut Document) {
        document.edit_skin(&format!("Clear {}", self.role.label()), |skin| self.role.clear(skin, self.section));
        self.mask = None;
    }
}

impl View for SkinView {
    fn offers(&self, action: ViewAction, document: &Document) -> bool {
        use {CanvasAction::*, SelectionAction::*};
        match action {
            ViewAction::Selection(Delete) => self.role.sheet(skin_of(document), self.section).is_some(),
            ViewAction::Canvas(ZoomIn | ZoomOut | ZoomToFit) => true,
            ViewAction::Selection(Cut | Copy | Paste | Duplicate | SelectAll | SelectNone)
            | ViewAction::Selection(Flip(_) | Move(_) | TogglePins)
            | ViewAction::Canvas(
                ShowMap | ShowGraph | ShowMission | ZoomToSelection | ToggleGrid | ToggleWalkthrough,
            )
            | ViewAction::TakeTool(_)
            | ViewAction::ToggleMirror(_) => false,
        }
    }

    fn run(&mut self, action: ViewAction, document: &mut Document, _: &Context) -> Result<(), Refused> {
        match action {
            ViewAction::Selection(SelectionAction::Delete) => self.clear_role(document),
            ViewAction::Canvas(CanvasAction::ZoomIn) => self.zoom = (self.zoom * ZOOM_STEP).min(*ZOOMS.end()),
            ViewAction::Canvas(CanvasAction::ZoomOut) => self.zoom = (self.zoom / ZOOM_STEP).max(*ZOOMS.start()),
            ViewAction::Canvas(CanvasAction::ZoomToFit) => self.zoom = 1.0,
            ViewAction::Selection(_)
            | ViewAction::Canvas(_)
            | ViewAction::TakeTool(_)
            | ViewAction::ToggleMirror(_) => {
                not_offered(action);
            }
        }
        Ok(())
    }

    fn paste(&mut self, _: &str, _: &mut Document) -> Result<(), String> {
        Err("There is no place for that here.".to_owned())
    }

    fn middle(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        self.turn_to_new_sheet(skin_of(context.document));
        self.follow_history(skin_of(context.document));
        let side = Frame::new().fill(Colors::of(ui).panel).inner_margin(Margin::symmetric(10, 2));
        Panel::left("roles").exact_size(ROLE_LIST_WIDTH).resizable(false).frame(side).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.role_list(ui, context));
        });
        let height = ui.available_height();
        let preview = Panel::bottom("preview").resizable(true).default_size(height * PREVIEW_SHARE);
        // Its rooms grow no further once they fill the width, and the sheet needs the rest.
        let useful_height = ui.available_width() * PREVIEW_ASPECT + LEAST_PREVIEW_HEIGHT / 2.0;
        let heights = LEAST_PREVIEW_HEIGHT..=useful_height.min(height / 2.0).max(LEAST_PREVIEW_HEIGHT);
        preview.size_range(heights).frame(strip(ui)).show(ui, |ui| {
            self.preview.show(ui, &self.role, self.section, context);
        });
        Panel::top("sheets").frame(strip(ui)).show(ui, |ui| self.sheet_bar(ui, context));
        Panel::top("method").frame(strip(ui)).show(ui, |ui| self.method_bar(ui, context));
        CentralPanel::default().frame(Frame::new().inner_margin(8)).show(ui, |ui| self.sheet(ui, context));
    }

    fn inspector(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        // A text field that is being typed in must not carry its text over to another role.
        ui.push_id(format!("{:?}", self.role), |ui| self.role_fields(ui, context));
        ui.separator();
        inspector::show_document(ui, context, |ui, document| {
            if let Some(shading) = fields::switch(ui, "Shading", Some(skin_of(document).shading)) {
                document.change_skin("Change shading", |skin| skin.shading = shading);
            }
            hint(ui, "With shading, walls cast shadows and sections colour their floors.");
        });
    }

    fn status(&self, document: &Document) -> Status {
        let skin = skin_of(document);
        let mut facts = vec![format!("Skin of {}", counted(skin.tile_rules().len() + skin.sprites.len(), "role"))];
        if let Some(tile) = self.hovered {
            facts.push(format!("Tile {tile}"));
        }
        let help = "Choose a role on the left, then its tile on the sheet. What you leave out keeps the built-in art.";
        Status { help: help.to_owned(), facts }
    }

    fn go_to_problem(&mut self, problem: &Problem, document: &mut Document) {
        let Some(fault) = problem.cause::<SkinFault>() else { return };
        match fault.place.clone() {
            SkinPlace::Sheet(name) => self.sheet = Some(name),
            SkinPlace::Tiles(section, role) => {
                self.section = section;
                self.choose(SkinRole::Tiles(role), skin_of(document));
            }
            SkinPlace::Sprite(role) => self.choose(SkinRole::Sprite(role), skin_of(document)),
        }
    }
}
