//! The three programs together, as their users meet them, with no display.
#![allow(clippy::unwrap_used)]

mod bad_files;
mod campaign;
mod garden;
mod main_job;
#[allow(dead_code, reason = "the editor's own tests use the rest")]
#[path = "../../../editor/tests/interface/user.rs"]
mod user;

use std::path::{Path, PathBuf};
use std::process::Command;

/// What a program did.
#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    output: String,
    messages: String,
}

impl Ran {
    #[track_caller]
    fn succeeded(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.output
    }

    #[track_caller]
    fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeded()).unwrap()
    }
}

/// Cargo puts the programs in the folder above this test's own, unless its build folder is set apart.
fn programs() -> PathBuf {
    let above = || std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    std::env::var_os("LEVELSMITH_BIN").map_or_else(above, PathBuf::from)
}

/// Runs a line such as `gen-cli validate a.json` in `folder`, which is also its home.
fn run(folder: &Path, line: &str) -> Ran {
    run_words(folder, &line.split_whitespace().collect::<Vec<_>>())
}

fn run_words(folder: &Path, words: &[&str]) -> Ran {
    let (program, arguments) = words.split_first().unwrap();
    let mut command = Command::new(programs().join(program));
    for variable in
        ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]
    {
        command.env_remove(variable);
    }
    let done = command.args(arguments).current_dir(folder).env("HOME", folder).output();
    let done =
        done.unwrap_or_else(|error| panic!("{program} did not start; `cargo test --workspace` builds it: {error}"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: done.status.code(), output: text(&done.stdout), messages: text(&done.stderr) }
}
