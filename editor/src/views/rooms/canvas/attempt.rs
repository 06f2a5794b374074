//! The bot's route, and what each room cost it, over the map, the graph or the regions.

use std::collections::BTreeMap;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use levelsmith_art::Diagram;
use levelsmith_base::{Cell, play_time};
use levelsmith_level::Attempt;
use levelsmith_shell::Camera;

use super::marks::badge;

const ROUTE: Color32 = Color32::from_rgb(0x7d, 0xf0, 0xff);

/// Each step is drawn to the right of its line, so that the way there and the way back both show.
///
/// `rect_of` says where on the screen a room is.
pub(super) fn route(painter: &Painter, attempt: &Attempt, rect_of: impl Fn(Cell) -> Rect) {
    let width = (rect_of(Cell::default()).height() / 30.0).clamp(1.0, 3.5);
    for pair in attempt.route.windows(2) {
        let from = rect_of(pair[0]).center();
        let to = rect_of(pair[1]).center();
        if !painter.clip_rect().intersects(Rect::from_two_pos(from, to).expand(8.0)) {
            continue;
        }
        let ahead = (to - from).normalized() * width;
        let [from, to] = [from, to].map(|end| end - ahead.rot90() * 2.2);
        let tip = from.lerp(to, 0.56);
        let head = vec![tip, tip - ahead * 4.0 - ahead.rot90() * 2.2, tip - ahead * 4.0 + ahead.rot90() * 2.2];
        painter.line_segment([from, to], Stroke::new(width + 2.0, Color32::from_black_alpha(160)));
        painter.line_segment([from, to], Stroke::new(width, ROUTE));
        painter.add(Shape::convex_polygon(head, ROUTE, Stroke::NONE));
    }
}

/// `label_place` says where the figures of a room go, if it is large enough for them.
pub(super) fn costs(
    painter: &Painter,
    attempt: &Attempt,
    rect_of: impl Fn(Cell) -> Rect,
    label_place: impl Fn(Rect) -> Option<Pos2>,
) {
    let worst = attempt.costs.iter().map(|cost| cost.damage).max().unwrap_or(0).max(4);
    for cost in &attempt.costs {
        let rect = rect_of(cost.room);
        if !painter.clip_rect().intersects(rect) {
            continue;
        }
        let pain = cost.damage as f32 / worst as f32;
        painter.rect_filled(rect, 0, Color32::from_rgb(255, 40, 60).gamma_multiply(0.4 * pain));
        if let Some(at) = label_place(rect) {
            let fill = Color32::from_rgb(20, 22, 32).lerp_to_gamma(Color32::from_rgb(190, 30, 50), pain.sqrt());
            badge(painter, at, &cost_in_words(cost.ticks, cost.damage as f32), 12.0, [fill, Color32::WHITE]);
        }
    }
}

/// Numbers the cards in the order in which the bot first entered them, and says what all the rooms of each cost.
pub(super) fn in_regions(painter: &Painter, attempt: &Attempt, diagram: &Diagram, camera: Camera) {
    /// Further out, the words would hide the cards.
    const LEAST_ZOOM: f32 = 0.6;
    if camera.zoom < LEAST_ZOOM {
        return;
    }
    let mut region_of = BTreeMap::new();
    for (region, (_, rooms)) in diagram.regions().iter().enumerate() {
        region_of.extend(rooms.iter().map(|&room| (room, region)));
    }
    let mut entered = Vec::new();
    for region in attempt.route.iter().filter_map(|room| region_of.get(room)) {
        if !entered.contains(region) {
            entered.push(*region);
        }
    }
    for (order, region) in entered.into_iter().enumerate() {
        let card = camera.rect_to_screen(diagram.regions()[region].0);
        if !painter.clip_rect().intersects(card) {
            continue;
        }
        let costs = || attempt.costs.iter().filter(|cost| region_of.get(&cost.room) == Some(&region));
        let cost = cost_in_words(costs().map(|it| it.ticks).sum(), costs().map(|it| it.damage as f32).sum());
        let words = format!("#{}  {cost}", order + 1);
        badge(painter, card.center_bottom() + vec2(0.0, 5.0), &words, 11.0, [Color32::from_rgb(20, 22, 32), ROUTE]);
    }
}

/// The time, and the hearts lost if any were.
fn cost_in_words(ticks: u64, half_hearts: f32) -> String {
    let time = play_time(ticks);
    if half_hearts > 0.0 { format!("{time}  -{}", half_hearts / 2.0) } else { time }
}
