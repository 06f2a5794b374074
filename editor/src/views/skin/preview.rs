//! Two rooms that show a skin as it is edited.

use egui::{Sense, Ui};
use levelsmith_art::{MapGeometry, MapView, Mapped, Overlay, Overlays, Survey};
use levelsmith_base::{Cell, Color, DoorKind, Role, Terrain, Thing, Tile, TileDef};
use levelsmith_dungeon::Dungeon;
use levelsmith_edit::skin::SkinRole;
use levelsmith_edit::{Command, Content};
use levelsmith_level::Level;
use levelsmith_level::skin::{Part, SpriteRole, TileRole};
use levelsmith_shell::{Camera, paint_scene};

use crate::flows::skinning::Step;
use crate::look::widgets::{action_button, from_right};
use crate::look::{Icon, art_theme};
use crate::request::Request;
use crate::views::ViewContext;

/// The other rooms are out of sight, and only there for the doors that lead to them.
const SAMPLE: &str = include_str!("../../../assets/skin-sample.json");
const SHOWN: [Cell; 2] = [Cell::new(1, 1), Cell::new(2, 1)];
/// Where the left room shows the chosen thing, if the sample has none like it.
const FREE_TILE: Tile = Tile::new(6, 2);

#[derive(Default)]
pub(super) struct Preview(Option<Sample>);

struct Sample {
    role: SkinRole,
    section: Option<Color>,
    dungeon: Dungeon,
    survey: Survey,
}

impl Preview {
    pub(super) fn show(&mut self, ui: &mut Ui, role: &SkinRole, section: Option<Color>, context: &mut ViewContext) {
        ui.horizontal(|ui| {
            from_right(ui, |ui| buttons(ui, context));
        });
        self.0.take_if(|sample| sample.role != *role || sample.section != section);
        let sample = self.0.get_or_insert_with(|| Sample::new(role, section));
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Rooms in this skin"));
        let bounds = MapGeometry::new(sample.dungeon.map.room_size).bounds_of(SHOWN).expect("two rooms are shown");
        let camera = Camera::fit_crisply(bounds, response.rect, ui.pixels_per_point());
        let mut view = MapView::new(Mapped::Dungeon(&sample.dungeon), &sample.survey);
        view.theme = art_theme(ui);
        view.skin = &context.skins.own;
        view.grid = false;
        view.overlays = Overlays::NONE.with(Overlay::Sections);
        // However small it is, it is drawn for a close look, with every tile's art.
        paint_scene(&painter, &view.scene(bounds, camera.zoom.max(2.0)), camera);
    }
}

/// Laid out from the right.
fn buttons(ui: &mut Ui, context: &mut ViewContext) {
    let play = action_button(ui, Icon::of(Command::Play), "Play a dungeon in it", true);
    if play.on_hover_text("A generated one, in the skin as it now is. Esc comes back.").clicked() {
        context.requests.run(Command::Play);
    }
    let open = action_button(ui, Icon::of(Command::Generate), "Open a dungeon in it", false);
    if open.on_hover_text("A generated one, in a tab that follows this skin as you change it").clicked() {
        context.requests.push(Request::Skinning(Step::OpenDungeon(context.tab)));
    }
}

impl Sample {
    fn new(role: &SkinRole, section: Option<Color>) -> Self {
        let Some(Content::Level(Level::Dungeon(mut dungeon))) = Content::from_text(SAMPLE) else {
            unreachable!("the sample is a dungeon");
        };
        if section.is_some() {
            dungeon.map.room_mut(SHOWN[1]).expect("it is in the sample").section = section;
        }
        match role {
            SkinRole::Tiles(TileRole::Mark(mark)) if Terrain::from_mark(*mark).is_none() => {
                show_mark(&mut dungeon, *mark);
            }
            SkinRole::Tiles(_) => {}
            SkinRole::Sprite(role) => show_sprite(&mut dungeon, role),
        }
        Self { role: role.clone(), section, survey: Survey::new(&dungeon.map), dungeon }
    }
}

/// A declared tile takes the place of the pool, whose shape has most of the masks.
fn show_mark(dungeon: &mut Dungeon, mark: char) {
    dungeon.meta.defs.tiles.insert(mark, TileDef::new(Terrain::Solid, None));
    let floor = &mut dungeon.map.room_mut(SHOWN[0]).expect("it is in the sample").floor;
    for tile in Tile::all_within(floor.size()) {
        if floor.get(tile) == Terrain::Water {
            floor.set_mark(tile, mark, Terrain::Solid);
        }
    }
}

fn show_sprite(dungeon: &mut Dungeon, role: &SpriteRole) {
    let map = &mut dungeon.map;
    if *role == SpriteRole::Part(Part::Chalice) {
        map.room_mut(SHOWN[1]).expect("it is in the sample").role = Some(Role::Chalice);
    }
    if let Some(&color) = Color::ALL.iter().find(|&&color| *role == SpriteRole::Part(Part::door_of(color))) {
        levelsmith_edit::map::set_door(map, SHOWN, Some(DoorKind::Locked(color.into())));
    }
    if let Some(kind) = role.thing()
        && !map.rooms.iter().flat_map(|room| &room.things).any(|thing| thing.kind == kind)
    {
        map.room_mut(SHOWN[0]).expect("it is in the sample").things.push(Thing::new(FREE_TILE, kind));
    }
}
