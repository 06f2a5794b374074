//! The commands that the manual and `--help` show are run, in order, with fewer seeds.

use std::fs;
use std::path::Path;

use crate::Desk;

/// The arguments of a line that calls `gen-cli`, by its name, by its path or through Cargo.
fn arguments(line: &str) -> Option<String> {
    let line = ["$ ", "- ", "run: "].iter().fold(line.trim(), |line, prefix| line.strip_prefix(prefix).unwrap_or(line));
    let (before, arguments) = line.split_once("gen-cli ")?;
    let arguments = if before.starts_with("cargo run") { arguments.split_once("-- ")?.1 } else { arguments };
    let is_call =
        before.is_empty() || before.starts_with("cargo run") || (before.ends_with('/') && !before.contains(' '));
    let is_slow = arguments.contains("--play") || arguments.starts_with("generate");
    let fewer = |word: &str| match word.strip_prefix("1..").and_then(|last| last.parse::<u64>().ok()) {
        Some(10..) if !arguments.starts_with("find") => if is_slow { "1..2" } else { "1..9" }.to_owned(),
        _ => word.to_owned(),
    };
    is_call.then(|| arguments.replace("${{ matrix.shard }}", "1").split(' ').map(fewer).collect::<Vec<_>>().join(" "))
}

fn commands_in(page: &str) -> Vec<String> {
    page.replace("\\\n", " ").split("```").skip(1).step_by(2).flat_map(str::lines).filter_map(arguments).collect()
}

/// A desk with what a project's repository would hold.
fn project() -> Desk {
    let desk = Desk::new();
    desk.run(0, "generate pill --seeds 1..2 -o levels");
    desk.run(0, "settings dungeon --difficulty easy -o settings.json");
    desk.run(0, "generate dungeon --seed 7 -o dungeon.json");
    desk.run(0, "export dungeon.json --to mission -o crypt.json");
    desk.run(0, "room-set stage -o my-rooms.json");
    let size = r#"width="13" height="7""#;
    let floor = ["0"; 13 * 7].join(",").replacen('0', "1", 1);
    let layer = format!(r#"<layer name="walls" {size}><data encoding="csv">{floor}</data></layer>"#);
    let tiles = r#"<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>"#;
    let map = format!(r#"<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">{tiles}{layer}</map>"#);
    desk.write("rooms.tmx", &map);
    desk.write("examples/missions/toll-house.json", include_str!("../../../examples/missions/toll-house.json"));
    desk
}

#[test]
fn the_manuals_commands_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let pages = ["", "docs", "docs/games"].iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let mut checked = 0;
    for page in pages.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let desk = project();
        for line in commands_in(&fs::read_to_string(&page).unwrap()) {
            let output = desk.command(&line).output().unwrap();
            let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
            assert!(output.status.success(), "{}: gen-cli {line}\n{said}", page.display());
            checked += 1;
        }
    }
    assert!(checked > 20);
}

#[test]
fn every_command_has_examples_that_run_and_is_in_the_manual() {
    let desk = project();
    let manual = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/cli.md")).unwrap();
    let help = desk.run(0, "--help").out;
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    for command in listed.filter(|&command| command != "help") {
        let help = desk.run(0, &format!("{command} --help")).out;
        let examples: Vec<String> = help.lines().filter_map(arguments).collect();
        assert!(!examples.is_empty() && manual.contains(&format!("gen-cli {command}")), "{command}");
        for example in &examples {
            desk.run(0, example);
        }
        let flags = help.split([' ', '\n']).filter(|word| word.starts_with("--") && *word != "--help");
        for flag in flags.map(|flag| flag.trim_end_matches(|letter: char| !letter.is_alphabetic())) {
            assert!(manual.contains(flag), "docs/cli.md lacks {command} {flag}");
        }
    }
}

#[test]
fn the_workflow_needs_nothing_that_a_fork_lacks() {
    let page = include_str!("../../../docs/ci.md");
    assert!(page.contains("pull_request") && !page.contains("${{ vars.") && !page.contains("${{ secrets."));
}
