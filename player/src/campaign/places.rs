//! A pack's levels as places on the map, and what is said of each.

use levelsmith_art::campaign::{Standing, Stop};
use levelsmith_base::{Theme, capitalized, stable_hash};
use levelsmith_level::{Level, LevelKind};

use super::{Campaign, prize};

const ADJECTIVES: [&str; 13] = [
    "Old", "Grey", "Windy", "Lonely", "High", "Hidden", "Crooked", "Quiet", "Far", "Misty", "Broken", "Lost", "Thorny",
];

/// One for each level. In a playtest `all_are_open`.
pub(super) fn stops(campaign: &Campaign, all_are_open: bool) -> Vec<Stop> {
    let Campaign { pack, progress, .. } = campaign;
    let salt = stable_hash(campaign.title().as_bytes()) as u16 as usize;
    let suspended = progress.suspended().map(|(index, _)| index);
    let next = progress.next();
    let mut stops = Vec::new();
    let mut theme = Theme::Stone;
    // From the end, so that a level with no theme of its own lies in the land to which it leads.
    for (index, level) in pack.levels.iter().enumerate().rev() {
        let skin = level.meta().skin.as_ref().or(pack.meta.skin.as_ref());
        if let Some(own) = skin.and_then(|skin| skin.parse().ok()) {
            theme = own;
        } else if level.kind() == LevelKind::Dungeon {
            theme = Theme::Stone;
        }
        let standing = if suspended == Some(index) {
            Standing::Saved
        } else if progress.is_beaten(index) {
            Standing::Beaten
        } else if next == Some(index) || all_are_open {
            Standing::New
        } else {
            Standing::Locked
        };
        let own_name = level.meta().given_name().map(str::to_owned);
        let name = own_name.unwrap_or_else(|| stand_in_name(level.kind(), salt + index));
        stops.push(Stop { name, kind: level.kind(), theme, standing });
    }
    stops.reverse();
    stops
}

/// The lists' lengths share no factor, so a name comes again only after 65 levels.
fn stand_in_name(kind: LevelKind, number: usize) -> String {
    let nouns = match kind {
        LevelKind::Dungeon => ["Keep", "Vaults", "Dungeon", "Halls", "Crypt"],
        LevelKind::Pill => ["Clinic", "Apothecary", "Ward", "Dispensary", "Infirmary"],
        LevelKind::Stage => ["Arena", "Field", "Gauntlet", "Ring", "Lists"],
    };
    format!("{} {}", ADJECTIVES[number % ADJECTIVES.len()], nouns[number % nouns.len()])
}

/// Why the level at `index` cannot be entered now, if it cannot.
pub(super) fn obstacle(campaign: &Campaign, index: usize, stop: &Stop) -> Option<&'static str> {
    let is_in_a_dungeon = campaign.progress.suspended().is_some_and(|(saved, _)| saved != index);
    if stop.standing == Standing::Locked {
        Some("Beat the levels before it first.")
    } else if is_in_a_dungeon && stop.kind == LevelKind::Dungeon {
        Some("Finish or leave your dungeon first.")
    } else {
        None
    }
}

/// What kind of level that at `index` is, and what there is to gain by it.
pub(super) fn description(campaign: &Campaign, index: usize, stop: &Stop) -> String {
    let level = &campaign.pack.levels[index];
    let what = match level {
        Level::Dungeon(dungeon) => capitalized(&format!("{} dungeon", dungeon.difficulty)),
        Level::Pill(bottle) if bottle.pills.is_some() => "Pill puzzle".to_owned(),
        Level::Pill(bottle) => format!("Pills, level {}", bottle.level),
        Level::Stage(stage) => format!("Stage of {}", levelsmith_base::rules::counted(stage.map.rooms.len(), "room")),
    };
    let is_beaten = stop.standing == Standing::Beaten;
    let again = if is_beaten { " again" } else { "" };
    let gain = match (obstacle(campaign, index, stop), level) {
        (Some(obstacle), _) => obstacle.to_owned(),
        (None, _) if stop.standing == Standing::Saved => "Go on from where you saved.".to_owned(),
        (None, Level::Dungeon(_)) if is_beaten => {
            let enemy_level = campaign.progress.entering(index).enemy_level + 1;
            format!("Go back for coins: its enemies are still at level {enemy_level}.")
        }
        (None, Level::Dungeon(_)) => "Take its chalice. What you find goes with you.".to_owned(),
        (None, Level::Pill(_)) => format!("Cure it{again} for {} coins.", prize::of(level, 0, is_beaten)),
        (None, Level::Stage(_)) => {
            format!("Get out{again} for {} coins, and more for gold.", prize::of(level, 0, is_beaten))
        }
    };
    format!("{what}. {gain}")
}
