//! An LDtk project coming in: our own export as a level, and any other as maps to make rooms of.

mod foreign;
mod level;
mod model;
mod ways;

use std::path::Path;

use levelsmith_level::decode_text;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::MOST_BYTES;
use crate::import::{FileContent, ImportError};
use crate::tiled::files::{path_of, read_at_most};
use model::{Field, Level, Project};

/// Whether `bytes` are an LDtk project, or were one before they were damaged.
pub(crate) fn is_project(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Head {
        #[serde(rename = "jsonVersion")]
        version: Option<IgnoredAny>,
    }
    let text = decode_text(bytes).text;
    // The word alone could be the name of a property in a Tiled map.
    text.trim_start().starts_with('{')
        && text.contains("\"jsonVersion\"")
        && serde_json::from_str::<Head>(&text).map_or(true, |head| head.version.is_some())
}

pub(crate) fn read(bytes: &[u8], folder: &Path) -> Result<FileContent, ImportError> {
    let mut bytes_left = MOST_BYTES;
    let mut project: Project = parse(bytes, "project", &mut bytes_left)?;
    for world in std::mem::take(&mut project.worlds) {
        project.levels.extend(world.levels);
    }
    for level in &mut project.levels {
        if let (None, Some(source)) = (&level.layer_instances, &level.external_rel_path) {
            let path = folder.join(path_of(source));
            let own = read_at_most(&path, bytes_left).and_then(|bytes| parse(&bytes, "level", &mut bytes_left));
            *level = own.map_err(|error| error.within(format!("the level {path:?} cannot be read")))?;
        }
        if project.app_build_id != 0.0 {
            unescape_fields(level);
        }
    }
    if project.levels.is_empty() {
        return Err(ImportError::new("the project has no level"));
    }
    match level::head_of(&project) {
        Some(head) => {
            let mut notes = Vec::new();
            let level = level::read(&project, head, &mut notes)?;
            Ok(FileContent::Level(level.into(), notes))
        }
        None => foreign::maps(&project, folder).map(FileContent::Maps),
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8], what: &str, bytes_left: &mut usize) -> Result<T, ImportError> {
    *bytes_left = bytes_left.checked_sub(bytes.len()).ok_or_else(|| {
        ImportError::new(format!("the project and its levels are over the limit of {} MiB", MOST_BYTES >> 20))
    })?;
    serde_json::from_str(&decode_text(bytes).text)
        .map_err(|error| ImportError::new(format!("it is not an LDtk {what}: {error}")))
}

/// When LDtk saves, it puts a backslash before each backslash of a field's text, and writes a line break as `\n`.
fn unescape_fields(level: &mut Level) {
    fn unescape(value: &mut Value) {
        match value {
            Value::String(text) => {
                *text = text.split(r"\\").map(|part| part.replace(r"\n", "\n")).collect::<Vec<_>>().join("\\");
            }
            Value::Array(values) => {
                for value in values {
                    unescape(value);
                }
            }
            _ => {}
        }
    }
    let entities = level.layer_instances.iter_mut().flatten().flat_map(|layer| &mut layer.entity_instances);
    for Field { value, .. } in entities.flat_map(|entity| &mut entity.field_instances).chain(&mut level.field_instances)
    {
        unescape(value);
    }
}
