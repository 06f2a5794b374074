//! The real `gen-cli`, called as scripts call it.
#![allow(clippy::unwrap_used)]

mod diff;
mod docs;
mod following;
mod gates;
mod generate;
mod guard;
mod importing;
mod missions;
mod other_tools;
mod pages;
mod seeds;
mod skill;
mod skins;
mod sweep;
mod validate;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

/// The folder of a desk in which the guard keeps its receipts.
const RECEIPTS: &str = ".receipts";

/// An empty folder to work in.
struct Desk(tempfile::TempDir);

/// What a call printed.
struct Said {
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    /// A desk with an easy dungeon at `a.json`.
    fn with_dungeon() -> Self {
        let desk = Self::new();
        desk.run(0, "generate dungeon --seed 1 --difficulty easy -o a.json");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(std::env::var_os("CARGO_BIN_EXE_gen-cli").expect("cargo names the program"));
        command.current_dir(&self.0).env("LEVELSMITH_RECEIPTS", self.path(RECEIPTS)).args(words(line));
        command
    }

    /// Runs `gen-cli LINE`, and expects `status`.
    #[track_caller]
    fn run(&self, status: i32, line: &str) -> Said {
        expect(status, self.command(line).output().expect("gen-cli starts"))
    }

    #[track_caller]
    fn json(&self, status: i32, line: &str) -> Value {
        serde_json::from_str(&self.run(status, &format!("{line} --json")).out).expect("one JSON object")
    }

    #[track_caller]
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("the file is there")
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("a folder"))
            .and_then(|()| fs::write(path, content))
            .expect("it is written");
    }

    /// Copies a JSON file with a change, one value a line.
    fn edit(&self, from: &str, to: &str, change: impl FnOnce(&mut Value)) {
        let mut value = serde_json::from_str(&self.read(from)).expect("plain JSON");
        change(&mut value);
        self.write(to, format!("{value:#}"));
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let mut names: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
        names.sort();
        names
    }
}

#[track_caller]
fn expect(status: i32, output: Output) -> Said {
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert_eq!(output.status.code(), Some(status), "{out}{err}");
    Said { out, err }
}

/// Splits a line as a shell does, up to a pipe, a redirection or a comment.
fn words(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word = None::<String>;
    let mut quote = None;
    let mut letters = line.chars();
    while let Some(letter) = letters.next() {
        match (quote, letter) {
            (Some(open), _) if letter == open => quote = None,
            (None, '\'' | '"') => {
                quote = Some(letter);
                word.get_or_insert_default();
            }
            (None, '\\') => word.get_or_insert_default().extend(letters.next()),
            (None, ' ') => words.extend(word.take()),
            (None, '|' | '>' | '#' | '&') if word.is_none() => break,
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.into_iter().chain(word).collect()
}
