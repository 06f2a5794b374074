//! What gives a secret away to a player who looks. Each tell has a mark that is always there, and a little that moves.

use levelsmith_base::{Direction, Terrain, Tile, Trigger};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{Push, Site};
use levelsmith_level::skin::TileRole;

use super::room::middle;
use super::sway;
use crate::SpriteFile::Puzzles;
use crate::room::heading;
use crate::{BuiltInSkin, Doorway, Point, Rect, Scene, Scenery, Skin, TILE, palette};

/// Dust stirs for the first so many ticks of each period.
const DUST_TICKS: u32 = 70;
const DUST_PERIOD: u32 = 190;
const MOTES: u32 = 3;
const TICKS_BETWEEN_MOTES: u32 = 14;
const DUST_REACH: f32 = 11.0;
/// A block stands this far out of line with the tiles round it.
const BLOCK_ASKEW: Point = Point::new(0.0, -1.0);

/// A hairline in the wall on `side`, unless the skin has a crack of its own, and what has crumbled from it.
pub(super) fn draw_crack(scene: &mut Scene, site: &Site, side: Direction, tick: u32) {
    let wall = middle(site.doorway(side));
    let inwards = heading(side.opposite());
    if has_plain_crack(&scene.skin) {
        scene.sprite_centered(Puzzles.get("hairline"), wall).turn(side as u8);
    }
    let crumbs = Puzzles.get("crumbs");
    scene.sprite_centered(crumbs, wall + inwards * ((TILE + crumbs.height()) / 2.0)).turn(side as u8);
    draw_dust(scene, wall + inwards * (TILE / 4.0), inwards, tick);
}

/// Whether the skin leaves a cracked wall to the built-in crack, which is drawn to be seen on a map.
pub(super) fn has_plain_crack(skin: &Skin) -> bool {
    skin.own_doorway(Doorway::Cracked).is_none()
}

/// The seam of the slab over a hidden staircase, and the draught from below.
pub(super) fn draw_hidden_stairs(scene: &mut Scene, tile: Tile, tick: u32) {
    scene.sprite_centered(Puzzles.get("seam"), middle(tile));
    draw_dust(scene, middle(tile), heading(Direction::Up), tick);
}

/// Whether the blocks of `site` pass for solid ones. Those beside plates are no secret, and a designer's art stays.
pub(super) fn disguises_blocks(site: &Site, skin: &Skin) -> bool {
    let is_built_in = skin == Skin::built_in() || BuiltInSkin::ALL.iter().any(|built_in| built_in.skin() == skin);
    is_built_in && site.switches.iter().all(|switch| switch.by != Some(Trigger::Block))
}

/// The marks on the floor, on each side to which the block on `tile` could be pushed.
pub(super) fn draw_scuffs(scene: &mut Scene, site: &Site, tile: Tile) {
    let scuffs = Puzzles.get("scuffs");
    for direction in Direction::ALL {
        let push = Push { from: tile, direction };
        let has_stance = site.floor.get(tile.step(direction.opposite())).is_walkable();
        if has_stance && site.floor.get(push.to()) == Terrain::Floor {
            let center = middle(tile) + heading(direction) * ((TILE + scuffs.height()) / 2.0);
            scene.sprite_centered(scuffs, center).turn(direction.opposite() as u8);
        }
    }
}

/// A solid tile that stands a little proud, with hand holds.
pub(super) fn draw_disguised_block(scene: &mut Scene, game: &DungeonGame, site: &Site, center: Point) {
    let center = center + BLOCK_ASKEW;
    scene.rect(Rect::around(center.shifted(0.5, TILE / 2.0), TILE - 3.0, 4.0), palette::SHADOW);
    let own = scene.skin.tiling(site.section, TileRole::Mark(Terrain::Solid.mark())).map(|tiling| tiling.lone(0, 0));
    match own {
        Some(tile) => scene.sheet_tile(tile, Rect::around(center, TILE, TILE), game.ticks()),
        None => {
            scene.sprite_centered(scene.skin.terrain(Scenery::Dungeon, Terrain::Solid), center);
        }
    }
    scene.sprite_centered(Puzzles.get("grip"), center);
}

/// A few motes that drift from `source` along `drift`, now and then.
fn draw_dust(scene: &mut Scene, source: Point, drift: Point, tick: u32) {
    for mote in 0..MOTES {
        let age = tick.wrapping_add(DUST_PERIOD - mote * TICKS_BETWEEN_MOTES) % DUST_PERIOD;
        if age >= DUST_TICKS {
            continue;
        }
        let share = age as f32 / DUST_TICKS as f32;
        let aside = 3.0 * (mote as f32 - 1.0) + sway(age, DUST_TICKS / 2);
        let at = source + drift * (DUST_REACH * share) + Point::new(drift.y, drift.x) * aside;
        scene.rect(Rect::around(at, 1.0, 1.0), palette::WHITE.faded(0.8 * (1.0 - share)));
    }
}
