//! The whole screen of a game, for one player or two.

use levelsmith_base::Direction;
use levelsmith_pill::Pill;
use levelsmith_pill::game::{Ending, Phase, PillGame, Player};

use super::glass::{INSIDE, OUTSIDE, draw_panel};
use super::pharmacy::{Arm, Face, draw_dish, draw_shop, draw_zenny, hand};
use super::pieces::draw_loose_pill;
use super::play::{bottle, draw_notice, share_of_phase};
use crate::{Align, PixelText, Point, Rect, Scene, TILE, palette};

pub(super) const SCREEN: Rect = Rect::new(0.0, 0.0, 640.0, 360.0);
pub(super) const COUNTER: f32 = 326.0;
pub(super) const BOTTLE_TOP: f32 = COUNTER - OUTSIDE.max.y;
const ZENNY_FEET: f32 = 130.0;
/// In a game for one: the left of the bottle's tiles, and where Zenny stands.
pub(super) const SOLO_LEFT: f32 = 256.0;
pub(super) const SOLO_ZENNY: Point = Point::new(500.0, ZENNY_FEET);
/// The part of a game for one that has the bottle, Zenny and the pills to come.
#[doc(hidden)]
pub const SOLO_CLOSE_UP: Rect = Rect::new(232.0, 0.0, 392.0, 360.0);
/// Zenny worries once a piece lies in this many rows at the top.
const DANGER_ROWS: i32 = 2;
const TICKS_A_DANCE_STEP: u64 = 20;
const TICKS_BETWEEN_BLINKS: u64 = 200;
const BLINK_TICKS: u64 = 7;
const LABEL: PixelText = PixelText::new(palette::SILVER);

/// What the screen shows that a single game does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scoreboard {
    /// The points from earlier bottles.
    pub carried: u64,
    /// The score to beat.
    pub best: Option<u64>,
    /// What two players are called.
    pub names: Option<[&'static str; 2]>,
    /// The rounds that two players have won before this one.
    pub rounds: Option<[u32; 2]>,
}

/// The screen of a game that stands alone.
pub fn scene(game: &PillGame) -> Scene {
    scene_with(game, &Scoreboard::default())
}

/// The screen of a game that is part of a run or a match.
pub fn scene_with(game: &PillGame, scoreboard: &Scoreboard) -> Scene {
    let mut scene = Scene::new(SCREEN, palette::NIGHT);
    draw_shop(&mut scene, COUNTER);
    let (lefts, feet): (&[f32], _) = if let [player] = game.players() {
        draw_solo_panels(&mut scene, game, player, scoreboard);
        draw_name(&mut scene, game, Point::new(140.0, 46.0));
        (&[SOLO_LEFT], SOLO_ZENNY)
    } else {
        draw_versus_panels(&mut scene, game, scoreboard);
        draw_name(&mut scene, game, Point::new(320.0, 172.0));
        (&[64.0, 448.0], Point::new(320.0, ZENNY_FEET))
    };
    let arm = |side: usize| game.players().get(side).map_or(idle_arm(game), |player| arm(game, player));
    draw_zenny(&mut scene, feet, face(game), [arm(0), arm(1)]);
    for (side, (player, &left)) in game.players().iter().zip(lefts).enumerate() {
        let mut bottle = bottle(player, dance_frame(game));
        if let Some((heading, detail)) = notice(game, side) {
            let color = if game.winner() == Some(side) { palette::LIGHT_GREEN } else { palette::LIGHT_RED };
            draw_notice(&mut bottle, heading, detail, color);
        }
        let origin = Point::new(left, BOTTLE_TOP);
        scene.place(bottle, origin + OUTSIDE.min, 1.0);
        if let Phase::Tossing(pill) = player.phase()
            && !has_ended(game)
        {
            let share = share_of_phase(player);
            draw_toss(&mut scene, pill, hand(feet, side), origin.shifted(INSIDE.center().x, TILE / 2.0), share);
        } else if let Some(&pill) = player.coming().first()
            && arm(side) == Arm::Holding
        {
            draw_loose_pill(&mut scene, pill, hand(feet, side), Direction::Right);
            scene.pixel_text("Next", hand(feet, side).shifted(0.0, -19.0), LABEL.centered().outlined());
        }
    }
    scene
}

/// Writes the bottle's name, if it has one, with the top of its middle `at`.
fn draw_name(scene: &mut Scene, game: &PillGame, at: Point) {
    const MOST_LETTERS: usize = 32;
    let Some(name) = game.name() else { return };
    let mut shown: String = name.replace(char::is_control, " ").chars().take(MOST_LETTERS).collect();
    if name.chars().count() > MOST_LETTERS {
        shown.push('…');
    }
    scene.pixel_text(&shown, at, PixelText::new(palette::LIGHT_CYAN).centered().outlined());
}

fn dance_frame(game: &PillGame) -> usize {
    (game.ticks() / TICKS_A_DANCE_STEP % 2) as usize
}

fn has_ended(game: &PillGame) -> bool {
    game.players().iter().any(|player| player.ending().is_some())
}

fn idle_arm(game: &PillGame) -> Arm {
    if game.winner().is_some() && dance_frame(game) == 0 { Arm::Raised } else { Arm::Lowered }
}

fn arm(game: &PillGame, player: &Player) -> Arm {
    match player.phase() {
        _ if has_ended(game) => idle_arm(game),
        Phase::Tossing(_) => Arm::Raised,
        _ if player.coming().is_empty() => Arm::Lowered,
        _ => Arm::Holding,
    }
}

fn face(game: &PillGame) -> Face {
    let anybody = |test: fn(&Player) -> bool| game.players().iter().any(test);
    let is_in_danger = |player: &Player| player.board().filled().iter().any(|tile| tile.y < DANGER_ROWS);
    if game.winner().is_some() || anybody(|player| matches!(player.phase(), Phase::Clearing(_))) {
        Face::Glad
    } else if has_ended(game) || anybody(is_in_danger) {
        Face::Worried
    } else if game.ticks() % TICKS_BETWEEN_BLINKS >= TICKS_BETWEEN_BLINKS - BLINK_TICKS {
        Face::Blinking
    } else {
        Face::Calm
    }
}

fn notice(game: &PillGame, side: usize) -> Option<(&'static str, &'static str)> {
    let is_race = game.players().len() > 1;
    Some(match game.players()[side].ending() {
        Some(Ending::Cured) if is_race && game.winner().is_none() => ("A draw", "Both are cured"),
        Some(Ending::Cured) => (if is_race { "Winner!" } else { "Cured!" }, "No disease is left"),
        Some(Ending::Clogged) => ("Clogged!", "No pill can get in"),
        Some(Ending::OutOfPills) => ("No pills", "The supply ran out"),
        None if game.winner()? == side => ("Winner!", "Last one standing"),
        None => ("Beaten", "The other was first"),
    })
}

/// The pill spins in an arc to above the bottle's mouth, and drops through the neck, flat.
fn draw_toss(scene: &mut Scene, pill: Pill, from: Point, spout: Point, share: f32) {
    const IN_THE_AIR: f32 = 0.55;
    /// Of the flight.
    const SPINNING: f32 = 0.55;
    let above = spout.shifted(0.0, -58.0);
    let (at, quarters) = if share < IN_THE_AIR {
        let flown = share / IN_THE_AIR;
        // It rises early, and has done spinning, before it crosses the lip.
        let risen = 1.0 - (1.0 - flown).powi(3);
        let at = Point::new(from.towards(above, flown).x, from.towards(above, risen).y);
        (at, ((flown / SPINNING * 4.0) as usize).min(4))
    } else {
        (above.towards(spout, (share - IN_THE_AIR) / (1.0 - IN_THE_AIR)), 0)
    };
    draw_loose_pill(scene, pill, Point::new(at.x.round(), at.y.round()), Direction::ALL[(quarters + 1) % 4]);
}

/// Draws a panel of names and figures, one under another, and gives its lower edge.
fn draw_figures(scene: &mut Scene, left: f32, top: f32, width: f32, figures: &[(&str, String)]) -> f32 {
    const ROW: f32 = 24.0;
    let panel = Rect::new(left, top, width, ROW * figures.len() as f32 + 10.0);
    draw_panel(scene, panel);
    for (row, (name, figure)) in figures.iter().enumerate() {
        let y = top + 10.0 + ROW * row as f32;
        let plain = PixelText::new(palette::WHITE).aligned(Align::Right);
        let fits_large = LABEL.width(name) + 2.0 * plain.width(figure) + 22.0 <= width;
        let (style, drop) = if fits_large { (plain.scaled(2.0), 0.0) } else { (plain, 7.0) };
        scene.pixel_text(name, Point::new(left + 8.0, y + 7.0), LABEL);
        scene.pixel_text(figure, Point::new(panel.max.x - 8.0, y + drop), style);
    }
    panel.max.y
}

fn draw_solo_panels(scene: &mut Scene, game: &PillGame, player: &Player, scoreboard: &Scoreboard) {
    let score = scoreboard.carried.saturating_add(player.score());
    let mut figures = vec![("Score", score.to_string())];
    if let Some(best) = scoreboard.best {
        figures.push(("Best", best.max(score).to_string()));
    }
    figures.push((if player.is_puzzle() { "Puzzle" } else { "Level" }, game.level().to_string()));
    draw_figures(scene, 64.0, 60.0, 152.0, &figures);
    draw_dish(scene, Point::new(140.0, 236.0), player.board(), dance_frame(game));

    let pills = if player.is_puzzle() {
        ("Pills to come", player.coming().len().to_string())
    } else {
        ("Pills used", player.pills_used().to_string())
    };
    let figures = [("Diseases", player.board().diseases().count().to_string()), pills];
    let bottom = draw_figures(scene, 410.0, 131.0, 188.0, &figures);
    if player.is_puzzle() && !player.coming().is_empty() {
        draw_coming(scene, Point::new(410.0, bottom + 6.0), player.coming());
    }
}

/// A puzzle's supply in reading order, at half size if it is long.
fn draw_coming(scene: &mut Scene, corner: Point, pills: &[Pill]) {
    let (scale, across, most) = if pills.len() <= 30 { (1.0, 5, 30) } else { (0.5, 10, 120) };
    let mut list = Scene::default();
    for (index, &pill) in pills.iter().take(most).enumerate() {
        let center = Point::new(36.0 * (index % across) as f32 + TILE, 19.0 * (index / across) as f32 + TILE / 2.0);
        draw_loose_pill(&mut list, pill, center, Direction::Right);
    }
    let rows = pills.len().min(most).div_ceil(across) as f32;
    draw_panel(scene, Rect::new(corner.x, corner.y, 188.0, (19.0 * rows * scale).ceil() + 10.0));
    scene.place(list, corner.shifted(6.0, 6.0), scale);
}

fn draw_versus_panels(scene: &mut Scene, game: &PillGame, scoreboard: &Scoreboard) {
    draw_figures(scene, 250.0, 131.0, 140.0, &[("Level", game.level().to_string())]);
    let names = scoreboard.names.unwrap_or(["Player 1", "Player 2"]);
    for (side, (player, left)) in game.players().iter().zip([208.0, 324.0]).enumerate() {
        let mut figures =
            vec![("Diseases", player.board().diseases().count().to_string()), ("Score", player.score().to_string())];
        if let Some(rounds) = scoreboard.rounds {
            let won_now = u32::from(game.winner() == Some(side));
            figures.push(("Rounds", (rounds[side] + won_now).to_string()));
        }
        draw_figures(scene, left, 206.0, 108.0, &figures);
        let name = if side == 0 { format!("← {}", names[0]) } else { format!("{} →", names[1]) };
        scene.pixel_text(&name, Point::new(left + 54.0, 192.0), PixelText::new(palette::YELLOW).centered().outlined());
    }
}
