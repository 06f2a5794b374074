//! `validate`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use levelsmith_base::rules::counted;
use levelsmith_level::{AnyFile, LoadError, Loaded, Replay, shell_word};
use serde_json::{Value, json};

use crate::batch::Jobs;
use crate::files::{self, Found};
use crate::options::Recipe;
use crate::report::{Case, Check, Finding, Report, ReportFlags};
use crate::skins;
use crate::status::Status;

/// Check files, or all the Levelsmith files under a folder, against the rules
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli validate dungeon.json
  gen-cli validate levels --strict --play --junit report.xml")]
pub(crate) struct Validate {
    /// Files and folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Also have the bot win each level, and check that each replay ends as recorded
    #[arg(long)]
    play: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    report: ReportFlags,
}

impl Validate {
    pub(crate) fn run(self) -> Result<Status> {
        self.report.check()?;
        let began = Instant::now();
        let found = files::find(&self.paths)?;
        let mut cases = Vec::new();
        let mut skipped = Vec::new();
        let mut status = Status::Good;
        let mut unplayed = 0;
        for (found, checked) in found.iter().zip(self.jobs.map(&found, |found| self.check(found))?) {
            if let Some(Checked { case, status: own_status, can_be_proven }) = checked {
                unplayed += usize::from(!can_be_proven);
                cases.push(case);
                status = status.max(own_status);
            } else {
                found.say_skipped();
                skipped.push(found.path.display().to_string());
            }
        }
        if cases.is_empty() {
            return Err(files::nothing_under(&self.paths));
        }
        let seconds = began.elapsed().as_secs_f64();
        let report =
            Report { title: "validate".to_owned(), summary: self.summary(&cases, unplayed), cases: &cases, seconds };
        self.report.deliver(&report, || {
            let files: Vec<Value> = cases.iter().map(as_json).collect();
            json!({"valid": status == Status::Good, "files": files, "skipped": skipped})
        })?;
        Ok(status)
    }

    fn summary(&self, cases: &[Case], unplayed: usize) -> String {
        let proven = cases.len() - unplayed;
        let wanted = match (self.play, proven, unplayed) {
            (false, ..) => "valid".to_owned(),
            (true, _, 0) => "valid and proven".to_owned(),
            (true, 0, _) => "valid, but there is nothing to prove: no level, and no replay with a result".to_owned(),
            (true, ..) => format!("valid, and {proven} proven; the rest hold no level, or no result"),
        };
        match (cases.iter().filter(|case| case.reproduce.is_some()).count(), cases.len()) {
            (0, 1) => format!("The file is {wanted}."),
            (0, all) => format!("All {all} files are {wanted}."),
            (failed, all) => format!("{failed} of {} failed.", counted(all, "file")),
        }
    }

    /// What to report of a file, unless it is another program's.
    fn check(&self, found: &Found) -> Option<Checked> {
        let mut can_be_proven = true;
        let (findings, if_failed) = match found.load() {
            Ok(loaded) => {
                let loaded = loaded?;
                can_be_proven = has_something_to_prove(&loaded.file);
                (self.findings(&loaded, &found.path), Status::Failed)
            }
            Err(LoadError::Unreadable { problem, .. }) => (vec![Finding::from(*problem)], Status::Failed),
            Err(LoadError::Io { cause, .. }) => (
                vec![Finding::failed(Check::Open, format_args!("The file cannot be opened: {cause}."))],
                Status::Trouble,
            ),
        };
        let name = found.path.display().to_string();
        let has_failed = findings.iter().any(|finding| finding.fails(self.strict));
        let reproduce = has_failed.then(|| self.command_for(&found.path));
        let case = Case { file: Some(name.clone()), name, findings, reproduce };
        Some(Checked { case, status: if has_failed { if_failed } else { Status::Good }, can_be_proven })
    }

    fn command_for(&self, path: &Path) -> String {
        let mut command = "gen-cli validate".to_owned();
        if self.strict {
            command += " --strict";
        }
        if self.play {
            command += " --play";
        }
        if !files::is_stream(path) && path.as_os_str().as_encoded_bytes().starts_with(b"-") {
            command += " --";
        }
        format!("{command} {}", shell_word(path))
    }

    fn findings(&self, loaded: &Loaded, path: &Path) -> Vec<Finding> {
        let mut findings: Vec<Finding> = loaded.problems().into_iter().map(Finding::from).collect();
        findings.extend(loaded.place(skins::problems_of(&loaded.file, path)).into_iter().map(Finding::from));
        let is_played = self.play && !findings.iter().any(|finding| finding.fails(false));
        match &loaded.file {
            AnyFile::Settings(settings) => {
                if let Err(error) = Recipe::new(settings.clone(), Some(path)).and_then(|recipe| recipe.generator()) {
                    findings.push(Finding::failed(Check::Generate, format_args!("{error:#}")));
                }
            }
            AnyFile::Level(level) if is_played => findings.extend(Finding::of_attempt(&level.prove(|| true), "")),
            AnyFile::Pack(pack) if is_played => {
                for (number, attempt) in (1..).zip(pack.prove(|| true)) {
                    findings.extend(Finding::of_attempt(&attempt, &format!("Level {number}: ")));
                }
            }
            AnyFile::Replay(replay) if is_played => findings.extend(other_ending(replay)),
            AnyFile::Level(_)
            | AnyFile::Pack(_)
            | AnyFile::Replay(_)
            | AnyFile::RoomSet(_)
            | AnyFile::Mission(_)
            | AnyFile::Skin(_) => {}
        }
        findings
    }
}

struct Checked {
    case: Case,
    status: Status,
    can_be_proven: bool,
}

fn has_something_to_prove(file: &AnyFile) -> bool {
    match file {
        AnyFile::Level(_) | AnyFile::Pack(_) => true,
        AnyFile::Replay(replay) => replay.result.is_some(),
        AnyFile::RoomSet(_) | AnyFile::Settings(_) | AnyFile::Mission(_) | AnyFile::Skin(_) => false,
    }
}

fn as_json(case: &Case) -> Value {
    let mut file = json!({"path": case.name, "valid": case.reproduce.is_none(), "problems": case.findings});
    if let Some(command) = &case.reproduce {
        file["reproduce"] = json!(command);
    }
    file
}

fn other_ending(replay: &Replay) -> Option<Finding> {
    let message = match replay.run() {
        Err(cannot) => cannot.to_string(),
        Ok((ending, _)) => match replay.result {
            Some(recorded) if recorded != ending => {
                format!("The replay ends {ending}, but was recorded as {recorded}.")
            }
            Some(_) | None => return None,
        },
    };
    Some(Finding::failed(Check::Play, message))
}
