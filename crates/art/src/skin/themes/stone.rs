//! The built-in rooms as the pieces of a skin.

use levelsmith_base::{Cell, Color, Direction, Floor, Size, Terrain, Tile};
use levelsmith_level::skin::Part;

use super::pieces::{Patch, Pieces};
use super::tile_pixels::{SIDE, TilePixels};
use crate::room::{RoomStyle, TICKS_PER_WAVE};
use crate::{Doorway, Point, Rect, Rgba, RoomArt, Scene, Scenery, Skin, SpriteFile, TILE, palette};

const FLOOR_WEIGHTS: [u32; 4] = [5, 1, 1, 1];

pub(super) fn pieces() -> Pieces {
    let skin = Skin::built_in();
    let [wall, corner] = Scenery::Dungeon.wall_and_corner(None).map(TilePixels::of_sprite);
    let mut parts = vec![
        (Part::RaisedSpikes, TilePixels::of_sprite(skin.spikes(true))),
        (Part::Stairs, TilePixels::of_sprite(skin.stairs())),
        (Part::OpenDoor, between_posts(Doorway::Open)),
        (Part::ShutDoor, between_posts(Doorway::Shut)),
        (Part::CrackedWall, doorway(Doorway::Cracked)),
        (Part::BlastedWall, doorway(Doorway::Blasted)),
    ];
    for &color in Color::ALL {
        parts.push((Part::door_of(color), between_posts(Doorway::Locked(color.into()))));
    }
    let floors = SpriteFile::Rooms.frames("floor").iter().map(|&floor| TilePixels::of_sprite(floor));
    let solid = TilePixels::of_sprite(Scenery::Dungeon.terrain(Terrain::Solid));
    Pieces {
        floors: floors.zip(FLOOR_WEIGHTS).collect(),
        walls: Direction::ALL.map(|side| vec![wall.turned_to(side)]),
        corners: Direction::ALL.map(|side| corner.turned_to(side)),
        wall_shades: [palette::LIGHT_FLOOR, palette::GREY, palette::SILVER],
        solid: Patch { shapes: [solid; 5], alone: None, extras: Vec::new() },
        waves: (0..SpriteFile::Rooms.frames("water").len() as u32).map(water).collect(),
        block: TilePixels::of_sprite(skin.block()),
        resting_spikes: TilePixels::of_sprite(skin.spikes(false)),
        parts,
    }
}

fn doorway(doorway: Doorway) -> TilePixels {
    TilePixels::of_sprite(doorway.sprite().expect("only a plain wall has no sprite"))
}

/// The built-in posts stand on the walls beside a door. A skin's door is one tile, so they move onto its edges.
fn between_posts(kind: Doorway) -> TilePixels {
    const SHOWN_WIDTH: i32 = 3;
    let post = Skin::built_in().jamb();
    let left = TilePixels::of_sprite_at(post, SHOWN_WIDTH - i32::from(post.width), 0);
    let right = TilePixels::of_sprite_at(post, SIDE as i32 - SHOWN_WIDTH, 0);
    doorway(kind).under(&left).under(&right)
}

/// Each shape is the middle tile of a small room.
fn water(wave: u32) -> Patch {
    const SIZE: Size = Size::new(3, 3);
    let pools: [fn(Tile) -> bool; 5] =
        [|at| at == Tile::new(1, 1), |at| at.x == 1, |at| at.y == 1, |at| at.x == 1 || at.y == 1, |_| true];
    let shapes = pools.map(|is_water| {
        let mut floor = Floor::new(SIZE);
        for at in Tile::all_within(SIZE).filter(|&at| is_water(at)) {
            floor.set(at, Terrain::Water);
        }
        let doors = [Doorway::Wall.into(); 4];
        let room = RoomArt { floor: &floor, cell: Cell::default(), section: None, doors, decoration: &[] };
        let mut scene = Scene::new(Rect::new(TILE, TILE, TILE, TILE), Rgba::CLEAR);
        let style = RoomStyle { tick: wave * TICKS_PER_WAVE, ..RoomStyle::new(Scenery::Dungeon, SIZE) };
        style.draw(&mut scene, &room, Point::ZERO);
        TilePixels::of_image(&scene.to_image(1.0).expect("one tile is not too large"))
    });
    Patch { shapes, alone: None, extras: Vec::new() }
}
