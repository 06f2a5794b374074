//! An open document, and all that the interface keeps for it.

use std::sync::Arc;

use egui::Ui;
use levelsmith_base::{Cell, Problem};
use levelsmith_edit::{Command, Content, Document, Place, Selection, Target, Toolbox, map};
use levelsmith_level::{Generator, Level};

use crate::canvas::{Canvas, View};
use crate::checks::Checks;
use crate::generator::Recipe;
use crate::look::widgets::hint;
use crate::look::{Thumbnail, fields};
use crate::panels::proof::Proved;
use crate::pill::BottleEditor;

pub(crate) struct Tab {
    /// Never used again while the editor runs, so that late answers and backups find their own document.
    pub(crate) id: u64,
    pub(crate) document: Document,
    pub(crate) tools: Toolbox,
    pub(crate) canvas: Canvas,
    pub(crate) bottle: BottleEditor,
    pub(crate) checks: Checks,
    pub(crate) proof: Option<Proved>,
    /// The name that the palette's marker has.
    pub(crate) marker: String,
    /// The generator of its stage, which knows the templates, once a room has been inspected.
    pub(crate) templates: Option<Result<Arc<Generator>, String>>,
    /// What the generator's panel showed when the tab was last in front.
    pub(crate) recipe: Option<Recipe>,
    /// For a pack, the pictures of its levels, and the revision that they are of.
    pub(crate) thumbnails: (u64, Vec<Thumbnail>),
    /// The pack that its level was taken from, its place, and the level as it was there.
    pub(crate) from_pack: Option<(u64, usize, Level)>,
}

impl Tab {
    pub(crate) fn new(id: u64, document: Document) -> Self {
        Self {
            id,
            tools: Toolbox::new(document.content()),
            canvas: Canvas::new(document.content()),
            document,
            bottle: BottleEditor::default(),
            checks: Checks::default(),
            proof: None,
            marker: "torch".to_owned(),
            templates: None,
            recipe: None,
            thumbnails: Default::default(),
            from_pack: None,
        }
    }

    pub(crate) fn is_bottle(&self) -> bool {
        matches!(self.document.content(), Content::Level(Level::Pill(_)))
    }

    /// Whether `command` is of use with `tab` in front.
    pub(crate) fn offers(tab: Option<&Self>, command: Command) -> bool {
        command.is_available(tab.map(|tab| &tab.document))
            || tab.is_some_and(|it| it.is_bottle() && it.bottle.offers(command))
    }

    pub(crate) fn is_painting(&self) -> bool {
        self.tools.is_busy() && self.tools.tool.paints_tiles()
    }

    /// Selects `selection`, and brings it into view.
    pub(crate) fn go_to(&mut self, selection: Selection) {
        self.canvas.zoom_to(&self.document, &selection);
        self.document.select(selection);
    }

    pub(crate) fn go_to_problem(&mut self, number: usize) {
        let Some(problem) = self.checks.problems().get(number) else { return };
        let selection = self.culprits(problem);
        if problem.tile.is_some() {
            self.canvas.view = View::Map;
        }
        self.checks.focused = Some(number);
        self.go_to(selection);
    }

    /// The smallest things that `problem` is about.
    fn culprits(&self, problem: &Problem) -> Selection {
        let Some((map, room)) = self.document.map().zip(problem.room) else { return Selection::default() };
        let on_tile = problem.tile.and_then(|tile| map::objects_at(map, Place::new(room, tile)).next());
        let door = problem.other_room.map(|other| Target::door(room, other)).filter(|door| door.exists(map));
        let rooms = || std::iter::once(room).chain(problem.other_room).chain(problem.rooms.iter().copied());
        on_tile.or(door).map_or_else(|| rooms().map(Target::Room).collect(), Selection::from)
    }

    /// The field that swaps the template of a stage's room.
    pub(crate) fn choose_template(&mut self, ui: &mut Ui, cell: Cell) {
        let Some(stage) = self.document.level().and_then(Level::as_stage) else { return };
        let generator = match &self.templates {
            Some(Ok(generator)) => Arc::clone(generator),
            Some(Err(why)) => return hint(ui, why),
            None => return,
        };
        let Some(generator) = generator.as_stage() else { return };
        let shown = map::room_at(&stage.map, cell).and_then(|room| room.template.as_deref()).unwrap_or("None");
        let fitting =
            || generator.templates_for(stage, cell).into_iter().map(|it| (Arc::clone(&it), it.to_string())).collect();
        if let Some(name) =
            fields::row(ui, "Template", |ui| fields::bare_choice(ui, "Template", Some(shown.into()), fitting))
        {
            // Only templates that fit are offered, so none is refused.
            self.document.edit("Swap template", |content| {
                generator.swap_template(content.level_mut()?.as_stage_mut()?, cell, &name).ok()
            });
        }
        hint(ui, "The same one again gives its next mirror image.");
    }
}
