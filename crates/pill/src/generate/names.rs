//! What adventure bottles are called.

use levelsmith_base::Chance;

use super::figures::Figure;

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

/// Whether `name` is one that the generator gives, and so no designer's own.
pub fn is_generated_name(name: &str) -> bool {
    let words: Vec<&str> = name.split(' ').collect();
    let ["The", symptom, last] = words[..] else { return false };
    SYMPTOMS.contains(&symptom) && (AILMENTS.contains(&last) || last.parse::<Figure>().is_ok())
}

/// Such as "The Queasy Pyramid".
pub(super) fn of_figure(figure: &str, chance: &mut Chance) -> String {
    format!("The {} {figure}", SYMPTOMS[chance.below(SYMPTOMS.len())])
}

/// Such as "The Stubborn Hiccups".
pub(super) fn of_puzzle(chance: &mut Chance) -> String {
    let ailment = AILMENTS[chance.below(AILMENTS.len())];
    of_figure(ailment, chance)
}
