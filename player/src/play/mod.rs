//! What playing is made of, whatever the game.

mod activity;
mod autosave;
mod bottle_aids;
mod controls;
mod countdown;
mod pause;
mod prompts;
mod session;
mod single;
mod steering;
mod viewer;

pub(crate) use activity::{Activity, Goal, Step, Target};
use levelsmith_art::{Point, Rect, Scene, Skin};
use levelsmith_base::{Button, Seed};
use levelsmith_level::{AnyEvent, AnyGame, Running};
use levelsmith_shell::Camera;
pub(crate) use session::{Request, Session};
pub(crate) use single::Single;
pub(crate) use viewer::Viewer;

use crate::frame::Frame;
use crate::input::Scheme;
use crate::menu::{Aside, Page};
use crate::sound::{Effect, Song};

/// Gives the name of the key or pad button that a person would press for a button, such as `J`.
pub(crate) type ControlNames<'a> = &'a dyn Fn(Button) -> String;

/// How a game looks, sounds and is steered.
pub(crate) trait Playable {
    fn scheme(&self) -> Scheme;

    fn scene(&self, controls: ControlNames<'_>, skin: &Skin) -> Scene;

    fn song(&self) -> Option<Song>;

    /// Lines for the menu at the end, each a name, a tab and a figure.
    fn figures(&self) -> Vec<String>;

    /// Where the hero is, as a sentence for someone who cannot see it.
    fn whereabouts(&self) -> Option<String> {
        None
    }

    /// The part of its scene that is enough to play by, on a phone that is held upright.
    fn close_up(&self) -> Option<Rect> {
        None
    }

    /// Whether its figures tell the time that it took.
    fn keeps_time(&self) -> bool {
        true
    }

    fn activity(&self) -> Activity {
        Activity::Playing
    }

    /// Whether `pause` opens a screen of the game's own. Otherwise it opens the player's menu.
    fn has_pause_screen(&self) -> bool {
        false
    }

    /// What stands beside the menu while the game is paused.
    fn pause_aside(&self) -> Option<Aside> {
        None
    }

    /// Whether the menu offers to put the hero and the blocks back as they were on coming into the room.
    fn offers_room_reset(&self) -> bool {
        false
    }

    /// In a puzzle a slip of the hand loses little, so one key starts it again.
    fn is_puzzle(&self) -> bool {
        false
    }

    /// A race has a countdown, and shows each player's keys throughout.
    fn is_race(&self) -> bool {
        false
    }

    /// The point of the scene from which the cursor's direction is the aim, in a game that is aimed.
    fn aim_origin(&self) -> Option<Point> {
        None
    }

    fn targets(&self) -> Vec<Target> {
        Vec::new()
    }

    /// The next press for the goal of one of its own targets.
    fn step_towards(&self, goal: Goal) -> Step {
        match goal {
            Goal::Press(button) => Step::Last(button),
            Goal::BattleRow { .. } | Goal::Pin(_) | Goal::Equip(_) | Goal::PauseRow(_) => Step::Nothing,
        }
    }
}

pub(crate) fn playable(game: &AnyGame) -> &dyn Playable {
    match &game.running {
        Running::Dungeon(game) => game,
        Running::Pill(game) => game,
        Running::Stage(game) => game,
    }
}

/// Paints the `scene` of `game` as large as fits in `area`, and tells where.
fn paint_game(game: &dyn Playable, mut scene: Scene, area: egui::Rect, frame: &Frame<'_>) -> Camera {
    if frame.services.is_touched
        && frame.area.height() > frame.area.width()
        && let Some(close_up) = game.close_up()
    {
        scene.bounds = close_up;
    }
    frame.paint_in(area, &scene)
}

fn effect(event: &AnyEvent) -> Option<Effect> {
    match *event {
        AnyEvent::Dungeon(event) => crate::dungeon::effect(event),
        AnyEvent::Pill(event) => crate::pill::effect(event),
        AnyEvent::Stage(event) => crate::stage::effect(event),
    }
}

fn is_new_room(event: &AnyEvent) -> bool {
    use levelsmith_dungeon::game::Event;
    matches!(event, AnyEvent::Dungeon(Event::RoomEntered | Event::Stairs))
}

/// The row of a set-up menu in which a seed is typed.
#[derive(Debug, Default)]
pub(crate) struct SeedEntry(String);

impl SeedEntry {
    /// Adds the row, and says whether Enter was pressed in it.
    pub(crate) fn row(&mut self, page: &mut Page<'_>) -> bool {
        let is_entered = page.entry("Seed", &mut self.0, "random");
        page.hint("Type any word or number. The same seed always gives the same game.");
        is_entered
    }

    /// The seed that was typed, or else a new one that is short enough to pass on.
    pub(crate) fn seed(&self) -> Seed {
        if self.0.trim().is_empty() { levelsmith_shell::fresh_seed() } else { Seed::new(&self.0) }
    }
}
