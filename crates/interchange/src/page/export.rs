//! Making a page.

use std::collections::BTreeMap;

use levelsmith_art::Skin;
use levelsmith_base::stable_hash;
use levelsmith_level::guard::Output;
use levelsmith_level::page::{Contents, ContentsError};
use levelsmith_level::{AnyFile, Attempt, FileKind, Save};

use super::{html, skins};

const MEGABYTE: f64 = 1e6;
/// A larger page is slow to open on a phone.
const MOST_MEGABYTES: f64 = 4.0;
const WHOLE_PLAYER_TITLE: &str = "Levelsmith";

/// What a page is made of.
#[derive(Clone, Debug)]
pub struct PageSource {
    /// A level, a pack or a replay.
    pub file: AnyFile,
    /// The name of its file, without the folder.
    pub name: String,
    /// The skin of each of its levels.
    pub skins: Vec<Skin>,
}

/// A page that is ready to be written.
#[derive(Clone, Debug)]
pub struct Page {
    /// Its text.
    pub html: String,
    /// Sentences for the user, about what it lacks and what makes it large.
    pub warnings: Vec<String>,
}

/// Why there is no page.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum PageError {
    #[error("it is {}, and a web page holds a level, a pack or a replay", .0.noun())]
    WrongKind(FileKind),
    #[error("the pack has no level to play")]
    EmptyPack,
    #[error("the page could not load it again: {0}")]
    Unreadable(String),
    #[error(transparent)]
    Contents(#[from] ContentsError),
}

/// The page of the whole player, with its menus and generators.
pub fn whole_player() -> Page {
    Page { html: html::page(WHOLE_PLAYER_TITLE, "null"), warnings: Vec::new() }
}

impl PageSource {
    /// Makes the page. The bot asks `go_on` often, and calls `after_level` when it has tried a level.
    pub fn export(mut self, go_on: impl Fn() -> bool, after_level: impl Fn()) -> Result<Page, PageError> {
        if self.file.levels().is_empty() {
            let kind = self.file.kind();
            return Err(if kind == FileKind::Pack { PageError::EmptyPack } else { PageError::WrongKind(kind) });
        }
        let mut warnings = Vec::new();
        let files = self.gather_skins(&mut warnings);
        let text = self.file.to_text();
        Output::Document.check_readable(text.as_bytes()).map_err(|problem| PageError::Unreadable(problem.message))?;
        let contents = Contents {
            id: format!("{:016x}", stable_hash(text.as_bytes())),
            name: self.name.clone(),
            file: text,
            proofs: self.proofs(go_on, after_level, &mut warnings),
            files,
        };
        let json = contents.to_json()?;
        let html = html::page(&self.title(), &json);
        if megabytes(html.len()) > MOST_MEGABYTES {
            warnings.push(self.what_makes_it_large(&contents, json.len(), html.len()));
        }
        Ok(Page { html, warnings })
    }

    fn title(&self) -> String {
        if let Some(name) = self.file.meta().given_name() {
            return name.to_owned();
        }
        match self.file.levels() {
            [level] => level.title(),
            levels => format!("A pack of {} levels", levels.len()),
        }
    }

    /// The files of the skins, which the levels then name as the page has them.
    fn gather_skins(&mut self, warnings: &mut Vec<String>) -> skins::Files {
        let mut files = skins::Files::new();
        let mut new_names = BTreeMap::new();
        for (name, index) in skins::names_in(&self.file) {
            match skins::add(&self.skins[index], &name, &mut files) {
                Ok(new_name) => drop(new_names.insert(name, new_name)),
                Err(fault) => warnings.push(format!("The page has the built-in art in place of {name}. {fault}")),
            }
        }
        skins::rename(&mut self.file, &new_names);
        files
    }

    fn proofs(
        &self,
        go_on: impl Fn() -> bool,
        after_level: impl Fn(),
        warnings: &mut Vec<String>,
    ) -> Vec<Option<String>> {
        let pack = skins::pack_in(&self.file);
        let attempts: Box<dyn Iterator<Item = Attempt>> = match pack {
            Some(pack) => Box::new(pack.prove(go_on)),
            None => Box::new(self.file.levels().iter().map(|level| level.prove(&go_on))),
        };
        let mut proofs = Vec::new();
        for (number, attempt) in (1..).zip(attempts) {
            let proof = proof_of(attempt);
            if let Err(why_not) = &proof {
                let level = if pack.is_some() { format!("level {number}") } else { "the level".to_owned() };
                warnings.push(format!("The page has no proof of {level}. {why_not}"));
            }
            proofs.push(proof.ok());
            after_level();
        }
        proofs
    }

    fn what_makes_it_large(&self, contents: &Contents, json_bytes: usize, page_bytes: usize) -> String {
        let mut files: Vec<_> = contents.files.iter().map(|(path, bytes)| (bytes.len(), path)).collect();
        for carried in skins::pack_in(&self.file).iter().flat_map(|pack| pack.skins.values()) {
            files.extend(carried.files.iter().map(|(path, bytes)| (bytes.len(), path)));
        }
        // Images do not compress again, and base64 takes four letters for three bytes.
        let skin_bytes = json_bytes.min(files.iter().map(|(length, _)| length).sum::<usize>() * 4 / 3);
        let mut text = format!(
            "The page is {:.1} MB, which is over {MOST_MEGABYTES} MB: the player takes {:.1} MB, levels and proofs {:.1} MB",
            megabytes(page_bytes),
            megabytes(page_bytes - json_bytes),
            megabytes(json_bytes - skin_bytes),
        );
        if let Some((_, largest)) = files.iter().max() {
            text += &format!(", and skins {:.1} MB, whose largest file is {largest}", megabytes(skin_bytes));
        }
        text + "."
    }
}

/// The text of a winning replay, or why there is none.
fn proof_of(attempt: Attempt) -> Result<String, String> {
    if !attempt.is_won() {
        return Err(attempt.reason);
    }
    let text = attempt.replay.to_text();
    Output::Proof.check_readable(text.as_bytes()).map_err(|problem| problem.message)?;
    Ok(text)
}

fn megabytes(bytes: usize) -> f64 {
    bytes as f64 / MEGABYTE
}
