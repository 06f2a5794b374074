//! The campaign's map: the hero travels its road, and the shop is reached from it.

use egui::{Key, Role, Sense, WidgetInfo};
use levelsmith_art::campaign::{Standing, Stop, WorldMap};
use levelsmith_art::{Align, PixelText, Point, Rect, Scene, palette};

use super::{Campaign, belongings, places};
use crate::frame::Frame;
use crate::input::{Control, PadButton};
use crate::menu::{Gesture, Repeater, look};
use crate::sound::{Effect, Song};

const HEADER_HEIGHT: f32 = 35.0;
const FOOTER_HEIGHT: f32 = 44.0;
const MARGIN: f32 = 7.0;
const BUTTON_HEIGHT: f32 = 13.0;
/// The hero and the view move so many places a second, and faster when they have far to go.
const WALKING_SPEED: f32 = 1.4;
const SCROLLING_SPEED: f32 = 6.0;
const PLACES_TO_A_PAGE: isize = 6;
const PRIZE_SECONDS: f64 = 3.0;

/// What the player picked on the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pick {
    Level(usize),
    Shop,
    /// Giving up the save of the dungeon at this index.
    Leave(usize),
    Ending,
    Back,
}

/// One of those along the bottom.
struct Button {
    label: &'static str,
    hint: &'static str,
    /// None while it is greyed.
    pick: Option<Pick>,
}

#[derive(Default)]
pub(super) struct Map {
    /// The level that is marked.
    cursor: usize,
    /// The button that is marked in its place.
    button: Option<usize>,
    /// Positions on the road: where the hero is, and the middle of the view.
    hero: f32,
    view: f32,
    /// Where the view is going. The mouse moves the cursor but not this, or places would slide from under it.
    focus: usize,
    repeater: Repeater,
    last_time: Option<f64>,
    /// The coins that the level at an index has just paid, and since when they are shown.
    prize: Option<(usize, u32, f64)>,
}

impl Map {
    /// The map with the hero at the level at `from`, on their way to that at `to`.
    pub(super) fn new(from: usize, to: usize) -> Self {
        Self { cursor: to, focus: to, hero: from as f32, view: from as f32, ..Self::default() }
    }

    /// Shows for a moment that the level at `index` paid `coins`.
    pub(super) fn celebrate(&mut self, index: usize, coins: u32, time: f64) {
        self.prize = Some((index, coins, time));
    }

    /// Takes the mark from a button back to the level.
    pub(super) fn mark_the_level(&mut self) {
        self.button = None;
    }

    pub(super) fn show(&mut self, campaign: &Campaign, frame: &mut Frame<'_>) -> Option<Pick> {
        let stops = places::stops(campaign, frame.services.is_playtest);
        let buttons = buttons(campaign);
        let marked = (self.cursor, self.button);
        let mut is_chosen = false;
        for gesture in self.repeater.gestures(frame, false) {
            match gesture {
                Gesture::Back => return Some(Pick::Back),
                Gesture::Choose => is_chosen = true,
                gesture if !is_chosen => self.steer(&gesture, stops.len(), buttons.len()),
                _ => {}
            }
        }
        self.travel(&stops, frame);

        let mut canvas = frame.canvas();
        let bounds = canvas.bounds;
        let area =
            Rect::new(0.0, HEADER_HEIGHT, bounds.width(), bounds.height() - HEADER_HEIGHT - footer_height(frame));
        let map = WorldMap::new(&stops, area, self.view);
        is_chosen |= self.offer_places(campaign, &stops, &map, frame);
        map.draw(&mut canvas, self.cursor, self.hero, frame.time);
        self.draw_prize(&mut canvas, &map, frame);
        self.offer_pages(&mut canvas, &map, area, stops.len(), frame);
        draw_header(&mut canvas, campaign, frame);
        is_chosen |= self.show_footer(&mut canvas, campaign, &stops, &buttons, frame);
        frame.paint_over(&canvas);
        let selected = self.button.map_or(stops[self.cursor].name.as_str(), |button| buttons[button].label);
        frame.announce(format!("Campaign map. Selected: {selected}."));
        frame.services.sound.set_music(Some(Song::Menu));
        frame.ui.request_repaint_after_secs(look::BEAT as f32);
        if marked != (self.cursor, self.button) {
            frame.services.sound.play(Effect::Cursor);
            frame.ui.request_repaint();
        }
        if !is_chosen {
            return None;
        }
        let pick = match self.button {
            Some(button) => buttons[button].pick,
            None if places::obstacle(campaign, self.cursor, &stops[self.cursor]).is_some() => None,
            None => Some(Pick::Level(self.cursor)),
        };
        frame.services.sound.play(if pick.is_some() { Effect::Confirm } else { Effect::Refuse });
        frame.ui.request_repaint();
        pick
    }

    /// Left and right go along the road or the buttons, and up and down from the one to the other.
    fn steer(&mut self, gesture: &Gesture, stops: usize, buttons: usize) {
        match (gesture, self.button) {
            (Gesture::Up | Gesture::Down, None) => self.button = Some(0),
            (Gesture::Up | Gesture::Down, Some(_)) => self.button = None,
            (Gesture::Left, Some(button)) => self.button = Some((button + buttons - 1) % buttons),
            (Gesture::Right, Some(button)) => self.button = Some((button + 1) % buttons),
            (Gesture::Left, None) => self.move_cursor(-1, stops),
            (Gesture::Right, None) => self.move_cursor(1, stops),
            (&Gesture::Scroll(places), _) => self.move_cursor(places, stops),
            (Gesture::Choose | Gesture::Back | Gesture::Set(_) | Gesture::Type(_) | Gesture::Erase, _) => {}
        }
    }

    fn move_cursor(&mut self, places: isize, stops: usize) {
        self.cursor = self.cursor.saturating_add_signed(places).min(stops - 1);
        self.focus = self.cursor;
        self.button = None;
    }

    /// The hero walks to the marked level, or as near as the road is open.
    fn travel(&mut self, stops: &[Stop], frame: &Frame<'_>) {
        let seconds = (frame.time - self.last_time.replace(frame.time).unwrap_or(frame.time)).min(0.1) as f32;
        let goal = stops[..=self.cursor].iter().rposition(|stop| stop.standing != Standing::Locked).unwrap_or(0);
        self.hero = approach(self.hero, goal as f32, WALKING_SPEED * seconds);
        self.view = approach(self.view, self.focus as f32, SCROLLING_SPEED * seconds);
        if self.hero != goal as f32 || self.view != self.focus as f32 {
            frame.ui.request_repaint();
        }
    }

    /// Makes each place a button, and says whether one was clicked.
    fn offer_places(&mut self, campaign: &Campaign, stops: &[Stop], map: &WorldMap<'_>, frame: &Frame<'_>) -> bool {
        let mut is_clicked = false;
        for index in map.shown() {
            let stop = &stops[index];
            let standing = match stop.standing {
                Standing::Locked => "",
                Standing::New => "new",
                Standing::Saved => "saved",
                Standing::Beaten => "beaten",
            };
            let is_open = places::obstacle(campaign, index, stop).is_none();
            let info = WidgetInfo::labeled(Role::Button, is_open, format!("{}. {}", index + 1, stop.name));
            let info = WidgetInfo { current_text_value: Some(standing.to_owned()), ..info };
            let response = frame.widget(map.rect_of(index), Sense::CLICK, info);
            if frame.is_pointed_at(&response) {
                self.cursor = index;
                self.button = None;
            }
            is_clicked |= response.clicked();
        }
        is_clicked
    }

    /// An arrow on each side beyond which the road goes on.
    fn offer_pages(&mut self, canvas: &mut Scene, map: &WorldMap<'_>, area: Rect, stops: usize, frame: &Frame<'_>) {
        let shown = map.shown();
        let arrows = [
            (shown.start > 0, "←", "Earlier levels", area.min.x + 9.0, -PLACES_TO_A_PAGE),
            (shown.end < stops, "→", "Later levels", area.max.x - 9.0, PLACES_TO_A_PAGE),
        ];
        for (has_more, arrow, label, x, places) in arrows {
            if !has_more {
                continue;
            }
            let rect = Rect::around(Point::new(x, area.center().y.floor()), 14.0, 26.0);
            look::panel(canvas, rect);
            canvas.pixel_text(arrow, rect.center().shifted(0.0, -4.0), PixelText::new(palette::YELLOW).centered());
            if frame.button(rect, label).clicked() {
                self.cursor = shown.start.midpoint(shown.end);
                self.move_cursor(places, stops);
            }
        }
    }

    fn draw_prize(&mut self, canvas: &mut Scene, map: &WorldMap<'_>, frame: &Frame<'_>) {
        self.prize.take_if(|&mut (_, _, since)| frame.time - since > PRIZE_SECONDS);
        let Some((index, coins, since)) = self.prize else { return };
        let share = ((frame.time - since) / PRIZE_SECONDS) as f32;
        let at = map.doorstep(index).shifted(0.0, -(18.0 + 18.0 * share).round());
        let style = PixelText::new(palette::YELLOW.faded(4.0 * (1.0 - share))).scaled(2.0).centered().outlined();
        canvas.pixel_text(&format!("+{coins}"), at, style);
        frame.ui.request_repaint();
    }

    /// What is marked, in words, and the buttons. Says whether one was clicked.
    fn show_footer(
        &mut self,
        canvas: &mut Scene,
        campaign: &Campaign,
        stops: &[Stop],
        buttons: &[Button],
        frame: &Frame<'_>,
    ) -> bool {
        let height = footer_height(frame);
        let footer = Rect::new(0.0, canvas.bounds.max.y - height, canvas.bounds.width(), height);
        look::panel(canvas, footer);
        let stop = &stops[self.cursor];
        let (heading, hint) = match self.button {
            Some(button) => (buttons[button].label.to_owned(), buttons[button].hint.to_owned()),
            None => {
                let heading = format!("{} of {}: {}", self.cursor + 1, stops.len(), stop.name);
                (heading, places::description(campaign, self.cursor, stop))
            }
        };
        let corner = footer.min.shifted(MARGIN, 6.0);
        let width = footer.width() - 2.0 * MARGIN;
        canvas.pixel_text(&look::shortened(&heading, width), corner, PixelText::new(palette::YELLOW));
        canvas.pixel_text(&look::shortened(&hint, width), corner.shifted(0.0, 10.0), look::PLAIN);
        frame.label(Rect::new(corner.x, corner.y, width, 18.0), &hint);

        let mut is_clicked = false;
        let mut at = Point::new(corner.x, footer.max.y - button_height(frame) - 4.0);
        for (place, button) in buttons.iter().enumerate() {
            let rect = Rect::new(at.x, at.y, look::PLAIN.width(button.label) + 14.0, button_height(frame));
            at.x = rect.max.x + 4.0;
            let info = WidgetInfo::labeled(Role::Button, button.pick.is_some(), button.label);
            let response = frame.widget(rect, Sense::CLICK, info);
            if frame.is_pointed_at(&response) {
                self.button = Some(place);
            }
            is_clicked |= response.clicked();
            draw_button(canvas, button, rect, self.button == Some(place));
        }
        let style = PixelText::new(palette::GREY).aligned(Align::Right);
        canvas.pixel_text(&self.controls_in_words(frame), Point::new(footer.max.x - MARGIN, at.y + 3.0), style);
        is_clicked
    }

    fn controls_in_words(&self, frame: &Frame<'_>) -> String {
        if frame.services.is_touched {
            return "Tap a place to play it".to_owned();
        }
        if self.button.is_some() {
            return "↑ map".to_owned();
        }
        let choose = if frame.services.prefers_pad { Control::Pad(PadButton::South) } else { Control::Key(Key::Enter) };
        format!("←→ travel  {choose} play  ↓ buttons")
    }
}

/// `from`, a `step` nearer to `to`, and as many steps as there are places between them.
fn approach(from: f32, to: f32, step: f32) -> f32 {
    let distance = (to - from).abs();
    let stride = step * distance.max(1.0) * if distance > 2.0 { 2.0 } else { 1.0 };
    if distance <= stride { to } else { from + stride.copysign(to - from) }
}

fn buttons(campaign: &Campaign) -> Vec<Button> {
    let progress = &campaign.progress;
    let mut buttons = Vec::new();
    if let Some((index, _)) = progress.suspended() {
        buttons.push(Button { label: "Shop", hint: "Finish or leave your dungeon first.", pick: None });
        let hint = if progress.is_beaten(index) {
            "You keep the coins and items that you have now."
        } else {
            "You lose all that you found in it, and it starts again."
        };
        buttons.push(Button { label: "Leave that dungeon", hint, pick: Some(Pick::Leave(index)) });
    } else {
        let hint = "Spend coins on hearts, a better sword, armor, food and things for battles.";
        buttons.push(Button { label: "Shop", hint, pick: Some(Pick::Shop) });
    }
    if progress.next().is_none() {
        let hint = "You have beaten the whole campaign! See its ending again.";
        buttons.push(Button { label: "The ending", hint, pick: Some(Pick::Ending) });
    }
    buttons.push(Button {
        label: "Back",
        hint: "Leave the campaign. It is saved after each level.",
        pick: Some(Pick::Back),
    });
    buttons
}

fn button_height(frame: &Frame<'_>) -> f32 {
    frame.finger_height().map_or(BUTTON_HEIGHT, |height| height.max(BUTTON_HEIGHT))
}

fn footer_height(frame: &Frame<'_>) -> f32 {
    FOOTER_HEIGHT - BUTTON_HEIGHT + button_height(frame)
}

fn draw_button(canvas: &mut Scene, button: &Button, rect: Rect, has_cursor: bool) {
    let color = match button.pick {
        None => palette::GREY,
        Some(_) if has_cursor => palette::YELLOW,
        Some(_) => palette::MIST,
    };
    canvas.rect(rect, if has_cursor { color } else { palette::STONE });
    canvas.rect(rect.grown(-1.0), palette::SLATE);
    canvas.pixel_text(
        button.label,
        rect.min.shifted(7.0, ((rect.height() - PixelText::CAP_HEIGHT) / 2.0).floor()),
        PixelText::new(color).shadowed(),
    );
}

fn draw_header(canvas: &mut Scene, campaign: &Campaign, frame: &Frame<'_>) {
    let header = Rect::new(0.0, 0.0, canvas.bounds.width(), HEADER_HEIGHT);
    look::panel(canvas, header);
    let hero = &campaign.progress.hero;
    let bosses = format!("Bosses defeated: {}", hero.bosses);
    let style = PixelText::new(palette::SILVER).aligned(Align::Right);
    canvas.pixel_text(&bosses, Point::new(header.max.x - MARGIN, 6.0), style);
    let title = campaign.title();
    let title_width = header.width() - style.width(&bosses) - 4.0 * MARGIN;
    canvas.pixel_text(&look::shortened(&title, title_width), Point::new(MARGIN, 6.0), PixelText::new(palette::YELLOW));
    canvas.place(belongings::picture(hero), Point::new(MARGIN, 15.0), 1.0);
    frame.label(Rect::new(MARGIN, 6.0, title_width, 8.0), &title);
    frame.label(Rect::new(MARGIN, 15.0, title_width, 16.0), &format!("{bosses}. Coins: {}.", hero.coins));
}
