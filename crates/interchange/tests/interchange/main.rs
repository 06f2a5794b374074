//! Exports and imports, through the crate's own interface and through other people's readers.
#![allow(clippy::unwrap_used)]

mod bad_input;
mod bosses;
mod edits;
mod engines;
mod gates;
mod imported_art;
mod ldtk_import;
mod levels;
mod missions;
mod readers;
mod real_maps;
mod release_1;
mod room_sets;
mod round_trip;
mod skins;
mod there_and_back;

use std::path::Path;
use std::process::{Command, Output};

use levelsmith_interchange::{
    ExportOptions, Format, ImportError, ImportOptions, Imported, export, export_with, import,
};
use levelsmith_level::Level;

/// The text of the main file of an export to `name`.
fn exported(level: &Level, name: &str) -> String {
    exported_with(level, name.as_ref(), &ExportOptions::default())
}

fn exported_with(level: &Level, path: &Path, options: &ExportOptions) -> String {
    let exported = export_with(level, Format::of_path(path).expect("a known extension"), path, options);
    String::from_utf8(exported.expect("an export").files.swap_remove(0).bytes).expect("text")
}

/// Writes all the files of an export to `path`.
fn write_export(level: &Level, path: &Path) {
    for file in export(level, Format::of_path(path).expect("a known extension"), path).expect("an export") {
        std::fs::write(file.path, file.bytes).expect("a folder to write in");
    }
}

fn imported(text: &str) -> Result<Imported, ImportError> {
    import(text.as_bytes(), Path::new("no-such-folder"), &ImportOptions::default())
}

/// Runs another project's program, which must succeed if it is installed. In CI it must be.
fn run_if_installed(command: &mut Command) -> Option<Output> {
    let output = match command.env("QT_QPA_PLATFORM", "offscreen").output() {
        Ok(output) => output,
        Err(error) => {
            assert!(std::env::var_os("CI").is_none(), "CI must have {:?}: {error}", command.get_program());
            eprintln!("skipped, as {:?} cannot be run: {error}", command.get_program());
            return None;
        }
    };
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Some(output)
}
