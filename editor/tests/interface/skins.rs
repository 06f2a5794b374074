//! Making a skin, choosing one, and decorating with it.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Event, Modifiers, PointerButton, vec2};
use levelsmith_art::{Rect, Rgba, Scene, Skin};
use levelsmith_base::{Color, Direction, Tile};
use levelsmith_edit::Content;
use levelsmith_level::skin::{Layout, Part, Pattern, SheetSource, SpriteRole, TileRole};
use levelsmith_level::{Pack, SkinFile};

use crate::user::{CELLAR, User};

const COLUMNS: u32 = 7;
const ROWS: u32 = 5;
const FLOOR_SKIN: &str = r#"{"format": "levelsmith", "version": 2, "kind": "skin",
  "sheets": {"main": {"image": "sheet.png", "tile": [16, 16]}}, "tiles": {".": {"sheet": "main", "tiles": [3]}}}"#;
const TILESET: &str = r##"<tileset name="pond" tilewidth="16" tileheight="16" tilecount="35" columns="7">
  <image source="sheet.png" width="112" height="80"/>
  <wangsets><wangset name="Pond" type="edge"><wangcolor name="Mud" color="#804000"/>
    <wangtile tileid="4" wangid="1,0,1,0,1,0,1,0"/><wangtile tileid="5" wangid="1,0,0,0,0,0,0,0"/>
  </wangset></wangsets></tileset>"##;

/// Writes a sheet of flat tiles of 16 pixels. Each has its number for red, `green`, and a blue that no other art has.
pub(crate) fn draw_sheet(path: &Path, spacing: u32, green: u8) {
    let pitch = (16 + spacing) as f32;
    let [width, height] = [COLUMNS, ROWS].map(|count| count as f32 * pitch - spacing as f32);
    let mut scene = Scene::new(Rect::new(0.0, 0.0, width, height), Rgba::CLEAR);
    for tile in 0..COLUMNS * ROWS {
        let rect = Rect::new((tile % COLUMNS) as f32 * pitch, (tile / COLUMNS) as f32 * pitch, 16.0, 16.0);
        scene.rect(rect, Rgba { r: tile as u8, g: green, b: 251, a: 255 });
    }
    fs::write(path, scene.to_png(1.0).unwrap()).unwrap();
}

impl User {
    /// The cellar, with `art/sheet.png` and `art/skin.json` beside it.
    pub(crate) fn with_art() -> Self {
        let user = Self::with_text(CELLAR);
        fs::create_dir(user.path("art")).unwrap();
        draw_sheet(&user.path("art/sheet.png"), 0, 0);
        fs::write(user.path("art/skin.json"), FLOOR_SKIN).unwrap();
        user
    }

    pub(crate) fn open(&mut self, name: &str) -> &mut Self {
        let path = self.path(name);
        self.press("Ctrl+O").choose_file(&path)
    }

    fn save_as(&mut self, name: &str) -> &mut Self {
        let path = self.path(name);
        self.press("Ctrl+Shift+S").choose_file(&path)
    }

    fn wear(&mut self, name: &str) -> &mut Self {
        let path = self.path(name);
        self.click("Skin").click("From a file…").choose_file(&path)
    }

    /// With one tile of the sheet, a click.
    fn pick_with(&mut self, modifiers: Modifiers, tiles: &[u32]) -> &mut Self {
        let name = format!("Tiles of {}", self.skin().sheets()[0].name());
        let sheet = self.find(&name).rect();
        let pitch = sheet.width() / COLUMNS as f32;
        let middle =
            |tile: &u32| sheet.min + vec2((tile % COLUMNS) as f32 + 0.5, (tile / COLUMNS) as f32 + 0.5) * pitch;
        let path: Vec<_> = tiles.iter().map(middle).collect();
        self.send([Event::ModifiersChanged(modifiers)]);
        self.drag_on_screen(PointerButton::Primary, modifiers, &path).send([Event::ModifiersChanged(Modifiers::NONE)])
    }

    fn pick(&mut self, tiles: &[u32]) -> &mut Self {
        self.pick_with(Modifiers::NONE, tiles)
    }

    fn skin_file(&self) -> &SkinFile {
        self.document().skin_file().unwrap()
    }

    fn pattern(&self, role: TileRole) -> &Pattern {
        &self.skin_file().tiles[&role].pattern
    }

    fn skin(&self) -> &Skin {
        self.harness.state().skin().unwrap()
    }

    fn skin_name(&self) -> Option<&str> {
        self.document().meta().skin.as_deref()
    }

    fn pack(&self) -> &Pack {
        let Content::Pack(pack) = self.document().content() else { panic!("it is no pack") };
        pack
    }

    /// Whether the last frame painted from a sheet that is not the built-in one.
    fn paints_own_sheet(&self) -> bool {
        let textures = self.harness.output().shapes.iter().map(|clipped| clipped.shape.texture_id());
        let ours =
            |id: &egui::TextureId| self.harness.ctx.tex_manager().read().meta(*id).is_some_and(|it| it.name == "sheet");
        textures.filter(ours).collect::<std::collections::BTreeSet<_>>().len() > 1
    }
}

#[test]
fn a_sheet_becomes_a_skin_and_a_dungeon_is_played_in_it() {
    let mut user = User::with_art();
    draw_sheet(&user.path("art/spaced.png"), 1, 0);
    user.open("art/spaced.png").pick(&[8]).click("Wall").click("9 + 4").pick(&[0, 8]).click("Hero").pick(&[30, 31]);
    assert!(matches!(user.skin_file().sheets["spaced"], SheetSource::Image { grid, .. } if grid.spacing == 1));
    assert_eq!(*user.pattern(TileRole::FLOOR), Pattern::tile(8));
    assert_eq!(
        *user.pattern(TileRole::Wall),
        Pattern::Layout { layout: Layout::NinePlusFour, at: [1, 1], invert: false }
    );
    assert_eq!(user.skin_file().sprites[&SpriteRole::Part(Part::Hero)].frames, [30, 31]);
    assert!(user.document().history().eq(["Change floor", "Change wall", "Change wall", "Change hero"]));

    user.click("Play a dungeon in it").expect("Back to the editor");
    assert!(user.paints_own_sheet());
    user.click("Back to the editor").click("Open a dungeon in it").click("Save");
    assert!(user.stored("art/spaced-skin.json").contains(r#""image": "spaced.png""#));
    assert!(user.document().level().is_some() && user.paints_own_sheet());
    assert!(user.save_as("dungeon.json").stored("dungeon.json").contains(r#""skin": "art/spaced-skin.json""#));
}

#[test]
fn variants_facings_sections_and_single_masks_are_picked_and_undone() {
    let mut user = User::with_art();
    user.open("art/skin.json").pick_with(Modifiers::SHIFT, &[4]).fill("Weight of tile 3", "9");
    assert!(user.text().contains(r#""tiles": [3, 4], "weights": [9, 1]"#), "{}", user.text());
    user.click("For").click("Red section").pick(&[6]);
    assert_eq!(user.skin_file().sections[&Color::Red][&TileRole::FLOOR].pattern, Pattern::tile(6));
    user.click("For").click("All rooms").click("Wall").click("One by one").pick(&[10]).pick(&[11]);
    assert_eq!(*user.pattern(TileRole::Wall), Pattern::Masks([(247, vec![10]), (199, vec![11])].into()));
    user.expect("Click the tile for: the top right corner");
    user.expect("the nearest tile stands in for");
    user.fill("Your own species", "goblin").pick(&[20]).click("Facing").click("Up").pick(&[21]);
    let goblin = &user.skin_file().sprites[&SpriteRole::Species("goblin".to_owned())];
    assert_eq!((&goblin.frames, &goblin.facings[&Direction::Up]), (&vec![20], &vec![21]));
    assert!(user.press("Delete").skin_file().sprites.is_empty());
    user.press("Ctrl+S");
    assert_eq!(user.stored("art/skin.json"), user.text());
    assert_eq!(user.click("History").click("As it was opened").skin_file().tile_rules().len(), 1);
}

#[test]
fn walls_take_a_drag_for_the_ring_and_one_for_the_ends_and_undo_goes_back_a_tile() {
    let mut user = User::with_art();
    user.open("art/skin.json").click("Wall").click("One by one").pick(&[0]).pick(&[1]);
    user.press("Ctrl+Z").expect("Click the tile for: the top wall");
    user.press("Ctrl+Z").expect("drag over a block of 3 × 3");
    user.pick(&[17, 1]).expect("drag over a block of 2 × 2");
    user.pick(&[4, 12]).expect("Every rule is kept");
    let ring = [(247, 1), (199, 2), (223, 3), (241, 8), (31, 10), (253, 15), (124, 16), (127, 17)];
    let ends = [(28, 4), (112, 5), (7, 11), (193, 12)];
    let masks = ring.into_iter().chain(ends).map(|(mask, tile)| (mask, vec![tile])).collect();
    assert_eq!(*user.pattern(TileRole::Wall), Pattern::Masks(masks));
}

#[test]
fn a_new_name_can_be_typed_at_once() {
    let mut user = User::with_art();
    user.click("Your own names").fill("New species", "orc").press("Escape").click("Rename orc");
    user.send([Event::Text("a".to_owned())]).press("Enter");
    assert!(user.text().contains(r#""orca""#), "{}", user.text());
}

#[test]
fn a_tiled_terrain_takes_one_click() {
    let mut user = User::with_art();
    fs::write(user.path("art/pond.tsx"), TILESET).unwrap();
    let path = user.path("art/pond.tsx");
    user.run("new skin").choose_file(&path).click("Water").click("Terrain Mud");
    assert_eq!(*user.pattern(TileRole::Mark('~')), Pattern::Terrain("Mud".to_owned()));
    user.expect("the nearest tile stands in for 14 masks");
}

#[test]
fn a_level_follows_its_skins_tab_and_its_files() {
    let mut user = User::with_art();
    assert!(!user.paints_own_sheet());
    assert_eq!(user.wear("art/skin.json").skin_name(), Some("art/skin.json"));
    assert!(user.paints_own_sheet());
    user.click("Edit this skin").pick(&[9]).click("level.json");
    assert_eq!(user.skin().file().tiles[&TileRole::FLOOR].pattern, Pattern::tile(9), "though that is not saved");

    let sheet = user.path("art/sheet.png");
    fs::write(&sheet, "damaged").unwrap();
    user.wait_until("the message", |user| user.sees(sheet.to_str().unwrap()));
    assert!(!user.sees("Not valid") && !user.paints_own_sheet());
    draw_sheet(&sheet, 0, 200);
    let repainted = fs::read(&sheet).unwrap();
    user.wait_until("the new sheet", |user| user.skin().sheets().first().is_some_and(|it| it.png() == repainted));
    user.send([]).expect("Every rule is kept");
}

#[test]
fn an_exported_image_is_in_the_skin() {
    let mut user = User::with_art();
    user.wear("art/skin.json");
    let path = user.path("map.png");
    user.press("Ctrl+Shift+E").click("Export…").choose_file(&path);
    let picture = levelsmith_art::Picture::default();
    let level = user.document().level().unwrap();
    let png = levelsmith_art::ImageFormat::Png;
    assert!(fs::read(&path).unwrap() == picture.render_with_skin(level, png, user.skin()).unwrap());
    assert!(fs::read(&path).unwrap() != picture.render(level, png).unwrap());
    let sheet = user.path("art/sheet.png");
    user.press("Ctrl+Shift+E").click("Export…").choose_file(&sheet).click("Replace").expect("a part of the skin");
}

#[test]
fn the_decoration_palette_has_the_skins_sheet() {
    let mut user = User::with_art();
    user.wear("art/skin.json").click("Decoration").pick(&[8, 9]).click("Flip the decoration left to right");
    user.drag(&[[0, 0, -1, -1]]);
    let laid: Vec<_> = user.room(0, 0).decoration.iter().map(|decor| (decor.at, decor.tile, decor.flip_x)).collect();
    assert_eq!(laid, [(Tile::new(-1, -1), 9, true), (Tile::new(0, -1), 8, true)]);
    user.press("V").drag(&[[0, 0, 0, 0]]).run("add to room set").click("New room set");
    assert_eq!((user.room(0, 0).decoration.len(), user.skin().file().tiles.len()), (2, 1));
    user.click("level.json").click("Generator").click("Skin to generate in").click("Default");
    user.click("Room set").click("New room set").expect("--skin");
}

#[test]
fn a_built_in_skins_inlay_is_laid_whole_with_one_click() {
    let mut user = User::with_art();
    user.click("Skin").click("Ice").click("Decoration").click("Round inlay").drag(&[[0, 0, 0, 0]]);
    let inlay = levelsmith_base::Theme::Ice.ornaments().emblem(Tile::new(1, 1));
    assert_eq!(*user.room(0, 0).decoration, inlay[..]);
}

#[test]
fn the_generator_and_its_settings_name_a_skin() {
    let mut user = User::with_art();
    let skin = user.path("art/skin.json");
    user.click("Generator").click("Skin to generate in").click("From a file…").choose_file(&skin);
    assert_eq!(user.skin_name(), None, "the level in front is not changed");
    let settings = user.path("settings.json");
    user.run("save settings").choose_file(&settings);
    assert!(user.stored("settings.json").contains(r#""skin": "art/skin.json""#));
    user.click("Skin to generate in").click("Cave").fill("Seed", "1").expect("--skin cave");
    assert_eq!(user.skin_name(), Some("cave"));
    assert_eq!(user.open("settings.json").skin_name().map(PathBuf::from), Some(skin));
}

#[test]
fn a_level_keeps_its_skin_in_a_pack_which_can_carry_it() {
    let mut user = User::with_art();
    fs::create_dir(user.path("packs")).unwrap();
    user.wear("art/skin.json").run("add to pack").click("Edit level 1").fill("Name", "Inner");
    user.click("New pack").save_as("packs/pack.json");
    assert_eq!(user.pack().levels[0].meta().skin.as_deref(), Some("../art/skin.json"));
    user.click("Inner").press("Ctrl+S").expect("back in its pack");
    user.click("pack.json").click("Carry skins").save_as("pack.json");
    assert!(user.pack().skins.keys().eq(["art/skin.json"]));

    let mut friend = User::with_text(&user.stored("pack.json"));
    friend.expect("Every rule is kept");
    assert!(friend.press("F5").press("Enter").paints_own_sheet());
    let mut friend = User::with_text(&user.stored("pack.json"));
    assert!(friend.click("Edit level 1").paints_own_sheet());
    friend.click("level.json").click("Carry skins").expect("skin.json cannot be opened");
}

#[test]
fn a_built_in_skin_is_copied_to_repaint_but_never_over_a_sheet() {
    let mut user = User::with_art();
    let sheet = fs::read(user.path("art/sheet.png")).unwrap();
    let [clashing, mine] = ["art/sheet.json", "art/mine.json"].map(|name| user.path(name));
    user.click("Skin").click("Ice").click("Copy this skin").choose_file(&clashing).expect("The file was not written");
    assert!(fs::read(user.path("art/sheet.png")).unwrap() == sheet && !clashing.exists());
    user.click("OK").click("Copy this skin").choose_file(&mine);
    assert_eq!(user.skin_file().sheets["main"].path(), "mine.png");
    assert_eq!(user.click("level.json").skin_name(), Some("art/mine.json"));
}

#[test]
fn a_levels_own_names_are_roles_of_its_skin_and_a_renaming_tells_of_lost_art() {
    let mut user = User::with_art();
    user.wear("art/skin.json").click("Your own names").fill("New species", "goblin").press("Escape");
    user.click("Edit this skin").click("Goblin").pick(&[20]).click("level.json");
    user.click("Rename goblin").fill("New name of goblin", "orc").expect("art for goblin, but none yet for orc");
}

fn garden_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/moon-garden").join(name)
}

/// Small pictures have flat colours in place of a sheet's tiles.
fn paints_lawn(user: &User) -> bool {
    let lawn = egui::Color32::from_rgb(0x47, 0x75, 0x63);
    user.harness.output().shapes.iter().any(|clipped| match &clipped.shape {
        egui::Shape::Rect(rect) => rect.fill == lawn,
        egui::Shape::Mesh(mesh) => mesh.vertices.iter().any(|vertex| vertex.color == lawn),
        _ => false,
    })
}

#[test]
fn an_open_mission_is_laid_out_shown_and_played_in_the_rooms_that_are_imported() {
    let mut user = User::with_text(&fs::read_to_string(garden_file("mission.json")).unwrap());
    for name in ["rooms.tmx", "garden.tsx", "garden.png"] {
        fs::copy(garden_file(name), user.path(name)).unwrap();
    }
    assert!(!paints_lawn(&user));
    let map = user.path("rooms.tmx");
    user.run("import").choose_file(&map).click("Import").click("level.json").settle();
    assert!(paints_lawn(&user));
    user.press("F5").expect("Back to the editor");
    assert!(user.paints_own_sheet());
    user.click("Back to the editor").click("Open the dungeon of seed 1");
    assert!(user.map().rooms.iter().any(|room| room.template.as_deref() == Some("moon-pool")));
    assert!(user.skin().sheet_named("garden").is_some());
}

#[test]
fn the_welcome_screen_offers_the_garden_which_needs_no_other_file() {
    let mut user = User::with_text(CELLAR);
    user.run("welcome").click("The Moon Garden").expect("Every rule is kept");
    assert_eq!(user.text(), fs::read_to_string(garden_file("pack.json")).unwrap());
    assert!(paints_lawn(&user));
    let copy = user.path("copy.json");
    user.press("Ctrl+S").choose_file(&copy).expect("Every rule is kept");
    assert_eq!(user.stored("copy.json"), fs::read_to_string(garden_file("pack.json")).unwrap());
}
