//! Tells Levelsmith's own untouched output from what may be somebody's work.
//!
//! The best proof is to make the old file again from what it says of itself: a level from its `origin`, a replay by the
//! bot. Where that cannot be done, a receipt from the time of writing serves. Files that are seldom edited, such as
//! images of levels, pass by their look unless a receipt says that they have changed.

use std::path::Path;
use std::sync::Arc;

use levelsmith_base::{Meta, RoomSet};

use super::output::Output;
use super::receipts::{Receipt, with_plain_line_ends};
use crate::{
    AnyFile, Generator, LevelKind, Mission, Options, Pack, Replay, RoomSetChoice, Save, Settings, built_in_room_set,
    json, loaded, wire,
};

/// Why a file is not replaced unasked. It reads on from "not replaced, as".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Objection {
    #[error("its comments would be dropped")]
    Comments,
    #[error("it has changed since Levelsmith wrote it")]
    Changed,
    #[error("it differs from what its own origin gives, and so may hold a designer's work")]
    NotFromOrigin,
    #[error("it is not the level that the map was exported from, or has been edited since")]
    NotTheExportedLevel,
    #[error("it has a name, props, defs or the like, which would be dropped")]
    OwnFields,
    #[error("it may be a person's replay")]
    PersonsReplay,
    #[error("it differs and may have been edited")]
    MayBeEdited,
    #[error("it is not {0}")]
    OtherKind(&'static str),
}

/// Whether `output`, whose bytes are `new`, may replace the `old` bytes at `path`.
pub(super) fn judge(output: Output<'_>, path: &Path, old: &[u8], new: &[u8]) -> Result<(), Objection> {
    let plain = with_plain_line_ends(old);
    if old.trim_ascii().is_empty() || plain == with_plain_line_ends(new) {
        return Ok(());
    }
    let receipt = Receipt::of(path).filter(|receipt| receipt.is_for(output));
    let has_changed = receipt.as_ref().is_some_and(|receipt| !receipt.covers(old));
    if !has_changed && receipt.is_some_and(|receipt| receipt.has_source_of(output)) {
        return Ok(());
    }
    let text = loaded::text_of(old).ok();
    let parsed = text.as_deref().and_then(|text| json::parse(text).ok());
    require(!parsed.as_ref().is_some_and(|parsed| parsed.has_comments), Objection::Comments)?;
    if matches!(output, Output::Document) {
        return Ok(());
    }
    let file = parsed.and_then(|parsed| wire::read_file(parsed.root).ok());
    if file.as_ref().is_some_and(|file| file.to_text().as_bytes() == new) {
        return Ok(());
    }
    Old { bytes: old, plain, file, has_changed }.judge(output, new)
}

/// The file that is in the way.
struct Old<'a> {
    bytes: &'a [u8],
    /// The bytes with LF for CRLF.
    plain: Vec<u8>,
    /// What it holds, if it is a Levelsmith file.
    file: Option<AnyFile>,
    /// Whether Levelsmith last wrote other bytes of the same kind here.
    has_changed: bool,
}

impl Old<'_> {
    fn judge(&self, output: Output<'_>, new: &[u8]) -> Result<(), Objection> {
        match output {
            Output::Document | Output::Store => Ok(()),
            Output::Generated { room_set, mission } | Output::Derived { room_set, mission, .. } => {
                require(self.is_from_origin(room_set, mission, new), Objection::NotFromOrigin)
            }
            Output::Imported { .. } if matches!(self.file, Some(AnyFile::RoomSet(_) | AnyFile::Skin(_))) => {
                Err(if self.has_changed { Objection::Changed } else { Objection::MayBeEdited })
            }
            Output::Imported { map } => {
                let is_the_exported_level = self.was_exported_to(map) && self.is_for_same_game_as(new);
                require(is_the_exported_level || self.is_from_origin(None, None, new), Objection::NotTheExportedLevel)
            }
            Output::Settings { .. } => {
                self.judge_as_settings()?;
                require(self.is_for_same_game_as(new), Objection::OtherKind("for the same generator"))
            }
            Output::RoomSet => require(self.is_built_in_room_set(), Objection::MayBeEdited),
            Output::Proof => match &self.file {
                Some(AnyFile::Replay(replay)) => require(is_by_the_bot(replay), Objection::PersonsReplay),
                _ => Err(Objection::OtherKind("a replay")),
            },
            Output::EngineExport => self.by_look(self.is_engine_export(), "an earlier export"),
            Output::TiledMap { .. } | Output::LdtkProject | Output::Tileset if self.has_changed => {
                Err(Objection::Changed)
            }
            Output::TiledMap { .. } | Output::LdtkProject | Output::Tileset => Err(Objection::MayBeEdited),
            // A page that somebody has sent may be the only copy of its level, so its look is not enough.
            Output::Page => Err(if self.has_changed { Objection::Changed } else { Objection::MayBeEdited }),
            // A mission's graph may be the designer's only source of it, so its look is not enough.
            Output::Graph if self.plain.starts_with(b"graph mission {\n") => {
                Err(if self.has_changed { Objection::Changed } else { Objection::MayBeEdited })
            }
            Output::Graph => self.by_look(self.plain.starts_with(b"graph level {\n"), "an earlier graph"),
            Output::Picture => self.by_look(self.is_our_png() || self.is_our_svg(), "an earlier image of a level"),
            Output::Schema => self.by_look(self.is_our_schema(), "a Levelsmith schema"),
            Output::Report => self.by_look(self.is_junit_report(), "a report"),
            Output::Record => self.by_look(self.beginning().starts_with("# levelsmith record 1"), "a record"),
        }
    }

    fn by_look(&self, looks_right: bool, kind: &'static str) -> Result<(), Objection> {
        require(looks_right, Objection::OtherKind(kind))?;
        require(!self.has_changed, Objection::Changed)
    }

    /// An origin does not say which skin was asked for. So the `new` file must keep the old one's, unless the seed drew it.
    fn is_from_origin(&self, room_set: Option<&RoomSet>, mission: Option<&Arc<Mission>>, new: &[u8]) -> bool {
        let Some(file) = &self.file else { return false };
        let skin = &file.meta().skin;
        let is_given_with = |skin| text_from_origin(file, skin, room_set, mission) == Some(file.to_text());
        let keeps_its_skin = skin.is_some() && crate::read(new).is_ok_and(|new| new.file.meta().skin == *skin);
        is_given_with(None) || (keeps_its_skin && is_given_with(skin.clone()))
    }

    /// Whether both are levels of one kind, or settings for one generator.
    fn is_for_same_game_as(&self, new: &[u8]) -> bool {
        let Ok((new, _)) = loaded::text_of(new).and_then(|text| loaded::read_text(&text)) else { return false };
        match (&self.file, new) {
            (Some(AnyFile::Level(old)), AnyFile::Level(new)) => old.kind() == new.kind(),
            (Some(AnyFile::Settings(old)), AnyFile::Settings(new)) => old.kind() == new.kind(),
            _ => false,
        }
    }

    fn was_exported_to(&self, map: &Path) -> bool {
        let Some(AnyFile::Level(level)) = &self.file else { return false };
        Receipt::of(map).is_some_and(|receipt| receipt.is_export_of(level))
    }

    fn judge_as_settings(&self) -> Result<(), Objection> {
        let Some(AnyFile::Settings(settings)) = &self.file else { return Err(Objection::OtherKind("a settings file")) };
        // A dungeon generator's defs are among its options, not in `meta`.
        require(settings.meta == Meta::default() && !settings.needs_file(), Objection::OwnFields)?;
        require(settings.to_text().as_bytes() == self.plain, Objection::MayBeEdited)?;
        require(!self.has_changed, Objection::Changed)
    }

    fn is_built_in_room_set(&self) -> bool {
        let Some(AnyFile::RoomSet(old)) = &self.file else { return false };
        LevelKind::ALL.iter().filter_map(|&kind| built_in_room_set(kind)).any(|set| set.to_text() == old.to_text())
    }

    /// An export for engines is a level too, so it is told from a designer's file by its form.
    fn is_engine_export(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.is_engine_export(&crate::decode_text(&self.plain).text))
    }

    /// Ours are 8-bit RGBA with the pixels straight after the header, where painting programs put chunks of their own.
    fn is_our_png(&self) -> bool {
        const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
        const DEPTH_AND_COLOR: std::ops::Range<usize> = 24..26;
        const SECOND_CHUNK: std::ops::Range<usize> = 37..41;
        self.bytes.starts_with(SIGNATURE)
            && self.bytes.get(DEPTH_AND_COLOR) == Some(&[8, 6])
            && self.bytes.get(SECOND_CHUNK) == Some(b"IDAT")
    }

    /// Drawing programs put their own attributes, or a comment, before ours.
    fn is_our_svg(&self) -> bool {
        const ROOT: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#;
        self.beginning().lines().nth(1).is_some_and(|after_declaration| after_declaration.starts_with(ROOT))
    }

    fn is_our_schema(&self) -> bool {
        let beginning = self.beginning();
        beginning.contains(r#""$schema": "https://json-schema.org/"#) && beginning.contains(r#""title": "Levelsmith "#)
    }

    fn is_junit_report(&self) -> bool {
        let beginning = self.beginning();
        beginning.trim_start().starts_with('<') && beginning.contains("<testsuite")
    }

    fn beginning(&self) -> String {
        const LENGTH: usize = 512;
        crate::decode_text(&self.bytes[..self.bytes.len().min(LENGTH)]).text.into_owned()
    }
}

fn require(holds: bool, otherwise: Objection) -> Result<(), Objection> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// The text that the origin of `file` gives in `skin`, if it has one. `room_set` and `mission` serve if it names such.
fn text_from_origin(
    file: &AnyFile,
    skin: Option<String>,
    room_set: Option<&RoomSet>,
    mission: Option<&Arc<Mission>>,
) -> Option<String> {
    let seed = &file.meta().origin.as_ref()?.seed;
    match file {
        AnyFile::Level(level) => {
            let mut settings = Settings::of(level);
            let room_set = room_set.filter(|_| matches!(settings.room_set, RoomSetChoice::Recorded { .. }));
            if settings.mission.is_some()
                && let Options::Dungeon(options) = &mut settings.options
            {
                options.mission = mission.cloned();
            }
            // An adventure's theme and decoration go by its skin.
            settings.meta.skin.clone_from(&skin);
            let mut again = Generator::new(&settings, room_set).ok()?.generate(seed).ok()?;
            // One that comes from a room set or a mission has a path from another folder.
            if skin.is_some() {
                again.meta_mut().skin = skin;
            }
            Some(again.to_text())
        }
        AnyFile::Pack(pack) => {
            let mut again = Pack::generate_in(pack.generated_style()?, seed, pack.generated_levels()?).ok()?;
            again.meta.skin = skin;
            Some(again.to_text())
        }
        AnyFile::Replay(_) | AnyFile::RoomSet(_) | AnyFile::Settings(_) | AnyFile::Mission(_) | AnyFile::Skin(_) => {
            None
        }
    }
}

fn is_by_the_bot(replay: &Replay) -> bool {
    if replay.meta != Meta::default() {
        return false;
    }
    // Only the bot writes placements.
    if !replay.placements.is_empty() {
        return true;
    }
    if replay.level.prove_trap(|| true).is_ok_and(|attempt| attempt.replay.inputs == replay.inputs) {
        return true;
    }
    replay.is_an_attempt()
}
