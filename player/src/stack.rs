//! The stack of screens and what they share, for the player's own window and for a view inside the editor.

use std::path::{Path, PathBuf};

use egui::{Event, Key, TouchPhase, Ui};
use levelsmith_art::{Point, Rect, palette};
use levelsmith_level::AnyFile;
use levelsmith_shell::{FileWatcher, Store, Toast};

use crate::dungeon::SavedDungeon;
use crate::frame::{Frame, LEAST_CANVAS, Move, Screen, Services};
use crate::input::{Control, Device, KeysAndMouse, Pads, has_mouse_moved};
use crate::menu::look::{self, PLAIN};
use crate::opening::Opened;
use crate::screens::{Leaving, Notice};
use crate::settings::Settings;
use crate::skins::Skins;
use crate::sound::Sound;
use crate::{Mixer, color32};

const STORE_FORMAT: &str = "levelsmith-player";
const STORE_VERSION: u32 = 1;
const WIDEST_MESSAGE: f32 = 360.0;
/// In points. A mouse that moves less in a frame was only nudged.
const LEAST_POINTER_MOVE: f32 = 2.0;

pub(crate) struct ScreenStack {
    pub(crate) services: Services,
    pub(crate) screens: Vec<Box<dyn Screen>>,
    /// The settings as the store has them.
    kept: Settings,
    /// Whether the top screen has just been uncovered, and so has missed strokes.
    is_uncovered: bool,
    had_focus: bool,
    keys_and_mouse: KeysAndMouse,
    open_file: Option<OpenedFile>,
    /// It is started with the first file.
    watcher: Option<FileWatcher>,
}

/// The file that is being played, and is played again when it changes.
struct OpenedFile {
    path: PathBuf,
    /// What it held, as a file that was only touched is no reason to start again.
    content: AnyFile,
    /// How many screens lie under its own.
    depth: usize,
}

impl ScreenStack {
    /// A stack with no screens, no sound and no pads.
    pub(crate) fn new(store: Store, is_playtest: bool) -> Self {
        let mut services = Services {
            settings: Settings::default(),
            store: store.versioned(STORE_FORMAT, STORE_VERSION),
            skins: Skins::default(),
            sound: Sound::new().0,
            pads: Pads::default(),
            prefers_pad: false,
            is_playtest,
            is_touched: false,
            can_quit: true,
            toast: Toast::default(),
            status: String::new(),
        };
        services.settings = services.load(Settings::NAME).unwrap_or_default();
        Self {
            kept: services.settings.clone(),
            services,
            screens: Vec::new(),
            open_file: None,
            watcher: None,
            is_uncovered: false,
            had_focus: false,
            keys_and_mouse: KeysAndMouse::default(),
        }
    }

    pub(crate) fn connect_devices(&mut self, context: &egui::Context) {
        self.services.sound = Sound::on_speakers();
        self.services.pads.watch(context);
    }

    pub(crate) fn take_sound(&mut self) -> Mixer {
        let mixer;
        (self.services.sound, mixer) = Sound::new();
        mixer
    }

    /// Shows `opened` in place of any other file.
    pub(crate) fn open(&mut self, opened: Opened) {
        if !self.close_down_to(self.depth_for(&opened)) {
            return;
        }
        if let Some(path) = opened.path.clone() {
            self.open_file = Some(OpenedFile { path, content: opened.file.clone(), depth: self.screens.len() });
        }
        self.screens.push(opened.into_screen(&mut self.services));
    }

    /// How many screens stay open under that of `opened`.
    fn depth_for(&self, opened: &Opened) -> usize {
        /// The title screen.
        const FIRST_SCREEN: usize = 1;
        match &self.open_file {
            Some(file) => file.depth,
            // The same campaign may be open from the menu, and would later save its older progress over the newer.
            None if opened.is_pack() => FIRST_SCREEN,
            None => self.screens.len(),
        }
    }

    /// What closing all but `depth` screens would lose.
    fn loss_above(&self, depth: usize) -> Option<&'static str> {
        self.screens.iter().skip(depth).find_map(|screen| screen.loss())
    }

    /// Asks before the window closes on a game that cannot be saved. Closing it again is a yes, and answers false.
    pub(crate) fn ask_before_quitting(&mut self) -> bool {
        let is_asking = self.screens.last().is_some_and(|screen| screen.asks_about_quitting());
        match self.loss_above(0) {
            Some(loss) if !is_asking => {
                self.screens.push(Box::new(Leaving::for_good(loss)));
                true
            }
            Some(_) | None => false,
        }
    }

    /// Opens the file at `path` for a person, who is asked first if that would end a game.
    pub(crate) fn offer_path(&mut self, path: &Path) {
        let Some(opened) = self.read(path) else { return };
        match self.loss_above(self.depth_for(&opened)) {
            Some(loss) => self.screens.push(Box::new(Leaving::for_file(opened, loss))),
            None => self.open(opened),
        }
    }

    pub(crate) fn open_path(&mut self, path: &Path) {
        if let Some(opened) = self.read(path) {
            self.open(opened);
        }
    }

    /// The file at `path`, or nothing once a screen says why.
    fn read(&mut self, path: &Path) -> Option<Opened> {
        match Opened::read(path) {
            Ok(opened) => Some(opened),
            Err(error) => {
                self.screens.push(Box::new(Notice::new("Cannot open it", error.to_string())));
                None
            }
        }
    }

    /// Closes all but `depth` screens, each of which keeps what would be lost. If one cannot, all stay open.
    pub(crate) fn close_down_to(&mut self, depth: usize) -> bool {
        let mut is_kept = true;
        for screen in self.screens.iter_mut().skip(depth) {
            if let Err(error) = screen.close(&self.services.store) {
                // The window may be gone before the message is seen.
                log::error!("{error}");
                self.services.toast.warn(error.to_string());
                is_kept = false;
            }
        }
        if is_kept {
            self.screens.truncate(depth);
            self.open_file.take_if(|file| depth <= file.depth);
        }
        is_kept
    }

    fn reload(&mut self, ui: &Ui) {
        let mut paths: Vec<&Path> = self.services.skins.paths().iter().map(PathBuf::as_path).collect();
        paths.extend(self.open_file.as_ref().map(|file| file.path.as_path()));
        if paths.is_empty() && self.watcher.is_none() {
            return;
        }
        let watcher = self.watcher.get_or_insert_with(|| FileWatcher::new(ui.ctx()));
        watcher.watch_only(paths);
        let touched: Vec<PathBuf> = std::iter::from_fn(|| watcher.take_touched()).collect();
        // A game goes on while its art is repainted.
        if self.services.skins.paths().iter().any(|path| touched.contains(path))
            && let Some(warning) = self.services.skins.reload()
        {
            self.services.toast.warn(warning);
        }
        let Some(file) = &self.open_file else { return };
        // A file that has gone may be about to come back.
        if !touched.contains(&file.path) || !file.path.exists() {
            return;
        }
        match Opened::read(&file.path) {
            Ok(opened) if opened.file == file.content => {}
            Ok(opened) => {
                self.services.say("The file changed, and has been reloaded.");
                // A save of each draft of a level would only be clutter.
                if !opened.is_pack() {
                    let is_same_game = is_same_game(&opened.file, &file.content);
                    for mut screen in self.screens.drain(file.depth..) {
                        self.services.report(screen.discard(&self.services.store, is_same_game));
                    }
                }
                self.open(opened);
            }
            Err(error) => {
                self.services.toast.warn(format!("The file changed, but play goes on with the old one. {error}"));
            }
        }
    }

    /// Shows the top screen in all the room that `ui` has.
    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let area = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(area);
        ui.painter().rect_filled(area, 0.0, color32(palette::INK));
        self.reload(ui);
        let Some(screen) = self.screens.last_mut() else { return };
        let mut frame = begin_frame(ui, area, &mut self.keys_and_mouse, &mut self.services);
        let escape = frame.strokes.iter().any(|stroke| stroke.is_down && stroke.control == Control::Key(Key::Escape));
        if escape && frame.services.is_playtest && !screen.needs_escape() {
            return self.screens.clear();
        }
        // A window is told that it has no focus as it opens, too, which is no reason to pause.
        let is_blurred = frame.ui.input(|input| input.events.contains(&Event::WindowFocused(false)));
        frame.is_interrupted |= self.is_uncovered || (is_blurred && self.had_focus);
        self.had_focus = frame.ui.input(|input| input.focused);
        let last_status = std::mem::take(&mut frame.services.status);
        screen.show(&mut frame);
        // A screen that only hands on to another says nothing, and its message has been told or soon will be.
        let is_silent = frame.services.status.is_empty();
        self.is_uncovered = matches!(frame.moves.last(), Some(Move::Back));
        show_message(&mut frame);
        if is_silent {
            frame.announce(last_status);
        }
        notice_first_touch(&mut frame);
        for step in frame.moves {
            match step {
                Move::Push(screen) => self.screens.push(screen),
                Move::Back => {
                    self.screens.pop();
                }
                Move::Open(path) => self.open_path(&path),
                Move::Show(opened) => self.open(*opened),
                Move::Quit => {
                    self.close_down_to(0);
                }
            }
            ui.request_repaint();
        }
        self.open_file.take_if(|file| self.screens.len() <= file.depth);
        if self.kept != self.services.settings {
            self.kept = self.services.settings.clone();
            self.services.keep(Settings::NAME, &self.kept);
        }
    }
}

/// Whether two files differ only in what describes their levels, so that a save of one is a save of the other.
fn is_same_game(first: &AnyFile, second: &AnyFile) -> bool {
    let second = second.levels().iter().map(SavedDungeon::name_for);
    first.levels().iter().map(SavedDungeon::name_for).eq(second)
}

fn begin_frame<'a>(
    ui: &'a mut Ui,
    area: egui::Rect,
    keys_and_mouse: &mut KeysAndMouse,
    services: &'a mut Services,
) -> Frame<'a> {
    services.sound.set_volumes(services.settings.music, services.settings.effects);
    let news = services.pads.poll();
    let mut strokes = ui.input(|input| keys_and_mouse.strokes_of(&input.events, area));
    if ui.input(has_mouse_moved) {
        services.is_touched = false;
    }
    // A finger clicks as the mouse does, and must not swing the sword with that.
    if services.is_touched {
        strokes.retain(|stroke| stroke.control.device() != Device::Mouse);
    }
    let has_focus = ui.input(|input| input.focused);
    let has_pointed = ui.input(|input| input.pointer.delta().length() > LEAST_POINTER_MOVE);
    let time = ui.input(|input| input.time);
    // Pads are heard whichever window is in front.
    strokes.extend(news.strokes.into_iter().filter(|stroke| has_focus || !stroke.is_down));
    match strokes.iter().rfind(|stroke| stroke.is_down) {
        Some(stroke) => services.prefers_pad = stroke.control.device() == Device::Pad,
        None => services.prefers_pad &= !has_pointed,
    }
    Frame {
        ui,
        area,
        services,
        strokes,
        is_interrupted: news.lost_one,
        least_width: LEAST_CANVAS.x,
        time,
        moves: Vec::new(),
    }
}

/// Menus grow for fingers only once the first has been lifted, or its row would move from under it.
fn notice_first_touch(frame: &mut Frame<'_>) {
    let is_lifted = |event: &Event| matches!(event, Event::Touch { phase: TouchPhase::End, .. });
    if !frame.services.is_touched && frame.ui.input(|input| input.events.iter().any(is_lifted)) {
        frame.services.is_touched = true;
        frame.services.prefers_pad = false;
        frame.ui.request_repaint();
    }
}

fn show_message(frame: &mut Frame<'_>) {
    let Some(message) = frame.services.toast.current(frame.ui.ctx()) else { return };
    let mut canvas = frame.canvas();
    let lines = look::wrapped(&message.text, look::widest_text(&canvas).min(WIDEST_MESSAGE));
    let width = PLAIN.width(&lines) + 16.0;
    let height = lines.lines().count() as f32 * 10.0 + 11.0;
    let plate = Rect::new((canvas.bounds.center().x - width / 2.0).floor(), 3.0, width, height);
    look::panel(&mut canvas, plate);
    canvas.pixel_text(&lines, plate.min + Point::new(8.0, 7.0), PLAIN);
    frame.paint_over(&canvas);
    frame.label(plate, &message.text);
    frame.announce(format!("{} {}", frame.services.status, message.text));
}
