//! Declaring and renaming the designer's own species, items and tiles.

use egui::{Button, Id, Key, Ui, vec2};
use levelsmith_base::{Defs, Item, ItemDef, Species, SpeciesDef, Terrain, TileDef};
use levelsmith_edit::Content;
use levelsmith_edit::map::{Renaming, check_own_mark, check_own_name};

use super::props::adder;
use crate::look::widgets::{complaint, from_right, hint, section, small_icon};
use crate::look::{Icon, fields};

/// As often as a built-in name is placed.
const USUAL_WEIGHT: u32 = 1;

/// What the user has done to the names.
pub(crate) enum DefsChange {
    Declare(Defs),
    Rename(Renaming),
}

/// The list of names, while it is shown.
struct NameList<'a> {
    old: &'a Defs,
    renaming: Option<Renaming>,
    /// Why a new name was refused.
    refusal: Option<String>,
}

/// Gives what the user has changed. A stage has tiles only, and fewer kinds of them.
pub(crate) fn edit_defs(ui: &mut Ui, old: &Defs, is_stage: bool) -> Option<DefsChange> {
    let mut list = NameList { old, renaming: None, refusal: None };
    let mut defs = old.clone();
    ui.collapsing("Your own names", |ui| {
        let id = ui.make_persistent_id("complaint");
        hint(ui, "Each acts as the one that it is like. The number is how often the generator places it.");
        if !old.is_empty() {
            hint(ui, "Click a name to change it, wherever it is used.");
        }
        if !is_stage {
            list.species_and_items(ui, &mut defs);
        }
        list.tiles(ui, &mut defs, is_stage);
        if list.refusal.is_some() || defs != *old {
            ui.data_mut(|data| data.insert_temp(id, list.refusal.take()));
        }
        if let Some(why) = ui.data(|data| data.get_temp::<Option<String>>(id)).flatten() {
            complaint(ui, &why);
        }
    });
    match list.renaming {
        Some(renaming) => Some(DefsChange::Rename(renaming)),
        None if defs != *old => Some(DefsChange::Declare(defs)),
        None => None,
    }
}

impl NameList<'_> {
    fn species_and_items(&mut self, ui: &mut Ui, defs: &mut Defs) {
        let old = self.old;
        section(ui, "Species");
        defs.species.retain(|name, def| {
            self.entry(
                ui,
                name,
                |new| Renaming::of_name(old, name, new),
                |ui| {
                    let species = Species::ALL.iter().copied();
                    likeness(ui, name, (&mut def.like, &mut def.weight), species, |it| it.to_string());
                },
            )
        });
        let species = adder(ui, "New species", "Add species");
        section(ui, "Items");
        defs.items.retain(|name, def| {
            self.entry(
                ui,
                name,
                |new| Renaming::of_name(old, name, new),
                |ui| {
                    let items = std::iter::once(None).chain(Item::ALL.iter().copied().map(Some));
                    let name_of = |item: Option<Item>| item.map_or("nothing", Item::name).to_owned();
                    likeness(ui, name, (&mut def.like, &mut def.weight), items, name_of);
                },
            )
        });
        let item = adder(ui, "New item", "Add item");
        let Some(added) = species.as_ref().or(item.as_ref()) else { return };
        if let Err(why) = check_own_name(defs, added) {
            self.refusal = Some(why);
        } else if let Some(name) = species {
            defs.species.insert(name.into(), SpeciesDef::new(Species::Slime, None));
        } else if let Some(name) = item {
            defs.items.insert(name.into(), ItemDef::new(None, None));
        }
    }

    fn tiles(&mut self, ui: &mut Ui, defs: &mut Defs, is_stage: bool) {
        let old = self.old;
        section(ui, "Tiles");
        defs.tiles.retain(|&mark, def| {
            let written = mark.to_string();
            let is_kept = self.entry(
                ui,
                &written,
                |new| Renaming::of_mark(old, mark, new),
                |ui| {
                    let terrains = Terrain::ALL.iter().copied().filter(|&it| !is_stage || Content::suits_stage(it));
                    likeness(ui, &written, (&mut def.like, &mut def.weight), terrains, |it| it.to_string());
                },
            );
            if let Some(name) = fields::text(ui, &format!("Name of {mark}"), def.name.as_deref(), "Such as tree") {
                def.name = name.map(Into::into);
            }
            is_kept
        });
        match adder(ui, "New tile", "Add tile").map(|text| check_own_mark(defs, &text)) {
            Some(Ok(mark)) => {
                defs.tiles.insert(mark, TileDef::new(Terrain::Solid, None));
            }
            Some(Err(why)) => self.refusal = Some(why),
            None => {}
        }
    }

    /// One declaration: its name, its `own_fields`, and a button that withdraws it. Says whether it is kept.
    fn entry(
        &mut self,
        ui: &mut Ui,
        name: &str,
        check: impl FnOnce(&str) -> Result<Renaming, String>,
        own_fields: impl FnOnce(&mut Ui),
    ) -> bool {
        let draft_id = ui.make_persistent_id(("new name", name));
        let mut is_begun = false;
        let row = |ui: &mut Ui| {
            let label = format!("Rename {name}");
            let button = ui.add_sized(vec2(fields::label_width(ui), 24.0), Button::new(name).truncate());
            is_begun = button.accessible_name(&label).on_hover_text(&label).clicked();
            if is_begun {
                ui.data_mut(|data| data.insert_temp(draft_id, name.to_owned()));
            }
            from_right(ui, |ui| {
                let is_removed = small_icon(ui, Icon::CLOSE, &format!("Remove {name}"));
                own_fields(ui);
                !is_removed
            })
        };
        let is_kept = ui.push_id(name, |ui| ui.horizontal(row).inner).inner;
        if let Some(renaming) = new_name(ui, draft_id, name, check) {
            self.renaming = Some(renaming);
        }
        // Not before the field is shown, as it would take the click for one beside it, and give the focus up.
        if is_begun {
            fields::focus_text(ui, draft_id.with("field"));
        }
        is_kept
    }
}

/// What a declaration is like, and its weight, laid out from the right.
fn likeness<T: Copy>(
    ui: &mut Ui,
    name: &str,
    (like, weight): (&mut T, &mut Option<u32>),
    choices: impl Iterator<Item = T>,
    name_of: impl Fn(T) -> String,
) {
    ui.spacing_mut().interact_size.x = 26.0;
    let shown = weight.unwrap_or(USUAL_WEIGHT).into();
    if let Some(new) = fields::bare_number(ui, &format!("Weight of {name}"), Some(shown), 0..=999) {
        *weight = Some(new as u32);
    }
    let named = || choices.map(|choice| (choice, name_of(choice))).collect();
    if let Some(new) = fields::bare_choice(ui, &format!("{name} is like"), Some(name_of(*like)), named) {
        *like = new;
    }
}

/// The field for a new name, while there is a draft of one.
///
/// It waits for Enter or its button, as a name that is half typed may well be another's.
fn new_name(
    ui: &mut Ui,
    draft_id: Id,
    old: &str,
    check: impl FnOnce(&str) -> Result<Renaming, String>,
) -> Option<Renaming> {
    let mut draft: String = ui.data(|data| data.get_temp(draft_id))?;
    let mut is_taken = false;
    let mut is_dropped = false;
    ui.horizontal(|ui| {
        from_right(ui, |ui| {
            is_dropped = small_icon(ui, Icon::CLOSE, &format!("Keep the name {old}"));
            is_taken = small_icon(ui, Icon::TICK, "Take the new name");
            let field = fields::text_box(&mut draft, "New name").id(draft_id.with("field"));
            if ui.add(field).accessible_name(format!("New name of {old}")).lost_focus() {
                is_taken |= ui.input(|input| input.key_pressed(Key::Enter));
                is_dropped |= ui.input(|input| input.key_pressed(Key::Escape));
            }
        });
    });
    let checked = check(draft.trim());
    if is_dropped || is_taken && checked.is_ok() {
        ui.data_mut(|data| data.remove::<String>(draft_id));
        return if is_dropped { None } else { checked.ok() };
    }
    if let Err(why) = &checked {
        complaint(ui, why);
        if is_taken {
            fields::focus_text(ui, draft_id.with("field"));
        }
    }
    ui.data_mut(|data| data.insert_temp(draft_id, draft));
    None
}
