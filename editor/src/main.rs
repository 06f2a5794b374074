//! Opens the editor's window.

#![cfg_attr(windows, windows_subsystem = "windows")]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use levelsmith_edit::Document;
use levelsmith_editor::Editor;
use levelsmith_interchange::{Format, page};
use levelsmith_shell::Program;

const FIRST_WINDOW_SIZE: [f32; 2] = [1440.0, 900.0];
const LEAST_WINDOW_SIZE: [f32; 2] = [960.0, 600.0];

/// Edits, generates, checks and plays Levelsmith levels.
#[derive(Parser)]
#[command(name = "levelsmith-editor", version)]
struct Arguments {
    /// Levels, missions, room sets, packs, skins and their sheets, settings, replays, DOT graphs or web pages. With none, it opens on a generated dungeon.
    files: Vec<PathBuf>,
}

fn main() -> ExitCode {
    levelsmith_shell::start_logging();
    let Arguments { files } = Arguments::parse();
    let opened: Vec<_> = files.into_iter().map(|path| (Document::open_any(&path), path)).collect();
    for (file, path) in &opened {
        // Said here as well as in the window, as there may be none. The editor reads a graph or a page by itself.
        if !levelsmith_editor::is_sheet(path)
            && let Err(error) = file
            && Format::of_path(path) != Some(Format::Dot)
            && !page::is_page_path(path)
        {
            eprintln!("error: {error}");
        }
    }

    let home = Program::Editor.folder().unwrap_or_else(|| std::env::temp_dir().join("levelsmith/editor"));
    let viewport =
        egui::ViewportBuilder::default().with_inner_size(FIRST_WINDOW_SIZE).with_min_inner_size(LEAST_WINDOW_SIZE);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext| Editor::with_opened(&creation.egui_ctx, &home, opened);
    match levelsmith_shell::open_window("Levelsmith", options, create) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
