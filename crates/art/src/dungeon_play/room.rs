//! The room with all that is in it, as large as fits the screen.

use levelsmith_base::{Direction, DoorKind, Item, Role, Terrain, Thing, ThingKind, Tile, TileSet};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{
    self, Drop, DropKind, EffectKind, Enemy, FixtureKind, Phase, Pos, Pose, Push, Site,
};
use levelsmith_level::skin::Part;

use super::{
    SCREEN, SPRITES, draw_shadow, eased, effects, enemies, gates, hazards, hero, point, progress, puzzles, sway, tells,
    warnings,
};
use crate::room::{RoomStyle, heading};
use crate::skin::Figure;
use crate::{Doorway, Opening, Point, Rect, RoomArt, Scene, Scenery, Skin, Sprite, TILE, icons, palette, sprites};

/// How often a torch's flame leans the other way.
const FLICKER_TICKS: u32 = 10;

/// A room with its walls, when the top left of its floor is the origin.
pub(super) fn extent(game: &DungeonGame) -> Rect {
    let size = game.site().floor.size();
    Rect::new(0.0, 0.0, size.width as f32 * TILE, size.height as f32 * TILE).grown(TILE)
}

pub(super) fn draw(screen: &mut Scene, game: &DungeonGame) {
    let extent = extent(game);
    let scale = (SCREEN.width() / extent.width()).min(SCREEN.height() / extent.height());
    let window = Rect::around(SCREEN.center(), extent.width() * scale, extent.height() * scale);
    let mut room = Scene::with_skin(extent, palette::INK, &screen.skin);
    draw_room(&mut room, game, game.arena().site, &game.arena().pushed);
    let mut corner = window.min + shake(game);
    if let Phase::Sliding { side, from, pushed } = game.phase() {
        let share = eased(progress(game.phase_age(), game.tuning().slide_ticks));
        let stride = Point::new(heading(*side).x * extent.width(), heading(*side).y * extent.height());
        if let Some((behind, _)) = game.site().doors[side.opposite() as usize] {
            let mut room_behind = Scene::with_skin(extent, palette::INK, &screen.skin);
            draw_room(&mut room_behind, game, behind, pushed);
            hazards::draw_at_rest(&mut room_behind, &game.sites()[behind].hazards);
            screen.place(room_behind, corner - stride * (share * scale), scale);
        }
        corner = corner + stride * ((1.0 - share) * scale);
        draw_figures(&mut room, game, (point(*from) - stride).towards(point(game.arena().hero.at), share));
    } else {
        draw_figures(&mut room, game, point(game.arena().hero.at));
    }
    screen.place(room, corner, scale);
    // Rooms slide, and blasts reach, beyond the window.
    for margin in [
        Rect::spanning(SCREEN.min, Point::new(window.min.x, SCREEN.max.y)),
        Rect::spanning(SCREEN.min, Point::new(SCREEN.max.x, window.min.y)),
        Rect::spanning(SCREEN.max, Point::new(window.max.x, SCREEN.min.y)),
        Rect::spanning(SCREEN.max, Point::new(SCREEN.min.x, window.max.y)),
    ] {
        screen.rect(margin, palette::INK);
    }
}

/// How far a blast or the boss has jolted the room.
fn shake(game: &DungeonGame) -> Point {
    let is_heavy = |kind| matches!(kind, EffectKind::Blast | EffectKind::Quake | EffectKind::BossFall);
    if *game.phase() != Phase::Playing {
        return Point::ZERO;
    }
    let Some(effect) = game.arena().effects.iter().rfind(|effect| is_heavy(effect.kind)) else { return Point::ZERO };
    let force = 2.0 * (1.0 - progress(effect.age, effect.kind.ticks()));
    Point::new(sway(effect.age.into(), 5) * force, sway(effect.age.into(), 7) * force)
}

pub(super) fn doorway(game: &DungeonGame, number: usize, side: Direction) -> Doorway {
    let site = &game.sites()[number];
    let arena = game.arena();
    // The bars come down once the hero is through.
    let is_barred = number == arena.site && arena.is_shut && !matches!(game.phase(), Phase::Sliding { .. });
    match (game.memories()[number].door(site, side), site.doors[side as usize]) {
        (None, _) => Doorway::Wall,
        (Some(DoorKind::Cracked), _) => Doorway::Cracked,
        _ if is_barred => Doorway::Shut,
        (_, Some((_, DoorKind::Cracked))) => Doorway::Blasted,
        (Some(kind), _) => kind.into(),
    }
}

/// What stays in a room when the hero is not there.
fn draw_room(scene: &mut Scene, game: &DungeonGame, number: usize, pushed: &[Push]) {
    let site = &game.sites()[number];
    let size = site.floor.size();
    let tick = game.ticks();
    let skin = scene.skin.clone();
    let art = gates::art(game, &skin);
    let doors = Direction::ALL.map(|side| {
        let look = game.door_gate(number, side).and_then(|view| gates::look(game, &art, number, view));
        match doorway(game, number, side) {
            Doorway::Cracked if tells::has_plain_crack(&skin) => Opening::new(Doorway::Wall, None),
            doorway => Opening::new(doorway, look),
        }
    });
    let style =
        RoomStyle { section: site.section, tick, has_moving_parts: false, ..RoomStyle::new(Scenery::Dungeon, size) };
    let room = &game.level().map.rooms[site.source];
    let room_art = RoomArt { floor: &site.floor, section: site.section, ..RoomArt::of(room, doors) };
    style.draw(scene, &room_art, Point::ZERO);
    let is_shut = number == game.arena().site && game.arena().is_shut;
    for side in Direction::ALL {
        if doorway(game, number, side) == Doorway::Cracked {
            tells::draw_crack(scene, site, side, tick);
        }
    }
    for stairs in &site.stairs {
        if game.hides_stairs(number, stairs.at) {
            tells::draw_hidden_stairs(scene, stairs.at, tick);
            continue;
        }
        scene.sprite_centered(skin.part_or(Part::Stairs, tick, skin.stairs()), middle(stairs.at));
        if is_shut && let Some(bars) = scene.skin.doorway(Doorway::Shut) {
            scene.sprite_centered(bars, middle(stairs.at));
        }
    }
    gates::draw(scene, game, &art, number);
    for thing in room.things.iter().filter(|thing| thing.at.is_within(size)) {
        let ThingKind::Marker(name) = &thing.kind else { continue };
        if let Some(figure) = skin.own_marker(name) {
            scene.sprite_centered(figure.at(tick), middle(thing.at));
        } else if sprites::is_torch(name) {
            let leans_left = (tick / FLICKER_TICKS).is_multiple_of(2);
            scene.sprite_centered(skin.marker(name), middle(thing.at)).flip_x(leans_left);
        }
    }
    draw_blocks(scene, game, site, &room_art, pushed);
    draw_prizes(scene, game, number);
    gates::draw_cages(scene, game, &art, number);
    puzzles::draw_lights(scene, game, &art, number, pushed);
}

fn draw_blocks(scene: &mut Scene, game: &DungeonGame, site: &Site, room_art: &RoomArt, pushed: &[Push]) {
    let blocks = TileSet::blocks(&site.floor);
    let skin = scene.skin.clone();
    // One of the designer's own tiles that is like a block keeps its look.
    let is_disguised = |tile| site.floor.mark(tile) == Terrain::Block.mark() && tells::disguises_blocks(site, &skin);
    for tile in blocks.iter().filter(|&tile| is_disguised(tile)) {
        tells::draw_scuffs(scene, site, tile);
    }
    for tile in blocks.iter() {
        let place = block_place(game, tile, pushed);
        if is_disguised(tile) {
            tells::draw_disguised_block(scene, game, site, place);
        } else if let Some(own) = skin.own_block(room_art, tile, game.ticks()) {
            scene.sheet_tile(own, Rect::around(place, TILE, TILE), game.ticks());
        } else {
            scene.sprite_centered(skin.block(), place);
        }
    }
}

/// The keys, the items and the chalice that are still there.
fn draw_prizes(scene: &mut Scene, game: &DungeonGame, number: usize) {
    let site = &game.sites()[number];
    let skin = scene.skin.clone();
    let tick = game.ticks();
    for (fixture_number, fixture) in game.fixtures_in_sight(number) {
        let sprite = match fixture.kind {
            FixtureKind::Key(color) => scene.skin.key(color),
            FixtureKind::Item(item) => scene.skin.item_or_parcel(item),
            FixtureKind::Chalice => skin.part_or(Part::Chalice, tick, skin.role(Role::Chalice)),
            FixtureKind::Enemy(_) => continue,
        };
        let own = own_figure(&skin, game, site, fixture_number);
        draw_prize(scene, own.map_or(sprite, |figure| figure.at(tick)), middle(fixture.at), tick);
        if game.has_gates() {
            draw_initial(scene, &game.level().map.rooms[site.source].things, fixture.at);
        }
    }
}

/// The skin's own figure for the thing that a fixture stands for. A game knows only what that is like.
pub(super) fn own_figure<'a>(skin: &'a Skin, game: &DungeonGame, site: &Site, fixture: u32) -> Option<&'a Figure> {
    let tile = site.fixtures.get(fixture as usize)?.at;
    let earlier_on_tile = site.fixtures[..fixture as usize].iter().filter(|other| other.at == tile).count();
    let things = game.level().map.rooms[site.source].things.iter();
    let is_fixture = |thing: &&Thing| thing.kind.is_pickup() || matches!(thing.kind, ThingKind::Enemy(_));
    let thing = things.filter(|thing| thing.at == tile).filter(is_fixture).nth(earlier_on_tile)?;
    skin.own_thing(&thing.kind, &game.level().meta.defs)
}

/// A designer's own items may look alike, and the signs of gates tell them apart by this letter.
fn draw_initial(scene: &mut Scene, things: &[Thing], tile: Tile) {
    let mut pickups = things.iter().filter(|thing| thing.at == tile && thing.kind.is_pickup());
    if let Some(name) = pickups.find_map(|thing| scene.skin.lettered_name(&thing.kind)) {
        icons::draw_initial(scene, name, Rect::around(middle(tile), TILE, TILE));
    }
}

pub(super) fn middle(tile: Tile) -> Point {
    point(Pos::of(tile))
}

/// Where the block is that the level has on `tile`.
fn block_place(game: &DungeonGame, tile: Tile, pushed: &[Push]) -> Point {
    let hero = &game.arena().hero;
    match pushed.iter().find(|push| push.from == tile) {
        // A block on its way keeps just ahead of the hero, until it is home.
        Some(push) if hero.pose == Pose::Pushing(tile) => {
            let left = (Pos::of(tile) - hero.at).span() * 10 / 9;
            point(Pos::of(push.to()) - Pos::heading(push.direction, left.min(view::TILE)))
        }
        Some(push) => middle(push.to()),
        None => middle(tile),
    }
}

fn draw_prize(scene: &mut Scene, sprite: Sprite, at: Point, tick: u32) {
    const BOB_TICKS: u32 = 80;
    const TICKS_A_TWINKLE_FRAME: usize = 6;
    /// The twinkle has only a few frames, and rests for the others.
    const FRAMES_BETWEEN_TWINKLES: usize = 14;
    draw_shadow(scene, at.shifted(0.0, 6.0), 0.8);
    scene.sprite_centered(sprite, at.shifted(0.0, sway(tick, BOB_TICKS) - 2.0));
    if let Some(&twinkle) =
        SPRITES.frames("twinkle").get(tick as usize / TICKS_A_TWINKLE_FRAME % FRAMES_BETWEEN_TWINKLES)
    {
        scene.sprite_centered(twinkle, at.shifted(5.0, -7.0));
    }
}

fn draw_drop(scene: &mut Scene, drop: &Drop, tick: u32) {
    const BOUNCE_TICKS: u16 = 16;
    let (sprite, scale) = match drop.kind {
        DropKind::Heart => (sprites::heart(), 1.0),
        DropKind::Coin => (SPRITES.frame("coin", tick as usize / 8), 1.0),
        DropKind::Purse => (SPRITES.get("purse"), 1.0),
        DropKind::Bombs => (scene.skin.item(Item::Bombs), 0.8),
        DropKind::Arrows => (SPRITES.get("quiver"), 1.0),
    };
    let at = point(Pos::of(drop.at));
    let share = progress(drop.age, BOUNCE_TICKS);
    draw_shadow(scene, at.shifted(0.0, 5.0), 0.6);
    scene.sprite_centered(sprite, at.shifted(0.0, -28.0 * share * (1.0 - share))).scale(scale);
}

/// All that moves, with whoever stands lower in front.
fn draw_figures(scene: &mut Scene, game: &DungeonGame, hero_at: Point) {
    let arena = game.arena();
    if arena.hero.lingered > 0 {
        let raised = progress(arena.hero.lingered, game.tuning().spike_ticks / 2);
        let spikes = scene.skin.part_or(Part::RaisedSpikes, 0, scene.skin.spikes(true));
        scene.sprite_centered(spikes, point(Pos::of(arena.hero.at.tile()))).opacity(raised);
    }
    hazards::draw_on_floor(scene, game);
    warnings::draw_marks(scene, &arena.marks, arena.age);
    for drop in &arena.drops {
        draw_drop(scene, drop, game.ticks());
    }
    for enemy in &arena.enemies {
        enemies::draw_warning(scene, enemy, game);
    }
    for bomb in &arena.bombs {
        effects::draw_bomb(scene, bomb, game.tuning());
    }
    let mut enemies: Vec<&Enemy> = arena.enemies.iter().collect();
    enemies.sort_by_key(|enemy| enemy.at.y);
    let (behind, before) = enemies.split_at(enemies.partition_point(|enemy| enemy.at.y <= arena.hero.at.y));
    for enemy in behind {
        enemies::draw(scene, enemy, game);
    }
    hero::draw(scene, game, hero_at);
    for enemy in before {
        enemies::draw(scene, enemy, game);
    }
    hazards::draw_overhead(scene, game);
    warnings::draw_blows(scene, &arena.marks, &game.tuning().bosses);
    for shot in &arena.shots {
        effects::draw_shot(scene, shot, game);
    }
    for effect in &arena.effects {
        effects::draw(scene, effect, game);
    }
}
