//! Opening a Graphviz graph as a mission.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use levelsmith_edit::Document;
use levelsmith_interchange::{ImportedMission, mission_from_dot};
use levelsmith_level::decode_text;

use crate::workspace::Workspace;

/// Reading stops here, as a device may never end.
const MOST_MIB: u64 = 64;

/// The mission has no file, so that saving it never writes JSON over the graph.
pub(super) fn open(workspace: &mut Workspace, path: &Path) {
    match read(path) {
        Ok(imported) => {
            workspace.add_tab(Document::of(imported.mission));
            workspace.preferences.remember(path);
            if !imported.notes.is_empty() {
                workspace.report("The graph was opened as a mission", imported.notes.join("\n"));
            }
        }
        Err(why) => workspace.report("The file cannot be opened", why),
    }
}

fn read(path: &Path) -> Result<ImportedMission, String> {
    let name = path.display();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take((MOST_MIB << 20) + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| format!("{name}: cannot be opened: {cause}"))? as u64 > MOST_MIB << 20 {
        return Err(format!("{name}: it is larger than the limit of {MOST_MIB} MiB."));
    }
    let decoded = decode_text(&bytes);
    if let Some(damage) = decoded.damage {
        return Err(format!("{name}: {damage}"));
    }
    mission_from_dot(&decoded.text).map_err(|error| format!("{name}:{}: {}", error.line, error.cause))
}
