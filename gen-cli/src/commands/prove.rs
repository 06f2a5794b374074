//! `prove`.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use levelsmith_base::rules::counted;
use levelsmith_base::{Seed, Severity, Skill, Verdict};
use levelsmith_level::guard::Output;
use levelsmith_level::pill::bot::{Shortest, shortest};
use levelsmith_level::{AnyFile, Attempt, Save, Start};
use serde_json::{Value, json};

use crate::options::one_of;
use crate::report::Finding;
use crate::seeds::parse_seed;
use crate::status::Status;
use crate::{console, files, output};

/// Have the bot win a level in the real game, through its buttons alone
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli prove dungeon.json -o proof.json
  gen-cli prove dungeon.json --skill casual
  gen-cli prove pack.json -o proofs --json")]
pub(crate) struct Prove {
    /// The level or pack, or - for standard input
    file: PathBuf,
    /// Write the replay, won or not; for a pack, the folder for level-1.json and so on
    #[arg(short, long, value_name = "REPLAY")]
    output: Option<PathBuf>,
    /// Replace the file even if it is not an earlier proof
    #[arg(short, long)]
    force: bool,
    /// The seed of the game's own chance, such as drops; not for a pack [default: 0]
    #[arg(short, long, value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// Play with a person's delay and slips
    #[arg(long, value_parser = one_of::<Skill>(), ignore_case = true, default_value_t)]
    skill: Skill,
    /// Play into the dungeon's trap and stop there, instead of winning
    #[arg(long, conflicts_with_all = ["seed", "skill"])]
    trap: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Prove {
    pub(crate) fn run(self) -> Result<Status> {
        let loaded = files::load(&self.file)?;
        let is_pack = matches!(loaded.file, AnyFile::Pack(_));
        let prints_replay = self.output.as_deref().is_some_and(files::is_stream);
        if prints_replay && (self.json || is_pack) {
            bail!("Only one thing can go to standard output: give -o a path.");
        } else if is_pack && self.seed.is_some() {
            bail!("--seed does not apply to a pack.");
        }
        let errors = loaded.problems().into_iter().filter(|problem| problem.severity == Severity::Error);
        let errors: Vec<Finding> = errors.map(Finding::from).collect();
        for error in &errors {
            console::note(error.as_line(&self.file.display().to_string(), |label, _| label));
        }
        if self.trap {
            return self.show_trap(&loaded.file, &errors);
        }
        let attempts: Vec<Attempt> = match (&loaded.file, loaded.file.levels()) {
            (file, []) => return Err(files::no_level(&self.file, file)),
            (AnyFile::Pack(pack), _) => pack.prove_as(self.skill, || true).collect(),
            (_, [level, ..]) => {
                vec![level.prove_as(self.skill, self.seed.clone().unwrap_or_default(), Start::Beginning, || true)]
            }
        };
        if let Some(path) = &self.output {
            for (number, attempt) in (1..).zip(&attempts) {
                let path = if is_pack { path.join(format!("level-{number}.json")) } else { path.clone() };
                self.write_replay(attempt, &loaded.file, &path)?;
            }
        }
        if self.json {
            let mut result = if is_pack { of_pack(&attempts) } else { of_level(&attempts[0]) };
            if self.skill != Skill::Perfect {
                result["skill"] = json!(self.skill);
            }
            result["valid"] = json!(errors.is_empty());
            result["problems"] = json!(errors);
            console::print_json(&result)?;
        } else if prints_replay {
            console::note(sentence(&attempts[0]));
        } else {
            console::print(for_people(&attempts, is_pack)?)?;
        }
        Ok(Status::of(errors.is_empty() && attempts.iter().all(Attempt::is_won)))
    }

    /// Its level names the skin that it has in `file`, unless only that file has the skin.
    fn write_replay(&self, attempt: &Attempt, file: &AnyFile, path: &std::path::Path) -> Result<()> {
        let mut replay = attempt.replay.clone();
        let skin = &mut replay.level.meta_mut().skin;
        if let AnyFile::Pack(pack) = file {
            *skin = skin.take().or_else(|| pack.meta.skin.clone());
            skin.take_if(|name| pack.skins.contains_key(name));
        }
        crate::skins::move_name(skin, &self.file, path)?;
        output::write(Output::Proof, path, replay.to_text(), self.force)
    }

    /// The level's errors do not fail this, as the trap is one of them.
    fn show_trap(&self, file: &AnyFile, errors: &[Finding]) -> Result<Status> {
        let level = match (file, file.levels()) {
            (file, []) => return Err(files::no_level(&self.file, file)),
            (AnyFile::Pack(_), _) => bail!("--trap does not apply to a pack: give it one dungeon."),
            (_, [level, ..]) => level,
        };
        let played = level.prove_trap(|| true);
        let mut result = json!({"trapped": played.is_ok()});
        let reason = match &played {
            Ok(attempt) => {
                if let Some(path) = &self.output {
                    self.write_replay(attempt, file, path)?;
                }
                result["ticks"] = json!(attempt.ticks());
                result["deaths"] = json!(attempt.deaths);
                result["room"] = json!(attempt.room);
                attempt.reason.clone()
            }
            Err(why_not) => why_not.to_string(),
        };
        if self.json {
            result["reason"] = json!(reason);
            result["valid"] = json!(errors.is_empty());
            result["problems"] = json!(errors);
            console::print_json(&result)?;
        } else if self.output.as_deref().is_some_and(files::is_stream) {
            console::note(console::plain(&reason));
        } else {
            console::print(console::plain(&reason) + "\n")?;
        }
        Ok(Status::of(played.is_ok()))
    }
}

fn sentence(attempt: &Attempt) -> String {
    let mut text = if attempt.is_won() { "Proven.".to_owned() } else { format!("Not proven ({}).", attempt.verdict) };
    if attempt.skill != Skill::Perfect {
        text = format!("{} as a {} player.", text.trim_end_matches('.'), attempt.skill);
    }
    text = format!("{text} {}", console::plain(&attempt.reason));
    if !attempt.replay.placements.is_empty() {
        text += &format!(" It used {}.", counted(attempt.replay.placements.len(), "pill"));
    }
    if let Some(shortest) = shortest_solution(attempt) {
        text += &format!(" {shortest}");
    }
    if attempt.is_won() && attempt.deaths > 0 {
        text += &format!(" It died {}.", counted(attempt.deaths as usize, "time"));
    }
    text
}

/// What is known of the fewest pills that win a puzzle, unless the verdict says that none do.
fn shortest_solution(attempt: &Attempt) -> Option<Shortest> {
    if attempt.verdict == Verdict::Impossible {
        return None;
    }
    let known = if attempt.is_won() { Some(attempt.replay.placements.as_slice()) } else { None };
    shortest(attempt.replay.level.as_pill()?, known, || true)
}

fn for_people(attempts: &[Attempt], is_pack: bool) -> Result<String> {
    let mut text = String::new();
    for (number, attempt) in (1..).zip(attempts) {
        if is_pack {
            write!(text, "Level {number}, {}: ", attempt.replay.level.kind())?;
        }
        writeln!(text, "{}", sentence(attempt))?;
    }
    Ok(text)
}

fn of_level(attempt: &Attempt) -> Value {
    let mut result = json!({
        "proven": attempt.is_won(),
        "verdict": attempt.verdict,
        "reason": attempt.reason,
        "ticks": attempt.ticks(),
        "deaths": attempt.deaths,
    });
    if let Some(room) = attempt.room {
        result["room"] = json!(room);
    }
    if attempt.replay.level.as_pill().is_some() {
        result["pills"] = json!(attempt.replay.placements.len());
    }
    if let Some(shortest) = shortest_solution(attempt) {
        result["shortest"] = json!({"least": shortest.least(), "most": shortest.found().map(<[_]>::len)});
    }
    result
}

/// The first level that was not won speaks for the pack.
fn of_pack(attempts: &[Attempt]) -> Value {
    let lost = (1..).zip(attempts).find(|(_, attempt)| !attempt.is_won());
    let reason = lost.map(|(number, attempt)| format!("Level {number}: {}", attempt.reason));
    json!({
        "proven": lost.is_none(),
        "verdict": lost.map_or(Verdict::Won, |(_, attempt)| attempt.verdict),
        "reason": reason.unwrap_or_else(|| "The bot won every level.".to_owned()),
        "ticks": attempts.iter().map(Attempt::ticks).sum::<u64>(),
        "deaths": attempts.iter().map(|attempt| attempt.deaths).sum::<u32>(),
        "levels": attempts.iter().map(of_level).collect::<Vec<_>>(),
    })
}
