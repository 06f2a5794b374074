//! Shows a replay, with pause, speed and seek.

use std::rc::Rc;

use egui::{Key, Sense, WidgetInfo};
use levelsmith_art::{Align, PixelText, Point, Rect, Scene, palette};
use levelsmith_base::{Game, Input, Outcome, TICKS_PER_SECOND, play_time};
use levelsmith_level::{AnyGame, Pack, Playback, Replay};

use super::{effect, paint_game, playable, prompts};
use crate::clock::Clock;
use crate::frame::{Frame, Screen};
use crate::input::{Action, Control, PadButton};
use crate::menu::look::{self, PLAIN};
use crate::skins::InPack;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// At a higher speed the effects would be a din.
const FASTEST_WITH_EFFECTS: f64 = 2.0;
const SKIP: i64 = 5 * TICKS_PER_SECOND as i64;
/// A far seek is spread over frames, so that the window goes on answering.
const SEEK_SECONDS_A_FRAME: f64 = 0.04;
const ENDING_TICKS: u32 = 3 * TICKS_PER_SECOND;
const BUTTON_HEIGHT: f32 = 11.0;
/// The part of the bar that has the track.
const TRACK_ROOM: f32 = 11.0;
/// For fingers, buttons are this many times as wide, and the words have a line of their own.
const TOUCH_WIDENING: f32 = 2.0;
const WORDS_ROOM: f32 = 14.0;
const BOTTOM_MARGIN: f32 = 2.0;

#[derive(Clone, Copy)]
enum Order {
    PlayOrPause,
    Slower,
    Faster,
    /// Goes this many ticks on.
    Skip(i64),
    /// The same, and pauses.
    Step(i64),
    Seek(u64),
    Leave,
}

pub(crate) struct Viewer {
    playback: Playback<AnyGame>,
    title: String,
    skin: Option<String>,
    /// The pack that may carry its skin, and its level's place in that.
    pack: Option<(Rc<Pack>, usize)>,
    clock: Clock,
    speed: usize,
    is_paused: bool,
    seeking: Option<u64>,
    /// A copy of the game that goes on past its end, for the ending's animation, and the ticks that it has gone on.
    ending: Option<(AnyGame, u32)>,
}

impl Viewer {
    pub(crate) fn new(replay: &Replay) -> anyhow::Result<Self> {
        let playback = replay.playback()?;
        let title = replay.meta.name.clone().unwrap_or_else(|| replay.level.title());
        Ok(Self {
            playback,
            title,
            skin: replay.level.meta().skin.clone(),
            pack: None,
            clock: Clock::default(),
            speed: NORMAL_SPEED,
            is_paused: false,
            seeking: None,
            ending: None,
        })
    }

    /// The same, in the skin that the level at `index` has in `pack`.
    pub(crate) fn in_pack(self, pack: Rc<Pack>, index: usize) -> Self {
        Self { pack: Some((pack, index)), ..self }
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.playback.is_finished()
    }

    fn obey(&mut self, order: Order, frame: &mut Frame<'_>) {
        let tick = self.seeking.unwrap_or(self.playback.tick());
        match order {
            Order::PlayOrPause if self.playback.is_finished() => {
                self.seeking = Some(0);
                self.is_paused = false;
            }
            Order::PlayOrPause => self.is_paused = !self.is_paused,
            Order::Slower => self.speed = self.speed.saturating_sub(1),
            Order::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Order::Skip(ticks) => self.seeking = Some(tick.saturating_add_signed(ticks)),
            Order::Step(ticks) => {
                self.seeking = Some(tick.saturating_add_signed(ticks));
                self.is_paused = true;
            }
            Order::Seek(tick) => self.seeking = Some(tick),
            Order::Leave => frame.back(),
        }
        frame.ui.request_repaint();
    }

    fn advance(&mut self, frame: &mut Frame<'_>) {
        let began = levelsmith_shell::Instant::now();
        while let Some(goal) = self.seeking
            && began.elapsed().as_secs_f64() < SEEK_SECONDS_A_FRAME
        {
            self.playback.seek(goal.min(self.playback.tick() + SKIP as u64));
            if self.playback.tick() == goal || self.playback.is_finished() {
                self.seeking = None;
            }
        }
        let ticks = self.clock.ticks(frame.time, SPEEDS[self.speed]);
        if self.is_playing() && self.seeking.is_none() {
            for _ in 0..ticks {
                for effect in self.playback.step().iter().filter_map(effect) {
                    if SPEEDS[self.speed] <= FASTEST_WITH_EFFECTS {
                        frame.services.sound.play(effect);
                    }
                }
            }
        }
        if !self.playback.game().is_over() {
            self.ending = None;
        } else {
            let (game, age) = self.ending.get_or_insert_with(|| (self.playback.game().clone(), 0));
            for _ in 0..ticks.min(ENDING_TICKS - *age) {
                game.step(Input::default());
                *age += 1;
            }
        }
        let is_ending = self.ending.as_ref().is_some_and(|&(_, age)| age < ENDING_TICKS);
        if self.is_playing() || self.seeking.is_some() || is_ending {
            frame.ui.request_repaint();
        } else {
            self.clock = Clock::default();
        }
        frame.services.sound.set_music(if self.is_playing() { playable(self.playback.game()).song() } else { None });
    }

    fn status(&self) -> String {
        let ending = match self.playback.game().outcome() {
            _ if !self.playback.is_finished() => "",
            Outcome::Won => "Won  ",
            Outcome::Lost => "Lost  ",
            Outcome::Unfinished => "Unfinished  ",
        };
        format!("{ending}{} / {}", play_time(self.playback.tick()), play_time(self.playback.length()))
    }

    /// The same for a screen reader, which would never fall silent if it changed with each tick.
    fn spoken_status(&self) -> String {
        let tick = self.playback.tick();
        if self.playback.is_finished() {
            format!("The replay ends: {} after {tick} ticks.", self.playback.game().outcome())
        } else if self.is_paused {
            format!("The replay is paused at tick {tick}.")
        } else {
            "Watching the replay.".to_owned()
        }
    }

    fn show_track(&self, frame: &Frame<'_>, canvas: &mut Scene, track: Rect, reach: f32) -> Option<Order> {
        let length = self.playback.length().max(1) as f32;
        let played = (track.width() * self.playback.tick() as f32 / length).round();
        canvas.rect(track, palette::SLATE);
        canvas.rect(Rect::new(track.min.x, track.min.y, played, track.height()), palette::DARK_YELLOW);
        canvas
            .rect(Rect::new(track.min.x + played - 1.0, track.min.y - 2.0, 3.0, track.height() + 4.0), palette::YELLOW);
        let info = WidgetInfo::slider(true, self.playback.tick() as f64, "Position");
        let pointer = frame.widget(track.grown(reach), Sense::CLICK | Sense::DRAG, info).interact_pointer_pos()?;
        let share = (frame.canvas_camera().to_scene(pointer).x - track.min.x) / track.width();
        Some(Order::Seek((share.clamp(0.0, 1.0) * length).round() as u64))
    }

    fn show_bar(&self, frame: &Frame<'_>) -> Option<Order> {
        let mut canvas = frame.canvas();
        let sizes = BarSizes::of(frame);
        let bar = Rect::new(0.0, canvas.bounds.max.y - sizes.height(), canvas.bounds.width(), sizes.height());
        canvas.rect(bar, palette::NIGHT);
        let reach = (sizes.track / 2.0).floor() - 1.0;
        let track = Rect::new(6.0, bar.min.y + sizes.words + reach, bar.width() - 12.0, 2.0);
        let mut order = self.show_track(frame, &mut canvas, track, reach);
        let speed = format!("{}×", SPEEDS[self.speed]);
        let status = self.status();
        let (play, play_label) = if self.is_playing() { ("||", "Pause") } else { ("▶", "Play") };
        let buttons = [
            ("Close", "Close", "Esc", 34.0, Order::Leave),
            ("<<", "Back 5 seconds", "←", 17.0, Order::Skip(-SKIP)),
            (play, play_label, "Space", 17.0, Order::PlayOrPause),
            (">>", "On 5 seconds", "→", 17.0, Order::Skip(SKIP)),
            ("-", "Slower", "↓", 13.0, Order::Slower),
            ("+", "Faster", "↑", 13.0, Order::Faster),
        ];
        let top = bar.max.y - BOTTOM_MARGIN - sizes.button;
        let mut at = Point::new(6.0, top + ((sizes.button - PixelText::CAP_HEIGHT) / 2.0).floor());
        let mut caption = self.title.clone();
        for (face, label, key, width, meaning) in buttons {
            if matches!(meaning, Order::Faster) {
                canvas.pixel_text(&speed, at.shifted(14.0, 0.0), PLAIN.centered());
                frame.label(Rect::new(at.x, at.y, 28.0, 8.0), &speed);
                at.x += 31.0;
            }
            let width = width * sizes.widening;
            let rect = Rect::new(at.x, top, width, sizes.button);
            let response = frame.button(rect, label);
            canvas.rect(rect, if response.hovered() { palette::STONE } else { palette::SLATE });
            canvas.pixel_text(face, at.shifted((width / 2.0).floor(), 0.0), PLAIN.centered());
            if response.hovered() && !frame.services.is_touched {
                caption = format!("{label} ({key})");
            }
            if response.clicked() {
                order = Some(meaning);
            }
            at.x += width + if matches!(meaning, Order::Leave | Order::Skip(SKIP)) { 9.0 } else { 2.0 };
        }
        if sizes.words > 0.0 {
            at = Point::new(-2.0, bar.min.y + 6.0);
        }
        let right = bar.max.x - 6.0;
        let room = right - PLAIN.width(&status) - at.x - 16.0;
        canvas.pixel_text(&look::shortened(&caption, room), at.shifted(8.0, 0.0), PixelText::new(palette::GREY));
        canvas.pixel_text(&status, Point::new(right, at.y), PLAIN.aligned(Align::Right));
        frame.label(Rect::new(right - 60.0, at.y, 60.0, 8.0), &status);
        frame.paint_over(&canvas);
        order
    }
}

/// The heights of the bar's parts, from its top.
struct BarSizes {
    words: f32,
    track: f32,
    button: f32,
    widening: f32,
}

impl BarSizes {
    fn of(frame: &Frame<'_>) -> Self {
        let Some(button) = frame.finger_height() else {
            return Self { words: 0.0, track: TRACK_ROOM, button: BUTTON_HEIGHT, widening: 1.0 };
        };
        // Sideways, the words fit beside the buttons, and height is scarce.
        let words = if frame.area.height() > frame.area.width() { WORDS_ROOM } else { 0.0 };
        Self { words, track: (button * 0.6).floor(), button, widening: TOUCH_WIDENING }
    }

    fn height(&self) -> f32 {
        self.words + self.track + self.button + BOTTOM_MARGIN
    }
}

fn order_of(control: Control) -> Option<Order> {
    use Control::Pad;
    Some(match control {
        Control::Key(Key::Space | Key::Enter) | Pad(PadButton::South | PadButton::Start) => Order::PlayOrPause,
        Control::Key(Key::ArrowDown | Key::Minus) | Pad(PadButton::Down | PadButton::StickDown) => Order::Slower,
        Control::Key(Key::ArrowUp | Key::Equals) | Pad(PadButton::Up | PadButton::StickUp) => Order::Faster,
        Control::Key(Key::ArrowLeft) | Pad(PadButton::Left | PadButton::StickLeft) => Order::Skip(-SKIP),
        Control::Key(Key::ArrowRight) | Pad(PadButton::Right | PadButton::StickRight) => Order::Skip(SKIP),
        Control::Key(Key::Comma) | Pad(PadButton::LeftBumper) => Order::Step(-1),
        Control::Key(Key::Period) | Pad(PadButton::RightBumper) => Order::Step(1),
        Control::Key(Key::Home) => Order::Seek(0),
        Control::Key(Key::End) => Order::Seek(Replay::MOST_TICKS),
        Control::Key(Key::Escape) | Pad(PadButton::East) => Order::Leave,
        _ => return None,
    })
}

impl Screen for Viewer {
    fn show(&mut self, frame: &mut Frame<'_>) {
        let in_pack = self.pack.as_ref().map(|(pack, index)| InPack { pack, index: *index, path: None });
        frame.services.choose_skin(self.skin.as_deref(), in_pack);
        for stroke in std::mem::take(&mut frame.strokes) {
            if stroke.is_down
                && let Some(order) = order_of(stroke.control)
            {
                self.obey(order, frame);
            }
        }
        self.advance(frame);
        let bar_height = BarSizes::of(frame).height() * frame.canvas_camera().zoom;
        let above_bar = frame.area.with_max_y(frame.area.max.y - bar_height);
        let game = playable(self.ending.as_ref().map_or(self.playback.game(), |(game, _)| game));
        let names = |button| prompts::control_name(frame.services, game.scheme(), Action::Press(button));
        paint_game(game, game.scene(&names, frame.services.skins.current()), above_bar, frame);
        frame.announce(self.spoken_status());
        if let Some(order) = self.show_bar(frame) {
            self.obey(order, frame);
        }
    }
}
