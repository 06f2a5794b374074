//! The pause screen's map: the rooms seen, or all of them once the map is found.

use levelsmith_base::{Cell, Direction, DoorKind, Item};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{FixtureKind, Foe, GateView, Pin, Stairs};

use super::{SPRITES, gates};
use crate::gate::Viewpoint;
use crate::room::heading;
use crate::{GateArt, Point, Rect, Scene, Sprite, Stroke, palette, sprites};

/// The least and the most that a cell takes up. A grid that does not fit at the least scrolls with the cursor.
const NARROWEST: (f32, f32) = (15.0, 13.0);
const WIDEST: (f32, f32) = (26.0, 21.0);
const GAP: f32 = 3.0;

/// Which cells show, and where.
struct Layout {
    first: Cell,
    columns: i32,
    rows: i32,
    pitch: Point,
    corner: Point,
}

impl Layout {
    fn new([least, most]: [Cell; 2], cursor: Cell, area: Rect) -> Self {
        let axis = |least: i32, most: i32, cursor: i32, room: f32, (narrowest, widest): (f32, f32)| {
            let cells = i64::from(most) - i64::from(least) + 1;
            let pitch = (room / cells as f32).floor().clamp(narrowest, widest);
            let shown = cells.min((room / pitch) as i64);
            let first = (i64::from(cursor) - shown / 2).clamp(least.into(), i64::from(most) - shown + 1);
            (first as i32, shown as i32, pitch)
        };
        let (x, columns, across) = axis(least.x, most.x, cursor.x, area.width(), (NARROWEST.0, WIDEST.0));
        let (y, rows, down) = axis(least.y, most.y, cursor.y, area.height(), (NARROWEST.1, WIDEST.1));
        let corner = Rect::around(area.center(), columns as f32 * across - GAP, rows as f32 * down - GAP).min;
        let corner = Point::new(corner.x.floor(), corner.y.floor());
        Self { first: Cell::new(x, y), columns, rows, pitch: Point::new(across, down), corner }
    }

    fn rect(&self, cell: Cell) -> Option<Rect> {
        let column = cell.x.checked_sub(self.first.x)?;
        let row = cell.y.checked_sub(self.first.y)?;
        let at = self.corner.shifted(column as f32 * self.pitch.x, row as f32 * self.pitch.y);
        let is_shown = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        if is_shown { Some(Rect::new(at.x, at.y, self.pitch.x - GAP, self.pitch.y - GAP)) } else { None }
    }
}

pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, area: Rect) {
    let cursor = game.pause().map_or(game.site().cell, |pause| pause.cursor);
    let layout = Layout::new(game.map_corners(), cursor, area);
    let cells = (0..layout.rows).flat_map(|y| (0..layout.columns).map(move |x| (x, y)));
    for rect in cells.filter_map(|(x, y)| layout.rect(layout.first.shifted(x, y))) {
        scene.rect(rect, palette::INK.with_alpha(110));
    }
    let has_map = game.arena().bag.has(Item::Map);
    let known = game.sites().iter().enumerate().filter(|&(number, _)| has_map || game.memories()[number].is_visited);
    let known: Vec<_> = known.filter_map(|(number, site)| Some((number, layout.rect(site.cell)?))).collect();
    for &(number, rect) in &known {
        draw_room(scene, game, number, rect);
    }
    let skin = scene.skin.clone();
    let art = gates::art(game, &skin);
    for &(number, rect) in &known {
        draw_doors(scene, game, &art, number, rect);
    }
    draw_staircases(scene, game, &layout, cursor);
    for &(number, rect) in &known {
        draw_contents(scene, game, &art, number, rect);
    }
    let is_on_map = game.pause().is_none_or(|pause| pause.row.is_none());
    if let Some(rect) = layout.rect(cursor)
        && is_on_map
    {
        scene.frame(rect.grown(1.0), Stroke::new(1.0, palette::WHITE));
    }
    for (rect, pin) in game.pins().iter().filter_map(|&(cell, pin)| Some((layout.rect(cell)?, pin))) {
        let name = match pin {
            Pin::Flag => "pin-flag",
            Pin::Question => "pin-question",
            Pin::Danger => "pin-danger",
        };
        scene.sprite(SPRITES.get(name), Point::new(rect.max.x - 6.0, rect.min.y - 2.0));
    }
}

/// A room that was visited is filled in, and one that is only on the map is an outline.
fn draw_room(scene: &mut Scene, game: &DungeonGame, number: usize, rect: Rect) {
    let color = game.sites()[number].section.map_or(palette::STONE, |color| palette::shades(color)[0]);
    if game.memories()[number].is_visited {
        scene.rect(rect, color);
    } else {
        scene.frame(rect, Stroke::new(1.0, color));
    }
}

/// A cracked wall stays a secret until its room has been seen.
fn draw_doors(scene: &mut Scene, game: &DungeonGame, art: &GateArt, number: usize, rect: Rect) {
    let site = &game.sites()[number];
    let memory = &game.memories()[number];
    for side in Direction::ALL {
        let way = heading(side);
        let at = rect.center().shifted(way.x * (rect.width() + GAP) / 2.0, way.y * (rect.height() + GAP) / 2.0);
        match memory.door(site, side) {
            Some(DoorKind::Open) => {
                scene.rect(Rect::around(at, GAP, GAP), palette::SILVER);
                if let Some(view) = game.door_gate(number, side) {
                    let viewpoint = Viewpoint::Across(site.cell, side);
                    draw_gate(scene, game, art, view, viewpoint, Rect::around(at, rect.width(), rect.height()));
                }
            }
            Some(DoorKind::Locked(keys)) => {
                // A key that is still missing says more than one that is held.
                let missing = keys.without(game.arena().bag.keys);
                if let Some(color) = missing.iter().chain(keys.iter()).next() {
                    draw_icon(scene, sprites::key_emblem(color), at, 7.0);
                }
            }
            Some(DoorKind::Cracked) if memory.is_visited => draw_icon(scene, sprites::crack_sign(), at, 6.0),
            Some(DoorKind::Cracked) | None => {}
        }
    }
}

/// What is left of a gate, in the middle of `space`. A barrier that is down is an empty frame of its colour.
fn draw_gate(scene: &mut Scene, game: &DungeonGame, art: &GateArt, view: GateView, viewpoint: Viewpoint, space: Rect) {
    const SIGN_SCALE: f32 = 0.5;
    let mut left = view.gate.clone();
    if left.is_hidden {
        left.is_hidden = false;
        left.needs = None;
    }
    if view.is_opened {
        left.spends = None;
        left.opens_from = None;
    }
    if let Some(needs) = left.needs.take_if(|needs| game.holds(needs))
        && let Some(style) = art.barrier_style(&needs)
    {
        scene.frame(Rect::around(space.center(), GAP + 2.0, GAP + 2.0), Stroke::new(1.0, style.color()));
    }
    let sign = art.sign(&left, viewpoint);
    let wall = view.side.unwrap_or(Direction::Up);
    sign.draw(scene, space.center(), wall, sign.fitting_scale(wall, SIGN_SCALE, space.height()));
}

/// Joins the room under the cursor to where its stairs lead, once both ends have been seen.
fn draw_staircases(scene: &mut Scene, game: &DungeonGame, layout: &Layout, cursor: Cell) {
    let seen = |number: usize| if game.memories()[number].is_visited { Some(&game.sites()[number]) } else { None };
    let Some(number) = game.sites().iter().position(|site| site.cell == cursor) else { return };
    let Some(here) = seen(number) else { return };
    for there in stairs_in_sight(game, number).filter_map(|stairs| seen(stairs.to.site)) {
        if let Some(from) = layout.rect(here.cell)
            && let Some(to) = layout.rect(there.cell)
        {
            scene.line([from.center(), to.center()], Stroke::new(1.0, palette::LIGHT_CYAN));
            scene.frame(to, Stroke::new(1.0, palette::LIGHT_CYAN));
        }
    }
}

fn stairs_in_sight(game: &DungeonGame, number: usize) -> impl Iterator<Item = &Stairs> {
    game.sites()[number].stairs.iter().filter(move |stairs| !game.hides_stairs(number, stairs.at))
}

fn draw_contents(scene: &mut Scene, game: &DungeonGame, art: &GateArt, number: usize, rect: Rect) {
    let site = &game.sites()[number];
    let memory = &game.memories()[number];
    if stairs_in_sight(game, number).next().is_some() {
        scene.sprite(SPRITES.get("map-stairs"), Point::new(rect.min.x + 1.0, rect.max.y - 5.0));
    }
    if memory.is_visited {
        const CORNER: f32 = 6.0;
        if let Some(view) = game.gates_in(number).find(|view| view.side.is_none() && !view.is_unseen) {
            let corner = Rect::spanning(rect.max, rect.max.shifted(-CORNER, -CORNER));
            draw_gate(scene, game, art, view, Viewpoint::StairEnd(site.cell), corner);
        }
        let fitting = (rect.width() / CORNER) as usize;
        let mut switches: Vec<_> = game.switches_in(number).collect();
        // The plates of one puzzle are one switch.
        switches.dedup_by(|later, earlier| later.switch.by.is_some() && later.switch.name == earlier.switch.name);
        for (place, view) in switches.into_iter().take(fitting).enumerate() {
            let center = rect.min.shifted(CORNER * (place as f32 + 0.5), CORNER / 2.0);
            art.switch_style(&view.switch.name).draw_orb(scene, view.is_on, center, 0.5);
        }
    }
    let mut left_behind = game.fixtures_in_sight(number).filter_map(|(fixture_number, fixture)| match fixture.kind {
        FixtureKind::Chalice => Some(SPRITES.get("map-chalice")),
        FixtureKind::Enemy(Foe::Boss) => Some(SPRITES.get("map-boss")),
        FixtureKind::Key(color) if memory.is_visited => Some(scene.skin.key(color)),
        FixtureKind::Item(item) if memory.is_visited => {
            let own = super::room::own_figure(&scene.skin, game, site, fixture_number);
            Some(own.map_or(scene.skin.item_or_parcel(item), |figure| figure.still()))
        }
        FixtureKind::Enemy(Foe::Minion(_)) | FixtureKind::Key(_) | FixtureKind::Item(_) => None,
    });
    let icon = if number == game.arena().site { Some(SPRITES.get("map-hero")) } else { left_behind.next() };
    if let Some(icon) = icon {
        draw_icon(scene, icon, rect.center(), rect.height().min(12.0));
    }
}

/// Draws `sprite` no taller than `most`.
fn draw_icon(scene: &mut Scene, sprite: Sprite, at: Point, most: f32) {
    scene.sprite_centered(sprite, at).scale((most / sprite.height()).min(1.0));
}

/// Each cell that the map shows in `area`, and where.
pub(super) fn shown_cells(game: &DungeonGame, area: Rect) -> Vec<(Rect, Cell)> {
    let cursor = game.pause().map_or(game.site().cell, |pause| pause.cursor);
    let layout = Layout::new(game.map_corners(), cursor, area);
    let mut cells = Vec::new();
    for y in 0..layout.rows {
        for x in 0..layout.columns {
            let cell = layout.first.shifted(x, y);
            cells.push((layout.rect(cell).expect("the cell is among those shown").grown(1.0), cell));
        }
    }
    cells
}
