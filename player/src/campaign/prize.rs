//! The coins that a won bottle or stage pays. A dungeon's are picked up in it.

use levelsmith_level::Level;

const FOR_A_BOTTLE: u32 = 20;
const FOR_EACH_DISEASE: u32 = 1;
const FOR_EACH_PILL_OF_A_PUZZLE: u32 = 3;
const FOR_A_STAGE: u32 = 40;
const GOLD_FOR_A_COIN: u32 = 2;
/// What diseases, pills or gold can add, so that one level does not buy the whole shop.
const MOST_EXTRA: u32 = 40;
const REPEAT_DIVISOR: u32 = 3;

/// For winning `level`, with `gold` in hand if it is a stage.
pub(super) fn of(level: &Level, gold: u32, was_beaten: bool) -> u32 {
    let (base, extra) = match level {
        Level::Dungeon(_) => return 0,
        Level::Pill(bottle) => {
            let pills = bottle.pills.as_ref().map_or(0, Vec::len) as u32;
            (FOR_A_BOTTLE, FOR_EACH_DISEASE * diseases(level) + FOR_EACH_PILL_OF_A_PUZZLE * pills)
        }
        Level::Stage(_) => (FOR_A_STAGE, gold / GOLD_FOR_A_COIN),
    };
    let prize = base + extra.min(MOST_EXTRA);
    if was_beaten { prize / REPEAT_DIVISOR } else { prize }
}

/// Those that `level` begins with.
pub(super) fn diseases(level: &Level) -> u32 {
    match level {
        Level::Pill(bottle) => bottle.diseases().count() as u32,
        Level::Dungeon(_) | Level::Stage(_) => 0,
    }
}
