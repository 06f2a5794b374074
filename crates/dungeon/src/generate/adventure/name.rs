//! An adventure's name: words of its theme, with one of its boss.

use levelsmith_base::{Boss, Chance, Theme};

struct ThemeWords {
    adjectives: &'static [&'static str],
    places: &'static [&'static str],
}

struct BossWords {
    adjectives: &'static [&'static str],
    /// What the boss is called by those who fear it.
    titles: &'static [&'static str],
    /// What a place may be a place of.
    signs: &'static [&'static str],
}

fn words_of_theme(theme: Theme) -> ThemeWords {
    match theme {
        Theme::Stone => ThemeWords {
            adjectives: &["Iron", "Grey", "Fallen", "Barred", "Broken", "Rusted", "Grim", "Ruined"],
            places: &["Keep", "Bastion", "Gaol", "Citadel", "Tower", "Fort", "Cellars", "Ramparts"],
        },
        Theme::Cave => ThemeWords {
            adjectives: &["Mossy", "Deep", "Dripping", "Echoing", "Dank", "Sunless", "Rooted", "Winding"],
            places: &["Grotto", "Cavern", "Hollow", "Warren", "Burrow", "Chasm", "Mine", "Depths"],
        },
        Theme::Ice => ThemeWords {
            adjectives: &["Frozen", "White", "Bitter", "Glassy", "Wintry", "Numb", "Pale", "Snowy"],
            places: &["Glacier", "Crevasse", "Icehouse", "Floes", "Drifts", "Rimehall", "Icefall", "Frosthold"],
        },
        Theme::Temple => ThemeWords {
            adjectives: &["Gilded", "Sunlit", "Buried", "Sacred", "Amber", "Dusty", "Painted", "Forsaken"],
            places: &["Shrine", "Sanctum", "Temple", "Ziggurat", "Cloister", "Altar", "Oracle", "Pyramid"],
        },
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    }
}

fn words_of_boss(boss: Boss) -> BossWords {
    match boss {
        Boss::Watcher => BossWords {
            adjectives: &["Sleepless", "Staring", "Watchful", "Lidless"],
            titles: &["Watcher", "Gazer", "Sentry", "Seer"],
            signs: &["Eyes", "the Gaze", "Vigils", "the Stare"],
        },
        Boss::Wyrm => BossWords {
            adjectives: &["Coiling", "Hissing", "Writhing", "Scaled"],
            titles: &["Wyrm", "Serpent", "Crawler", "Devourer"],
            signs: &["Coils", "Scales", "Fangs", "the Maw"],
        },
        Boss::Crab => BossWords {
            adjectives: &["Clacking", "Scuttling", "Shelled", "Briny"],
            titles: &["Crab", "Hermit", "Pincher", "Sidler"],
            signs: &["Claws", "Shells", "Pincers", "Brine"],
        },
        Boss::Lich => BossWords {
            adjectives: &["Undying", "Haunted", "Cursed", "Wailing"],
            titles: &["Lich", "Dead King", "Wraith", "Hexer"],
            signs: &["Bones", "Skulls", "Curses", "the Dead"],
        },
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    }
}

/// Such as "The Wyrm's Mossy Grotto". With no `boss`, the theme's words make it alone.
pub(super) fn draw(theme: Theme, boss: Option<Boss>, chance: &mut Chance) -> String {
    const PATTERNS: usize = 4;
    let pattern = chance.below(PATTERNS);
    let mut one_of = |words: &'static [&'static str]| *chance.pick(words).expect("no list of words is empty");
    let words = words_of_theme(theme);
    let adjective = one_of(words.adjectives);
    let place = one_of(words.places);
    let Some(boss) = boss.map(words_of_boss) else { return format!("The {adjective} {place}") };
    match pattern {
        0 => format!("The {} {place}", one_of(boss.adjectives)),
        1 => format!("The {}'s {adjective} {place}", one_of(boss.titles)),
        2 => format!("{place} of the {adjective} {}", one_of(boss.titles)),
        _ => format!("{adjective} {place} of {}", one_of(boss.signs)),
    }
}
