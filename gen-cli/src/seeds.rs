//! Lists of seeds, which are never spelt out, so that a billion take no more memory than ten.

use std::fmt::Write;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use levelsmith_base::{Seed, stable_hash};

/// Seeds in order, or one shard of them.
#[derive(Clone)]
pub(crate) struct Seeds {
    /// Each part, with the index of its first seed.
    parts: Vec<(u64, Part)>,
    total: u64,
    shard: Shard,
}

#[derive(Clone)]
enum Part {
    From(u64),
    One(Seed),
}

/// Every `count`th seed, from number `index`, counted from 0.
#[derive(Clone, Copy)]
pub(crate) struct Shard {
    index: u64,
    count: u64,
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.trim().parse().ok().zip(n.trim().parse().ok()));
        match numbers {
            Some((number, count)) if (1..=count).contains(&number) => Ok(Self { index: number - 1, count }),
            _ => Err("write I/N, with I from 1 to N, such as 2/8".to_owned()),
        }
    }
}

/// Reads the value of `--seed`. An empty one is most often a variable that was not set.
pub(crate) fn parse_seed(text: &str) -> Result<Seed, String> {
    if text.trim().is_empty() { Err("a seed cannot be empty".to_owned()) } else { Ok(Seed::new(text)) }
}

/// A seed that is short enough to pass on.
pub(crate) fn random_seed() -> Seed {
    Seed::from(RandomState::new().hash_one(std::process::id()) % 1_000_000)
}

impl Seeds {
    const NONE: Self = Self { parts: Vec::new(), total: 0, shard: Shard { index: 0, count: 1 } };

    pub(crate) fn one(seed: Seed) -> Self {
        Self { parts: vec![(0, Part::One(seed))], total: 1, ..Self::NONE }
    }

    pub(crate) fn sharded(self, shard: Option<Shard>) -> Self {
        Self { shard: shard.unwrap_or(self.shard), ..self }
    }

    pub(crate) fn count(&self) -> u64 {
        self.total.saturating_sub(self.shard.index).div_ceil(self.shard.count)
    }

    /// The seed at `index`, which is below [`Seeds::count`].
    pub(crate) fn get(&self, index: u64) -> Seed {
        let index = self.shard.index + index * self.shard.count;
        match &self.parts[self.parts.partition_point(|&(start, _)| start <= index) - 1] {
            (start, Part::From(first)) => Seed::from(first + (index - start)),
            (_, Part::One(seed)) => seed.clone(),
        }
    }

    fn add(&mut self, text: &str) -> Result<(), String> {
        let is_numeric = |end: &str| end.parse::<i128>().is_ok();
        let range = text.split_once("..").map(|(first, last)| (first.trim(), last.trim_start_matches('=').trim()));
        let (part, count) = match range.filter(|(first, last)| is_numeric(first) || is_numeric(last)) {
            None => (Part::One(Seed::new(text)), Some(1)),
            Some((first, last)) => match (first.parse::<u64>(), last.parse::<u64>()) {
                (Ok(first), Ok(last)) if first <= last => (Part::From(first), (last - first).checked_add(1)),
                (Ok(_), Ok(_)) => return Err(format!("{text} runs backwards: write {last}..{first}")),
                _ => return Err(format!("{text} is not a range: write two whole numbers, such as 1..100")),
            },
        };
        self.parts.push((self.total, part));
        self.total =
            count.and_then(|count| count.checked_add(self.total)).ok_or("there are too many seeds to count")?;
        Ok(())
    }

    fn add_file(&mut self, path: &str) -> Result<(), String> {
        let text = crate::files::read_text(path.as_ref()).map_err(|error| format!("{error:#}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            let starts_comment = |&(at, _): &(usize, &str)| at == 0 || line[..at].ends_with(char::is_whitespace);
            let seed = line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| &line[..at]).trim();
            if !seed.is_empty() {
                self.add(seed).map_err(|cause| format!("{path}:{number}: {cause}"))?;
            }
        }
        Ok(())
    }
}

impl FromStr for Seeds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut seeds = Self::NONE;
        match text.trim().strip_prefix('@') {
            Some(path) => seeds.add_file(path)?,
            None => text.split(',').map(str::trim).filter(|it| !it.is_empty()).try_for_each(|it| seeds.add(it))?,
        }
        if seeds.total == 0 { Err("there is no seed in it".to_owned()) } else { Ok(seeds) }
    }
}

/// `seed` as it may stand in a file's name on any system. Different seeds give different text.
pub(crate) fn escaped(seed: &Seed) -> String {
    const LONGEST: usize = 100;
    let mut name = String::new();
    for letter in seed.as_str().chars() {
        if name.len() > LONGEST {
            return format!("{name}~{:016x}", stable_hash(seed.as_str().as_bytes()));
        } else if letter.is_alphanumeric() || letter == '-' || letter == '_' {
            name.push(letter);
        } else {
            letter.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| _ = write!(name, "%{byte:02X}"));
        }
    }
    name
}

/// The name of the file that holds the level of `seed`.
pub(crate) fn file_name(kind: impl std::fmt::Display, seed: &Seed) -> String {
    format!("{kind}-{}.json", escaped(seed))
}
