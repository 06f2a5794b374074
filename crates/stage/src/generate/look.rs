//! What sets one stage of the adventure style apart from the next: its theme, its name, its rooms and its enemies.

use std::collections::BTreeSet;

use levelsmith_base::{Seed, Style, Theme};

use crate::game::Breed;

/// The character of a theme's stages.
struct Character {
    /// Pre-made rooms with this tag are the usual ones.
    room_tag: &'static str,
    /// Always one of the stage's two breeds.
    breed: Breed,
    adjectives: &'static [&'static str],
    places: &'static [&'static str],
}

fn character(theme: Theme) -> Character {
    match theme {
        Theme::Stone => Character {
            room_tag: "cover",
            breed: Breed::Brute,
            adjectives: &["Fallen", "Mossy", "Nameless", "Broken", "Ashen", "Restless", "Grey", "Forsaken"],
            places: &["Barrows", "Ramparts", "Graves", "Courtyards", "Ruins", "Bailey"],
        },
        Theme::Cave => Character {
            room_tag: "chokepoint",
            breed: Breed::Imp,
            adjectives: &["Gnawed", "Echoing", "Lightless", "Crooked", "Dripping", "Hungry", "Buried", "Howling"],
            places: &["Warrens", "Burrows", "Hollows", "Pits", "Tunnels", "Deeps"],
        },
        Theme::Ice => Character {
            room_tag: "water",
            breed: Breed::Seer,
            adjectives: &["Frozen", "Pale", "Shivering", "Glassy", "Bitter", "Drowned", "Silent", "Winter"],
            places: &["Floes", "Meres", "Shallows", "Tarns", "Narrows", "Shores"],
        },
        Theme::Temple => Character {
            room_tag: "open",
            breed: Breed::Ram,
            adjectives: &["Gilded", "Sunlit", "Profaned", "Burning", "Hallowed", "Brazen", "Amber", "Oracle's"],
            places: &["Courts", "Altars", "Terraces", "Sanctum", "Arcades", "Shrines"],
        },
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    }
}

/// The theme of the stage of `seed`.
pub(super) fn theme_of(seed: &Seed) -> Theme {
    *seed.stream("stage theme").pick(&THEMES).expect("there are themes")
}

/// A theme that is added to [`Theme`] must not change what a seed gives.
const THEMES: [Theme; 4] = [Theme::Stone, Theme::Cave, Theme::Ice, Theme::Temple];

pub(super) fn room_tag(theme: Theme) -> &'static str {
    character(theme).room_tag
}

pub(super) fn name(theme: Theme, seed: &Seed) -> String {
    let Character { adjectives, places, .. } = character(theme);
    let mut chance = seed.stream("stage name");
    let [adjective, place] = [adjectives, places].map(|words| *chance.pick(words).expect("each theme has words"));
    format!("The {adjective} {place}")
}

/// The theme's own breed, and one other.
pub(super) fn breeds(theme: Theme, seed: &Seed) -> BTreeSet<Breed> {
    let own = character(theme).breed;
    let others: Vec<Breed> = Breed::OF_PACKS.iter().copied().filter(|&breed| breed != own).collect();
    [own, *seed.stream("stage breeds").pick(&others).expect("there are several breeds")].into()
}

/// The seed of the stage with this `number`, from 1, in the run of `run_seed`. The first has the run's own.
///
/// In the adventure style, any four stages in a row have four different themes.
pub fn seed_in_run(run_seed: &Seed, number: u32, style: Style) -> Seed {
    if number <= 1 {
        return run_seed.clone();
    }
    let plain = Seed::new(&format!("{run_seed}-{number}"));
    if style != Style::Adventure {
        return plain;
    }
    let mut order = THEMES;
    run_seed.stream("run themes").shuffle(&mut order);
    let first = order.iter().position(|&theme| theme == theme_of(run_seed)).expect("the order has every theme");
    let wanted = order[(first + (number - 1) as usize % order.len()) % order.len()];
    let mut seed = plain.clone();
    let mut tries = 1;
    // One seed in four has the theme.
    while theme_of(&seed) != wanted {
        tries += 1;
        seed = Seed::new(&format!("{plain}-{tries}"));
    }
    seed
}
