//! Completing the names in a condition as it is typed.

use std::collections::BTreeMap;
use std::ops::Range;

use levelsmith_base::{Condition, Name, ThingKind};

use crate::AnyContent;

/// Something that may be written at the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// As a condition spells it.
    pub word: String,
    /// What it names; none for `and`, `or` and `not`.
    pub thing: Option<ThingKind>,
}

/// The word at the cursor, and what it may become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// The word's place in the text, in letters. It is empty between words.
    pub letters: Range<usize>,
    /// The likeliest first.
    pub suggestions: Vec<Suggestion>,
    /// Whether a word is begun that is not yet one of the suggestions.
    pub is_unfinished: bool,
}

/// The keys, items and switches that lie in the level, by what conditions call them.
pub fn lying_names(content: &AnyContent) -> BTreeMap<&str, &ThingKind> {
    let kinds = content.things().into_iter().map(|thing| &thing.kind);
    kinds.filter_map(|kind| Some((kind.name_in_conditions()?, kind))).collect()
}

/// What lies in the level, and then the declared items that do not yet.
fn names(content: &AnyContent) -> Vec<Suggestion> {
    let suggestion = |name: &str, thing| Suggestion { word: Condition::named(name).to_string(), thing: Some(thing) };
    let lying = lying_names(content);
    let mut names: Vec<Suggestion> = lying.iter().map(|(name, &kind)| suggestion(name, kind.clone())).collect();
    for name in content.meta().defs.items.keys().filter(|name| !lying.contains_key(&***name)) {
        names.push(suggestion(name, ThingKind::Item(Name::Own(name.clone()))));
    }
    names
}

fn is_sign(letter: char) -> bool {
    "()<>=".contains(letter)
}

/// Where each word and sign lies. Unlike the parser it takes any text, as a quote may not be closed yet.
fn words(letters: &[char]) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    let mut end = 0;
    while end < letters.len() {
        let start = end;
        end += 1;
        if letters[start].is_whitespace() {
            continue;
        }
        let is_quoted = letters[start] == '\'';
        let mut is_within_quotes = is_quoted;
        while !is_sign(letters[start])
            && let Some(&letter) = letters.get(end)
            && (is_within_quotes || !letter.is_whitespace() && !is_sign(letter))
        {
            is_within_quotes ^= is_quoted && letter == '\'';
            end += 1;
        }
        words.push(start..end);
    }
    words
}

/// All that may follow the word or sign `previous`, which is empty at the start.
fn followers(previous: &str, content: &AnyContent) -> Vec<Suggestion> {
    let joint = |word: &str| Suggestion { word: word.to_owned(), thing: None };
    let is_switch = |name: &Suggestion| name.thing.as_ref().and_then(ThingKind::switch_name).is_some();
    match previous.to_lowercase().as_str() {
        "<" | ">" | "=" => Vec::new(),
        "not" => names(content).into_iter().filter(is_switch).collect(),
        "" | "(" | "and" | "or" => {
            let mut names = names(content);
            if names.iter().any(is_switch) {
                names.push(joint("not"));
            }
            names
        }
        _ => vec![joint("and"), joint("or")],
    }
}

impl Completion {
    /// For a cursor that stands after so many letters of `text`.
    pub fn at(text: &str, cursor: usize, content: &AnyContent) -> Self {
        let letters: Vec<char> = text.chars().collect();
        let cursor = cursor.min(letters.len());
        let words = words(&letters);
        let is_at_cursor =
            |word: &&Range<usize>| word.start < cursor && cursor <= word.end && !is_sign(letters[word.start]);
        let word = words.iter().find(is_at_cursor).cloned().unwrap_or(cursor..cursor);
        let spelt = |word: &Range<usize>| letters[word.clone()].iter().collect::<String>();
        let previous = words.iter().rfind(|other| other.end <= word.start).map(spelt).unwrap_or_default();
        let typed = spelt(&word);
        let plain = |word: &str| word.trim_matches('\'').to_lowercase();
        let begun = plain(&typed);
        let mut suggestions = followers(&previous, content);
        suggestions.retain(|suggestion| plain(&suggestion.word).contains(&begun));
        suggestions.sort_by_key(|suggestion| (suggestion.word != typed, !plain(&suggestion.word).starts_with(&begun)));
        let is_unfinished = !typed.is_empty() && suggestions.first().is_some_and(|first| first.word != typed);
        Self { letters: word, suggestions, is_unfinished }
    }

    /// Writes `suggestion` into `text`, and gives where the cursor then stands: ready for the next word.
    pub fn accept(&self, suggestion: &Suggestion, text: &mut String) -> usize {
        let mut new: String = text.chars().take(self.letters.start).collect();
        let rest: String = text.chars().skip(self.letters.end).collect();
        if new.ends_with(')') {
            new.push(' ');
        }
        new.push_str(&suggestion.word);
        if !rest.starts_with(')') {
            new.push(' ');
        }
        let cursor = new.chars().count();
        new.push_str(rest.trim_start());
        *text = new;
        cursor
    }
}
