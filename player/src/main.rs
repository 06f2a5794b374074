//! Plays Levelsmith levels, packs and replays.

fn main() -> std::process::ExitCode {
    levelsmith_player::run()
}
