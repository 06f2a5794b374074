//! The pack file.

use levelsmith_base::Meta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{AnyLevel, Whole, each, read_level, settings, tidy_origin};
use crate::json::{Fault, Node, Within};
use crate::{FileKind, Level, Pack};

/// `L` is a level: unread when it comes in, as its own `kind` says how to read it.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Body<L> {
    /// Whole level files of any kinds, in the order of play.
    levels: Vec<L>,
}

impl Body<AnyLevel> {
    pub(super) fn of(pack: &Pack, write: fn(&Level) -> AnyLevel) -> Whole<Self> {
        Whole::new(FileKind::Pack, &pack.meta, Self { levels: pack.levels.iter().map(write).collect() })
    }
}

impl Body<Node<'_>> {
    pub(crate) fn into_pack(self, file: Node<'_>, mut meta: Meta) -> Result<Pack, Fault> {
        tidy_origin(file, &mut meta, settings::tidy_pack_origin)?;
        Ok(Pack { meta, levels: each(Some(self.levels), read_level).within("levels")? })
    }
}
