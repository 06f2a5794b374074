//! What a screen is given on each frame.

use egui::{Role, Sense, Ui, WidgetInfo};
use levelsmith_art::{Rect, Rgba, Scene};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::input::{Action, Pads, Scheme, Stroke, touch_scale};
use crate::settings::Settings;
use crate::skins::{InPack, Skins};
use crate::sound::Sound;
use levelsmith_shell::{Camera, Store, StoreError, Toast, paint_scene, paint_shapes_with_skin};

/// Menus and messages have at least this much room, in pixels of the art.
pub(crate) const LEAST_CANVAS: egui::Vec2 = egui::vec2(400.0, 232.0);
/// What is slim needs only this much.
pub(crate) const SLIM_CANVAS_WIDTH: f32 = 292.0;
/// With this many pixels to a point, nobody sees that some of the art's are one wider than others.
const HIGH_DENSITY: f32 = 2.0;
/// On a phone a pixel of a menu is at most this many points, which leaves room for rows that a finger can hit.
const TOUCH_ZOOM: f32 = 1.34;
/// In points.
const FINGER_HEIGHT: f32 = 40.0;

/// One view of the player: a menu, a game, a replay. They lie on a stack, and only the top one is shown.
pub(crate) trait Screen {
    fn show(&mut self, frame: &mut Frame<'_>);

    /// Whether Esc is this screen's even in a playtest, which it would otherwise end.
    fn needs_escape(&self) -> bool {
        false
    }

    /// A sentence on what would be lost with it, that [`Screen::close`] cannot keep.
    fn loss(&self) -> Option<&'static str> {
        None
    }

    /// Whether it is the question that closing the window brings up.
    fn asks_about_quitting(&self) -> bool {
        false
    }

    /// The window is closing: keep whatever would be lost.
    fn close(&mut self, _store: &Store) -> Result<(), StoreError> {
        Ok(())
    }

    /// The page may be about to close: keep what can be continued, and end nothing.
    fn autosave(&mut self, _store: &Store) -> Result<(), StoreError> {
        Ok(())
    }

    /// Its level's file has changed: remove what was kept of this draft unasked, unless it suits the new one too.
    fn discard(&mut self, store: &Store, _is_same_game: bool) -> Result<(), StoreError> {
        self.close(store)
    }
}

/// A change to the stack of screens.
pub(crate) enum Move {
    Push(Box<dyn Screen>),
    Back,
    /// Opens a file over the top screen, and again whenever the file changes.
    Open(std::path::PathBuf),
    /// The same for a file that has been read, whatever that ends.
    Show(Box<crate::opening::Opened>),
    /// Closes every screen, and so the window.
    Quit,
}

/// What outlives the screens.
pub(crate) struct Services {
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    /// The art that games are drawn in.
    pub(crate) skins: Skins,
    pub(crate) sound: Sound,
    pub(crate) pads: Pads,
    /// Whether a pad was used more lately than the keyboard, so that prompts should name its buttons.
    pub(crate) prefers_pad: bool,
    /// Whether this is a view inside the editor: Esc leaves it, and no progress or score is to be kept.
    pub(crate) is_playtest: bool,
    /// Whether fingers work it, more lately than anything else. They need controls on the screen, and larger buttons.
    pub(crate) is_touched: bool,
    /// A page cannot close itself.
    pub(crate) can_quit: bool,
    pub(crate) toast: Toast,
    /// What is on the screen, in plain words. A page has no other way to tell a screen reader.
    pub(crate) status: String,
}

impl Services {
    /// Shows `message` for a few seconds, over whatever screen there is.
    pub(crate) fn say(&mut self, message: impl Into<String>) {
        self.toast.tell(message);
    }

    /// Tells that a save which was asked for has been made.
    pub(crate) fn say_saved(&mut self) {
        self.say(if self.store.is_lasting() { "Saved." } else { "Saved, but only until you close this." });
    }

    /// Has games drawn in the skin of a level that names `own`, and tells of what is wrong with it.
    pub(crate) fn choose_skin(&mut self, own: Option<&str>, in_pack: Option<InPack<'_>>) {
        if let Some(warning) = self.skins.choose(own, in_pack) {
            log::warn!("{warning}");
            self.toast.warn(warning);
        }
    }

    /// The value of `result`, or nothing once its error has been shown.
    pub(crate) fn report<T>(&mut self, result: Result<T, impl Into<anyhow::Error>>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.toast.warn(format!("{:#}", error.into()));
                None
            }
        }
    }

    /// What the store has as `name`. If that cannot be read, it says why.
    pub(crate) fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.report(self.store.load(name)).flatten()
    }

    /// Puts `data` in the store as `name`. If it cannot, it says why and answers false.
    pub(crate) fn keep<T: Serialize + DeserializeOwned>(&mut self, name: &str, data: &T) -> bool {
        self.report(self.store.keep(name, data)).is_some()
    }
}

pub(crate) struct Frame<'a> {
    pub(crate) ui: &'a mut Ui,
    /// The part of the window that is the player's.
    pub(crate) area: egui::Rect,
    pub(crate) services: &'a mut Services,
    /// What was pressed and released since the last frame. Whoever answers them takes them.
    pub(crate) strokes: Vec<Stroke>,
    /// Whether the window has just lost the focus, a pad has been unplugged, or another screen has been in front.
    pub(crate) is_interrupted: bool,
    /// The width that the canvas must have. What needs less is larger on a phone that is held upright.
    pub(crate) least_width: f32,
    /// In seconds.
    pub(crate) time: f64,
    pub(crate) moves: Vec<Move>,
}

impl Frame<'_> {
    /// Whether a control of `action` went down in this frame.
    pub(crate) fn is_pressed(&self, scheme: Scheme, action: Action) -> bool {
        let controls = self.services.settings.bindings.controls(scheme, action);
        self.strokes.iter().any(|stroke| stroke.is_down && controls.contains(&stroke.control))
    }

    /// Opens `screen` over this one.
    pub(crate) fn push(&mut self, screen: impl Screen + 'static) {
        self.push_boxed(Box::new(screen));
    }

    pub(crate) fn push_boxed(&mut self, screen: Box<dyn Screen>) {
        self.moves.push(Move::Push(screen));
    }

    /// Closes this screen.
    pub(crate) fn back(&mut self) {
        self.moves.push(Move::Back);
    }

    /// Opens `screen` in place of this one.
    pub(crate) fn replace(&mut self, screen: Box<dyn Screen>) {
        self.moves.extend([Move::Back, Move::Push(screen)]);
    }

    /// Paints a game's scene as large as fits in `area`, and tells where.
    pub(crate) fn paint_in(&self, area: egui::Rect, scene: &Scene) -> Camera {
        let camera = if self.services.settings.whole_pixels && !self.has_fine_touch_screen() {
            Camera::fit_crisply(scene.bounds, area, self.ui.pixels_per_point())
        } else {
            Camera::fit(scene.bounds, area)
        };
        paint_scene(&self.ui.painter_at(self.area), scene, camera);
        camera
    }

    /// An empty scene that covers the area, for menus and messages. [`Frame::paint_over`] paints it.
    pub(crate) fn canvas(&self) -> Scene {
        let size = (self.area.size() / self.canvas_camera().zoom).ceil();
        Scene::with_skin(Rect::new(0.0, 0.0, size.x, size.y), Rgba::CLEAR, self.services.skins.current())
    }

    pub(crate) fn canvas_camera(&self) -> Camera {
        let density = self.ui.pixels_per_point();
        let most = (self.area.size() / egui::vec2(self.least_width, LEAST_CANVAS.y)).min_elem() * density;
        let zoom = if self.has_fine_touch_screen() {
            most.min(TOUCH_ZOOM * touch_scale(self.area).max(1.0) * density)
        } else if most >= 1.0 {
            most.floor()
        } else {
            most
        };
        let zoom = zoom.max(0.25);
        Camera { origin: (self.area.min * density).round() / density, zoom: zoom / density }
    }

    /// A phone has pixels too small to see, and no room to spare for whole ones.
    pub(crate) fn has_fine_touch_screen(&self) -> bool {
        self.services.is_touched && self.ui.pixels_per_point() >= HIGH_DENSITY
    }

    /// How high a button should be, in pixels of the canvas, if it must suit a finger.
    pub(crate) fn finger_height(&self) -> Option<f32> {
        if self.services.is_touched { Some((FINGER_HEIGHT / self.canvas_camera().zoom).floor()) } else { None }
    }

    /// Says what this frame shows, in place of whatever was said of a screen beneath.
    pub(crate) fn announce(&mut self, status: impl Into<String>) {
        self.services.status = status.into();
    }

    pub(crate) fn paint_over(&self, canvas: &Scene) {
        paint_shapes_with_skin(&self.ui.painter_at(self.area), &canvas.shapes, self.canvas_camera(), &canvas.skin);
    }

    /// Makes a part of the canvas a button, for the mouse and for screen readers.
    pub(crate) fn button(&self, rect: Rect, label: &str) -> egui::Response {
        self.widget(rect, Sense::CLICK, WidgetInfo::labeled(Role::Button, true, label))
    }

    /// Whether the mouse has just clicked that part, or moved in it. One that rests there leaves the keys in charge.
    pub(crate) fn is_pointed_at(&self, response: &egui::Response) -> bool {
        let has_moved = self.ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        response.clicked() || (has_moved && response.contains_pointer())
    }

    /// Tells screen readers of text that is painted on the canvas.
    pub(crate) fn label(&self, rect: Rect, text: &str) {
        self.widget(rect, Sense::hover(), WidgetInfo::labeled(Role::Label, true, text));
    }

    pub(crate) fn widget(&self, rect: Rect, sense: Sense, info: WidgetInfo) -> egui::Response {
        let id = self.ui.scope_id().with((rect.min.x as i32, rect.min.y as i32, info.label.as_deref()));
        let response = self.ui.interact(self.canvas_camera().rect_to_screen(rect), id, sense);
        response.widget_info(|| info.clone());
        response
    }
}
