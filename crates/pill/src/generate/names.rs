//! What adventure bottles are called.

use levelsmith_base::Chance;

const SYMPTOMS: &[&str] = &[
    "Aching",
    "Bilious",
    "Blotchy",
    "Clammy",
    "Creeping",
    "Dizzy",
    "Drowsy",
    "Feverish",
    "Groggy",
    "Itchy",
    "Peaky",
    "Queasy",
    "Rattling",
    "Shivering",
    "Sneezing",
    "Speckled",
    "Stubborn",
    "Throbbing",
    "Ticklish",
    "Wheezing",
];

const AILMENTS: &[&str] = &[
    "Ague", "Chill", "Colic", "Cough", "Cramp", "Croup", "Gout", "Hiccups", "Jitters", "Lumbago", "Mumps", "Rash",
    "Sniffles", "Stitch", "Twinge", "Vapours",
];

/// Such as "The Queasy Pyramid".
pub(super) fn of_figure(figure: &str, chance: &mut Chance) -> String {
    format!("The {} {figure}", SYMPTOMS[chance.below(SYMPTOMS.len())])
}

/// Such as "The Stubborn Hiccups".
pub(super) fn of_puzzle(chance: &mut Chance) -> String {
    let ailment = AILMENTS[chance.below(AILMENTS.len())];
    of_figure(ailment, chance)
}
