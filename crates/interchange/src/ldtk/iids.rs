//! The UUIDs by which LDtk and engines know a project and its parts.
//!
//! Each follows from what the level is and from what its object is, so no other project has it, and it stays the same
//! when other objects come or go.

use std::collections::HashMap;
use std::path::Path;

use levelsmith_base::{Props, stable_hash};
use serde_json::json;

#[derive(Clone, Copy)]
pub(super) struct Iids {
    project: u64,
}

impl Iids {
    /// A level is known by its origin and its name. With neither, the name of its export at `path` must do.
    pub(super) fn of_level(file: &Props, path: &Path) -> Self {
        let mut identity = json!(["kind", "origin", "name"].map(|field| file.get(field))).to_string();
        if !file.contains_key("origin") && !file.contains_key("name") {
            identity.push_str(&path.file_stem().unwrap_or_default().to_string_lossy());
        }
        Self { project: stable_hash(identity.as_bytes()) }
    }

    pub(super) fn of(self, key: &str) -> String {
        let [high, low] = ["high", "low"].map(|half| stable_hash(format!("{half}/{key}/{}", self.project).as_bytes()));
        let hex = format!("{high:016x}{low:016x}");
        format!("{}-{}-8{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
    }

    pub(super) fn world(self) -> String {
        self.of("world")
    }

    /// Of the layer called `name`, in the room with the key `room`.
    pub(super) fn layer(self, room: &str, name: &str) -> String {
        self.of(&format!("layer {name} of {room}"))
    }
}

/// Gives each object a key that no other has.
#[derive(Default)]
pub(super) struct Keys {
    uses: HashMap<String, usize>,
}

impl Keys {
    /// An object is known by its `id`, and else by `what_and_where` it is.
    pub(super) fn of(&mut self, record: &Props, what_and_where: String) -> String {
        self.unique(record.get("id").map_or(what_and_where, |id| format!("id {id}")))
    }

    /// Twins break the rules, and are told apart by their order.
    pub(super) fn unique(&mut self, key: String) -> String {
        let uses = self.uses.entry(key.clone()).or_default();
        *uses += 1;
        format!("{uses} {key}")
    }
}
