//! The rooms that the hero has been in, and those that their doors lead to.

use levelsmith_base::{Cell, Size};
use levelsmith_stage::game::{Chamber, StageGame};

use super::{SCREEN, pulse};
use crate::room::heading;
use crate::{Point, Rect, Scene, Stroke, palette};

/// The cells shown, with the hero's in the middle.
const CELLS: Size = Size::new(7, 7);
const PITCH: Point = Point::new(11.0, 8.0);

pub(super) fn draw(scene: &mut Scene, game: &StageGame) {
    let width = CELLS.width as f32 * PITCH.x + 4.0;
    let height = CELLS.height as f32 * PITCH.y + 4.0;
    let panel = Rect::new(SCREEN.max.x - width - 4.0, 8.0, width, height);
    scene.rect(panel, palette::INK.faded(0.7));
    scene.frame(panel, Stroke::new(1.0, palette::STONE));
    for offset in Cell::all_within(CELLS).map(|cell| cell.shifted(-CELLS.width / 2, -CELLS.height / 2)) {
        let cell = game.room().shifted(offset.x, offset.y);
        let Some(chamber) = game.world().chamber(cell) else { continue };
        let at = panel.center().shifted(offset.x as f32 * PITCH.x, offset.y as f32 * PITCH.y);
        let room = Rect::around(at, PITCH.x - 2.0, PITCH.y - 2.0);
        if game.visited().contains(&cell) {
            draw_room(scene, game, chamber, room, cell == game.room());
        } else if chamber.doors.iter().any(|side| game.visited().contains(&cell.step(side))) {
            // A room that is deep enough for an exit is worth a look.
            let may_have_exit = chamber.depth >= game.world().stage().exit_depth;
            scene.frame(room, Stroke::new(1.0, if may_have_exit { palette::CYAN } else { palette::GREY }));
        }
    }
}

fn draw_room(scene: &mut Scene, game: &StageGame, chamber: &Chamber, room: Rect, is_here: bool) {
    for way in chamber.doors.iter().map(heading) {
        let door = room.center().shifted(way.x * PITCH.x / 2.0, way.y * PITCH.y / 2.0);
        scene.rect(Rect::around(door, 2.0, 2.0), palette::SILVER);
    }
    let here = palette::MIST.mixed(palette::WHITE, pulse(game.ticks(), 60));
    scene.rect(room, if is_here { here } else { palette::STONE });
    let has_chest = chamber.chests.iter().any(|&chest| !game.is_opened(chest));
    let mark = if game.is_sealed(chamber) {
        palette::RED
    } else if !chamber.exits.is_empty() {
        palette::CYAN
    } else if has_chest {
        palette::YELLOW
    } else {
        return;
    };
    scene.rect(Rect::around(room.center(), 5.0, 4.0), palette::INK);
    scene.rect(Rect::around(room.center(), 3.0, 2.0), mark);
}
