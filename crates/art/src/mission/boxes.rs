//! The box that stands for a place.

use levelsmith_base::rules::counted;
use levelsmith_base::{Span, Thing};
use levelsmith_dungeon::mission::Place;

use crate::diagram::{BoxColors, box_colors};
use crate::marks::Chip;
use crate::palette::{self, Rgba};
use crate::{Align, GateArt, Point, Rect, Scene, Stroke, TILE, Text, Theme, sprites};

const LEAST_WIDTH: f32 = 60.0;
/// It leaves room for a sign between neighbours.
const MOST_WIDTH: f32 = 112.0;
const PADDING: f32 = 7.0;
const NAME_SIZE: f32 = 15.0;
const NAME_HEIGHT: f32 = 20.0;
const ICONS_HEIGHT: f32 = 2.0 * TILE;
/// More than this are drawn at half the size, in two rows.
const MOST_LARGE_ICONS: usize = 3;
const MOST_ICONS: usize = 12;

/// Things of one kind, which share an icon.
#[derive(Clone, Debug)]
struct Pile {
    /// Their indices in the place.
    things: Vec<usize>,
    rect: Rect,
}

#[derive(Clone, Debug)]
pub struct PlaceBox {
    pub rect: Rect,
    /// The same with the card behind it, which a place of several rooms has.
    pub outline: Rect,
    role: Option<Rect>,
    piles: Vec<Pile>,
    /// How many things it has no room to show.
    hidden: usize,
}

fn is_alike(a: &Thing, b: &Thing) -> bool {
    a.kind == b.kind && a.needs == b.needs && a.by == b.by && a.is_hidden == b.is_hidden
}

/// What opens gates comes first, as the rest may be left out.
fn piles_of(place: &Place) -> Vec<Vec<usize>> {
    let mut piles: Vec<Vec<usize>> = Vec::new();
    for (index, thing) in place.things.iter().enumerate() {
        match piles.iter_mut().find(|pile| is_alike(&place.things[pile[0]], thing)) {
            Some(pile) => pile.push(index),
            None => piles.push(vec![index]),
        }
    }
    piles.sort_by_key(|pile| place.things[pile[0]].kind.name_in_conditions().is_none());
    piles
}

fn card_behind(rect: Rect) -> Rect {
    rect.shifted(4.0, -4.0)
}

fn name_of(place: &Place, at: Point, color: Rgba) -> Text {
    Text::new(&place.id, at, NAME_SIZE, color).aligned(Align::Center).shortened(MOST_WIDTH - PADDING)
}

impl PlaceBox {
    pub(super) fn new(place: &Place, center: Point) -> Self {
        let mut piles = piles_of(place);
        let roles = usize::from(place.role.is_some());
        let hidden = piles.drain(piles.len().min(MOST_ICONS - roles)..).map(|pile| pile.len()).sum();
        let count = roles + piles.len();
        let is_large = count <= MOST_LARGE_ICONS;
        let side = if is_large { ICONS_HEIGHT } else { TILE };
        let columns = if is_large { count } else { count.div_ceil(2) };
        let icons_width = side * columns as f32;
        let inner_width = icons_width.max(name_of(place, center, palette::INK).width());
        let height = NAME_HEIGHT + 2.0 * PADDING + if count > 0 { ICONS_HEIGHT - 2.0 } else { 0.0 };
        let rect = Rect::around(center, (inner_width + 2.0 * PADDING).clamp(LEAST_WIDTH, MOST_WIDTH), height);
        let corner = Point::new(center.x - icons_width / 2.0, rect.min.y + PADDING - 1.0);
        let icon_rect = |number: usize| {
            let at = corner + Point::new((number % columns) as f32, (number / columns) as f32) * side;
            Rect::new(at.x, at.y, side, side)
        };
        let piles =
            piles.into_iter().enumerate().map(|(number, things)| Pile { things, rect: icon_rect(roles + number) });
        let outline = if place.wanted_rooms().most > 1 { rect.union(card_behind(rect)) } else { rect };
        Self { rect, outline, role: place.role.map(|_| icon_rect(0)), piles: piles.collect(), hidden }
    }

    /// The index of the thing whose icon is at `point`. Of several alike, it is the last.
    pub fn thing_at(&self, point: Point) -> Option<usize> {
        self.piles.iter().find(|pile| pile.rect.contains(point))?.things.last().copied()
    }

    /// Where the icon of the thing with this index is, if it has one.
    pub fn rect_of_thing(&self, thing: usize) -> Option<Rect> {
        self.piles.iter().find(|pile| pile.things.contains(&thing)).map(|pile| pile.rect)
    }

    pub(super) fn draw(&self, scene: &mut Scene, place: &Place, art: &GateArt, theme: Theme) {
        let rect = self.rect;
        let BoxColors { fill, border } = box_colors(place.section, theme);
        if self.outline != rect {
            scene.rounded(card_behind(rect), 8.0, fill, Stroke::new(1.5, border));
        }
        let has_role = place.role.is_some() && place.section.is_none();
        scene.rounded(rect, 8.0, fill, Stroke::new(2.0, if has_role { theme.text() } else { border }));
        let name_at = Point::new(rect.center().x, rect.max.y - PADDING - NAME_HEIGHT / 2.0);
        scene.text(name_of(place, if self.has_icons() { name_at.shifted(0.0, 2.0) } else { name_at }, theme.text()));
        if let (Some(role), Some(at)) = (place.role, self.role) {
            scene.place(scene.skin.sprite_icon(scene.skin.role(role)), at.min, at.width() / TILE);
        }
        for pile in &self.piles {
            pile.draw(scene, place, art, rect);
        }
        let [top_left, top_right, ..] = rect.corners();
        if let Some(color) = place.section {
            scene.circle(top_left, 9.0, palette::INK, Stroke::NONE);
            scene.sprite_centered(sprites::key_emblem(color), top_left).scale(1.5);
        }
        if place.ambush {
            scene.sprite_centered(sprites::ambush(), top_right).scale(1.25);
        }
        let wants = self.wants(place);
        if !wants.is_empty() {
            let chip = Chip { fill: theme.rule(), most_width: MOST_WIDTH + 20.0, ..Chip::new(&wants, 0.9) };
            chip.draw(scene, Point::new(rect.center().x, rect.max.y + 4.0));
        }
    }

    fn has_icons(&self) -> bool {
        self.role.is_some() || !self.piles.is_empty()
    }

    /// Such as "2–4 rooms · water".
    fn wants(&self, place: &Place) -> String {
        let mut words = Vec::new();
        if self.hidden > 0 {
            words.push(format!("+{}", self.hidden));
        }
        match place.wanted_rooms() {
            Span { least: 1, most: 1 } => {}
            Span { least, most } if least == most => words.push(counted(most as usize, "room")),
            Span { least, most } => words.push(format!("{least}–{most} rooms")),
        }
        words.extend(place.tags.iter().cloned());
        words.join(" · ")
    }
}

impl Pile {
    fn draw(&self, scene: &mut Scene, place: &Place, art: &GateArt, place_rect: Rect) {
        let thing = &place.things[self.things[0]];
        let scale = self.rect.width() / TILE;
        scene.place(art.icon_worked_by(&thing.kind, thing.by), self.rect.min, scale);
        art.draw_keeper(scene, thing, self.rect.center(), [scale, 1.0], place_rect.grown(2.0 * TILE));
        if self.things.len() > 1 {
            let words = format!("×{}", self.things.len());
            let unit = 0.35 + 0.25 * scale;
            Chip::new(&words, unit).draw(scene, self.rect.max.shifted(-6.0 * unit, -6.0 * unit));
        }
    }
}
