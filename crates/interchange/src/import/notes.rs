//! What an import tells the user.

use std::collections::HashMap;

/// The most maps that one sentence names.
const MOST_MAPS_NAMED: usize = 3;

struct Note {
    text: String,
    is_warning: bool,
    /// The names of the maps that it is about. There are none for one about the whole set.
    maps: Vec<String>,
}

/// The notes on a room set. One that several maps give is said once.
#[derive(Default)]
pub(super) struct Notes {
    notes: Vec<Note>,
    by_text: HashMap<String, usize>,
    /// The map that new notes are about.
    pub(super) map: Option<String>,
}

impl Notes {
    pub(super) fn add(&mut self, text: impl Into<String>) {
        self.add_as(text.into(), false);
    }

    /// For a guess that may have gone far wrong. `text` names the option that settles it.
    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.add_as(text.into(), true);
    }

    fn add_as(&mut self, text: String, is_warning: bool) {
        let index = *self.by_text.entry(text.clone()).or_insert(self.notes.len());
        if index == self.notes.len() {
            self.notes.push(Note { text, is_warning, maps: Vec::new() });
        }
        self.notes[index].maps.extend(self.map.clone());
    }

    /// The warnings and then the rest, and how many are warnings. One that is not about all the maps names its own.
    pub(super) fn into_sentences(mut self, map_count: usize) -> (Vec<String>, usize) {
        self.notes.sort_by_key(|note| !note.is_warning);
        let sentences = self.notes.iter().map(|note| note.sentence(map_count)).collect();
        (sentences, self.notes.iter().filter(|note| note.is_warning).count())
    }
}

impl Note {
    fn sentence(&self, map_count: usize) -> String {
        let label = if self.is_warning { "Warning: " } else { "" };
        if self.maps.is_empty() || self.maps.len() >= map_count {
            return format!("{label}{}", self.text);
        }
        format!("{label}{}: {}", first_few(&self.maps, MOST_MAPS_NAMED), self.text)
    }
}

/// The first `most` of `names` with commas between, and how many more there are.
pub(super) fn first_few(names: &[String], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        Some(_) | None => names.join(", "),
    }
}

/// `part` of `whole`, as a percentage. A little is 1%, and not none.
pub(super) fn percent(part: usize, whole: usize) -> String {
    format!("{}%", (100 * part / whole.max(1)).max(part.min(1)))
}
