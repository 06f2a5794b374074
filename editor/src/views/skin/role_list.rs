//! All that a skin can give art to, each with the picture that it has.

use std::collections::BTreeSet;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, Ui, Vec2, vec2};
use levelsmith_art::Scene;
use levelsmith_base::capitalized;
use levelsmith_edit::skin::SkinRole;
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{SpriteRole, TileRole};

use super::{SkinView, skin_of};
use crate::inspector::props::adder;
use crate::look::Colors;
use crate::look::widgets::{backdrop, named_area, paint_fitted, section};
use crate::request::Request;
use crate::views::ViewContext;

const TILES: &str = "Floors and walls";
const ROW_HEIGHT: f32 = 26.0;
const PICTURE_SIDE: f32 = 22.0;
const COLUMN_GAP: f32 = 2.0;

/// A heading of the list.
struct Group {
    heading: &'static str,
    /// What a name of the designer's own is called there, and the role that such a name gives.
    own_names: Option<(&'static str, RoleOfName)>,
}

type RoleOfName = fn(String) -> Result<SkinRole, String>;

/// What most skins need comes first.
const GROUPS: [Group; 7] = [
    Group { heading: TILES, own_names: Some(("tile", role_of_mark)) },
    Group { heading: "Doors", own_names: None },
    Group { heading: "Figures and things", own_names: None },
    Group { heading: "Species", own_names: Some(("species", |name| Ok(SkinRole::Sprite(SpriteRole::Species(name))))) },
    Group { heading: "Keys and items", own_names: Some(("item", |name| Ok(SkinRole::Sprite(SpriteRole::Item(name))))) },
    Group { heading: "Gates", own_names: None },
    Group { heading: "Markers", own_names: Some(("marker", |name| Ok(SkinRole::Sprite(SpriteRole::Marker(name))))) },
];

fn role_of_mark(text: String) -> Result<SkinRole, String> {
    let mark = text.parse().map_err(|_| "A tile is one character, such as T.".to_owned())?;
    Ok(SkinRole::Tiles(TileRole::Mark(mark)))
}

fn heading_of(role: &SkinRole) -> &'static str {
    match role {
        SkinRole::Tiles(_) => TILES,
        SkinRole::Sprite(role) => role.heading(),
    }
}

impl SkinView {
    /// The built-in roles, and then those that the skin has, that open levels use, or that were typed here.
    fn roles(&self, skin: &SkinFile, in_levels: &BTreeSet<SkinRole>) -> Vec<SkinRole> {
        let mut roles: Vec<SkinRole> = TileRole::built_in().into_iter().map(SkinRole::Tiles).collect();
        roles.extend(SpriteRole::built_in().into_iter().map(SkinRole::Sprite));
        let mut own = in_levels.clone();
        own.extend(skin.tile_rules().into_iter().map(|(_, role, _)| SkinRole::Tiles(role)));
        own.extend(skin.sprites.keys().cloned().map(SkinRole::Sprite));
        own.extend(self.typed_roles.iter().cloned());
        own.retain(|role| !roles.contains(role));
        roles.extend(own);
        roles
    }

    pub(super) fn role_list(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let file = skin_of(context.document);
        let roles = self.roles(file, &context.skins.roles_in_levels);
        let width = ((ui.available_width() - COLUMN_GAP) / 2.0).floor();
        ui.spacing_mut().item_spacing.y = 3.0;
        for Group { heading, own_names } in GROUPS {
            section(ui, heading);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(COLUMN_GAP, 0.0);
                for role in roles.iter().filter(|role| heading_of(role) == heading) {
                    let has_art = role.sheet(file, self.section).is_some();
                    let picture = || match role {
                        SkinRole::Tiles(role) => context.skins.own.tile_role_icon(*role, self.section),
                        SkinRole::Sprite(role) => context.skins.own.sprite_role_icon(role),
                    };
                    if entry(ui, width, &capitalized(&role.label()), [self.role == *role, has_art], picture) {
                        self.choose(role.clone(), file);
                    }
                }
            });
            if let Some((noun, role_of)) = own_names
                && let Some(name) = adder(ui, &format!("Your own {noun}"), &format!("Add your own {noun}"))
                && !name.is_empty()
            {
                match role_of(name) {
                    Ok(role) => {
                        self.typed_roles.push(role.clone());
                        self.choose(role, file);
                    }
                    Err(why) => context.requests.push(Request::Warn(why)),
                }
            }
        }
        ui.add_space(8.0);
    }
}

/// One that still has the built-in art is faint. Says whether it was clicked.
fn entry(
    ui: &mut Ui,
    width: f32,
    label: &str,
    [is_chosen, has_art]: [bool; 2],
    picture: impl FnOnce() -> Scene,
) -> bool {
    let response = named_area(ui, vec2(width, ROW_HEIGHT), label, is_chosen);
    if !ui.is_rect_visible(response.rect) {
        return response.clicked();
    }
    let colors = Colors::of(ui);
    backdrop(ui, &response, is_chosen, Color32::TRANSPARENT);
    let left = response.rect.left_center();
    let square = Rect::from_center_size(left + vec2(2.0 + PICTURE_SIDE / 2.0, 0.0), Vec2::splat(PICTURE_SIDE));
    paint_fitted(ui, &picture(), square);
    if has_art {
        ui.painter().circle(square.right_top() + vec2(-1.0, 2.0), 3.0, colors.accent, (1.0, colors.panel));
    }
    let ink = if has_art || is_chosen { colors.text } else { colors.faint };
    let mut job = LayoutJob::simple_singleline(label.to_owned(), FontId::proportional(12.5), ink);
    let indent = PICTURE_SIDE + 7.0;
    job.wrap = TextWrapping::truncate_at_width(width - indent);
    let text = ui.painter().layout_job(job);
    ui.painter().galley(left + vec2(indent, -text.size().y / 2.0), text, ink);
    let about = if has_art { "has this skin's art" } else { "has the built-in art" };
    response.on_hover_text(format!("{label} {about}")).clicked()
}
