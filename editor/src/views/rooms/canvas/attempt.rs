//! The bot's route, and what each room cost it, over the map or the graph.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke};
use levelsmith_base::{Cell, play_time};
use levelsmith_level::Attempt;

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
            let hurt = if cost.damage > 0 { format!("  -{}", cost.damage as f32 / 2.0) } else { String::new() };
            let fill = Color32::from_rgb(20, 22, 32).lerp_to_gamma(Color32::from_rgb(190, 30, 50), pain.sqrt());
            badge(painter, at, &(play_time(cost.ticks) + &hurt), 12.0, [fill, Color32::WHITE]);
        }
    }
}
