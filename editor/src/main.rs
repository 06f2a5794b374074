//! Opens the editor's window.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use levelsmith_editor::Editor;

/// Edits, generates, checks and plays Levelsmith levels.
#[derive(Parser)]
#[command(name = "levelsmith-editor", version)]
struct Arguments {
    /// Levels, room sets, packs, settings or replays. With none, it opens on a generated dungeon.
    files: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { files } = Arguments::parse();
    // Said here as well as in the window, as there may be none.
    let opened: Vec<_> = files.into_iter().map(|path| (levelsmith_edit::Document::open(&path), path)).collect();
    opened.iter().filter_map(|(file, _)| file.as_ref().err()).for_each(|error| eprintln!("error: {error}"));

    let folders = directories::ProjectDirs::from("", "", "Levelsmith");
    let home = folders.map_or_else(|| std::env::temp_dir().join("levelsmith"), |it| it.data_local_dir().to_owned());
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1440.0, 900.0]).with_min_inner_size([960.0, 600.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let ended = levelsmith_player::open_window("Levelsmith", options, |creation| {
        Editor::with_opened(&creation.egui_ctx, &home.join("editor"), opened)
    });
    ended.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
