//! The command line.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use levelsmith_base::{Game, play_time};
use levelsmith_level::skin::built_in_name;
use levelsmith_level::{AnyFile, FileKind, LoadError, Replay};

use crate::opening::{OpenError, Opened};
use crate::{Player, open_window};

const EXAMPLES: &str = "\
Examples:
  levelsmith-player                                 the menu
  levelsmith-player dungeon.json                    plays a level, and reloads it when it changes
  levelsmith-player proof.json --headless --verify  checks that a replay still ends as it was recorded

Exit status: 0 all good; 1 the file is not a playable one, or --verify found another result;
2 the call was wrong, the file could not be opened, or there is no display.";

/// Plays Levelsmith levels, packs and replays.
#[derive(Debug, Parser)]
#[command(name = "levelsmith-player", version, after_help = EXAMPLES)]
struct Arguments {
    /// A level, pack or replay, or - for standard input. With none, a menu offers each game
    file: Option<PathBuf>,
    /// Run a replay to its end with no window, and print how it ended
    #[arg(long, requires = "file")]
    headless: bool,
    /// Print the result as one JSON object
    #[arg(long, requires = "headless")]
    json: bool,
    /// Fail if the replay ends otherwise than it was recorded
    #[arg(long, requires = "headless")]
    verify: bool,
    /// Play a level that breaks the rules without asking
    #[arg(long, requires = "file", conflicts_with = "headless")]
    play_anyway: bool,
    /// Draw every level in this skin file, or in stone, cave, temple or ice
    #[arg(long, value_name = "FILE", conflicts_with = "headless")]
    skin: Option<String>,
}

/// The exit status, and the sentence that says why.
enum Failure {
    File(String),
    Call(String),
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Load(LoadError::Io { .. }) => Self::Call(error.to_string()),
            _ => Self::File(error.to_string()),
        }
    }
}

/// Runs `levelsmith-player` with this process's arguments.
pub fn run() -> ExitCode {
    levelsmith_shell::start_logging();
    let (status, cause) = match obey(&Arguments::parse()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::File(cause)) => (1, cause),
        Err(Failure::Call(cause)) => (2, cause),
    };
    eprintln!("error: {cause}");
    ExitCode::from(status)
}

fn obey(arguments: &Arguments) -> Result<(), Failure> {
    let skin = arguments.skin.as_deref();
    if let Some(path) = skin.filter(|skin| built_in_name(skin).is_none()) {
        let kind = levelsmith_level::load(path).map_err(OpenError::Load)?.file.kind();
        if kind != FileKind::Skin {
            return Err(Failure::File(format!("{path}: it is {}, not a skin", kind.noun())));
        }
    }
    let Some(path) = &arguments.file else { return show(None, skin) };
    let mut opened = read(path)?;
    let name = path.display();
    if arguments.headless {
        let AnyFile::Replay(replay) = &opened.file else {
            let noun = opened.file.kind().noun();
            return Err(Failure::Call(format!(
                "{name}: it is {noun}, and --headless runs a replay; `gen-cli prove` makes one"
            )));
        };
        return run_headless(replay, path, arguments);
    }
    if arguments.play_anyway {
        opened.errors.clear();
    }
    for problem in &opened.errors {
        eprintln!("{name}{}: {problem}", problem.line.map_or(String::new(), |line| format!(":{line}")));
    }
    let is_valid = opened.errors.is_empty();
    show(Some(opened), skin).map_err(|failure| match failure {
        Failure::Call(cause) if !is_valid => Failure::File(format!("{name} breaks the rules, and {cause}")),
        failure => failure,
    })
}

fn read(path: &Path) -> Result<Opened, OpenError> {
    if path == Path::new("-") {
        let name = Path::new("standard input");
        Opened::of(levelsmith_level::load_from(std::io::stdin().lock(), name)?, name)
    } else {
        Opened::read(path)
    }
}

fn run_headless(replay: &Replay, path: &Path, arguments: &Arguments) -> Result<(), Failure> {
    let name = path.display();
    if arguments.verify && replay.result.is_none() {
        return Err(Failure::Call(format!("{name}: the replay has no `result` for --verify to compare with")));
    }
    let (result, game) = replay.run().map_err(|error| Failure::File(format!("{name}: {error}")))?;
    let report = if arguments.json {
        serde_json::json!({"outcome": game.outcome(), "ticks": result.ticks, "state": game.summary()}).to_string()
    } else {
        format!("{result} ({})", play_time(result.ticks))
    };
    // A reader that has seen enough, such as `head`, is no failure.
    if let Err(error) = writeln!(std::io::stdout(), "{report}")
        && error.kind() != std::io::ErrorKind::BrokenPipe
    {
        return Err(Failure::Call(format!("the result cannot be written: {error}")));
    }
    if arguments.verify
        && let Some(recorded) = replay.result
        && recorded != result
    {
        return Err(Failure::File(format!("{name}: it was recorded as {recorded}, but is {result}")));
    }
    Ok(())
}

fn show(opened: Option<Opened>, skin: Option<&str>) -> Result<(), Failure> {
    let viewport = egui::ViewportBuilder::default()
        .with_title("Levelsmith")
        .with_app_id("levelsmith-player")
        .with_icon(icon())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([420.0, 240.0]);
    let options = eframe::NativeOptions { viewport, persist_window: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        let mut player = Player::on_desktop(&creation.egui_ctx, opened);
        if let Some(skin) = skin {
            player.use_skin(skin);
        }
        player
    };
    open_window("levelsmith-player", options, create).map_err(|error| Failure::Call(error.to_string()))
}

fn icon() -> egui::IconData {
    use levelsmith_art::{Point, Rect, Rgba, Scene, TILE, sprites};
    let mut scene = Scene::new(Rect::new(0.0, 0.0, TILE, TILE), Rgba::CLEAR);
    scene.sprite(sprites::chalice(), Point::ZERO);
    let image = scene.to_image(4.0).expect("one tile is far from the largest image");
    egui::IconData { rgba: image.rgba().to_vec(), width: image.width(), height: image.height() }
}
