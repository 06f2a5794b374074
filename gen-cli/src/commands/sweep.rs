//! `sweep`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, bail};
use levelsmith_base::rules::counted;
use levelsmith_base::{Problem, Refusal, Seed, Skill};
use levelsmith_level::guard::Output;
use levelsmith_level::{Generator, Level, LevelKind, Save, Start, shell_word};
use serde_json::json;

use super::record::{Expected, Recorder};
use crate::batch::Jobs;
use crate::options::{GeneratorFlags, Recipe, one_of};
use crate::report::{Case, Check, Finding, Report, ReportFlags};
use crate::seeds::{Seeds, Shard, parse_seed};
use crate::status::{Status, complain};
use crate::{files, output};

/// Generate and validate many seeds in memory
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli sweep dungeon --seeds 1..1000 --difficulty hard
  gen-cli sweep dungeon --seeds 1..20 --shard 2/4 --play --keep failures
  gen-cli sweep stage --seeds 3,7,dragon --record shipped.txt
  gen-cli sweep stage --seeds 3,7,dragon --expect shipped.txt")]
pub(crate) struct Sweep {
    /// The kind of level
    #[arg(value_parser = one_of::<LevelKind>(), ignore_case = true)]
    kind: LevelKind,
    /// A..B with both ends, a list such as 3,7,dragon, or @FILE with one a line
    #[arg(long, required_unless_present = "seed", allow_hyphen_values = true)]
    seeds: Option<Seeds>,
    /// One seed, whatever is in its text
    #[arg(long, conflicts_with = "seeds", value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// Do only share I of N, counted from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Also have the bot win each level
    #[arg(long)]
    play: bool,
    /// With --play: play with a person's delay and slips
    #[arg(long, value_parser = one_of::<Skill>(), ignore_case = true, default_value_t, requires = "play")]
    skill: Skill,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Dungeon: stop before the rooms are furnished, and check the dungeon.* rules that apply
    #[arg(long, conflicts_with_all = ["play", "record", "expect"])]
    layout_only: bool,
    /// Store a hash of each seed's level
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Fail for each seed whose level is not the one that --record stored
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    /// Write each failing level to this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// List and keep only the first N failures; all are counted
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    max_failures: u64,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    flags: GeneratorFlags,
    #[command(flatten)]
    report: ReportFlags,
}

/// What there is to say of a seed. Most give none at all.
struct Checked {
    seed: Seed,
    hash: Option<u64>,
    /// Empty unless it failed.
    findings: Vec<Finding>,
    /// How the bot did, if it played: its ticks and its deaths.
    play: Option<(u64, u32)>,
}

#[derive(Default)]
struct Tally {
    count: u64,
    failed: u64,
    failures: Vec<(Seed, Vec<Finding>)>,
    ticks: u64,
    deaths: u64,
    with_deaths: u64,
    seconds: f64,
}

impl Sweep {
    pub(crate) fn run(self) -> Result<Status> {
        self.report.check()?;
        let seeds = self.seeds.clone().or_else(|| self.seed.clone().map(Seeds::one));
        let seeds = seeds.expect("clap asks for --seeds or --seed").sharded(self.shard);
        if seeds.count() == 0 {
            bail!("This shard has no seed: there are more shards than seeds.");
        } else if self.layout_only && self.kind != LevelKind::Dungeon {
            bail!("--layout-only is for dungeons.");
        } else if let (Some(record), Some(expect)) = (&self.record, &self.expect)
            && files::is_same_file(record, expect)
        {
            bail!("--record would replace what --expect checks against: give it another file.");
        }
        let recipe = self.flags.recipe(self.kind)?;
        let generator = recipe.generator()?;
        let expected = self.expect.as_deref().map(Expected::load).transpose()?;
        let command = format!("gen-cli sweep {}{}", self.kind, recipe.flags());
        let mut recorder = match &self.record {
            Some(path) => Some(Recorder::new(path, &command, self.report.force)?),
            None => None,
        };
        let began = Instant::now();
        let mut tally = Tally { count: seeds.count(), ..Tally::default() };
        let work = |index| self.check(seeds.get(index), &generator, expected.as_ref());
        self.jobs.each(seeds.count(), work, |checked| {
            if let Some(recorder) = &mut recorder
                && let Some(hash) = checked.hash
            {
                recorder.add(&checked.seed, hash)?;
            }
            tally.add(checked, self.max_failures);
            Ok(true)
        })?;
        tally.seconds = began.elapsed().as_secs_f64();
        if let Some(recorder) = recorder {
            recorder.save()?;
        }
        self.deliver(tally, &seeds, &recipe, &generator)
    }

    fn check(&self, seed: Seed, generator: &Generator, expected: Option<&Expected>) -> Option<Checked> {
        let mut checked = Checked { seed, hash: None, findings: Vec::new(), play: None };
        match self.make(&checked.seed, generator) {
            Err(refusal) => checked.findings.push(Finding::failed(Check::Generate, refusal)),
            Ok((level, problems)) => {
                checked.findings.extend(problems.into_iter().map(Finding::from));
                if self.play && !checked.findings.iter().any(|finding| finding.fails(false)) {
                    let attempt = level.prove_as(self.skill, Seed::default(), Start::Beginning, || true);
                    checked.findings.extend(Finding::of_attempt(&attempt, ""));
                    checked.play = Some((attempt.ticks(), attempt.deaths));
                }
                if self.record.is_some() || expected.is_some() {
                    let hash = level.fingerprint();
                    checked.hash = Some(hash);
                    if let Some(message) = expected.and_then(|expected| expected.objection(&checked.seed, hash)) {
                        checked.findings.push(Finding::failed(Check::Expect, message));
                    }
                }
            }
        }
        if !checked.findings.iter().any(|finding| finding.fails(self.strict)) {
            checked.findings.clear();
        }
        (!checked.findings.is_empty() || self.record.is_some() || self.play).then_some(checked)
    }

    fn make(&self, seed: &Seed, generator: &Generator) -> Result<(Level, Vec<Problem>), Refusal> {
        if let Some(generator) = generator.as_dungeon().filter(|_| self.layout_only) {
            let layout = generator.layout(seed);
            let problems = levelsmith_dungeon::rules::validate_layout(&layout);
            return Ok((layout.into(), problems));
        }
        let level = generator.generate_bare(seed)?;
        let problems = level.validate();
        Ok((level, problems))
    }

    fn deliver(&self, mut tally: Tally, seeds: &Seeds, recipe: &Recipe, generator: &Generator) -> Result<Status> {
        let flags = recipe.flags();
        let names = seeds.file_names();
        let mut status = Status::of(tally.failed == 0);
        let mut cases = Vec::new();
        let mut failures = Vec::new();
        for (seed, findings) in std::mem::take(&mut tally.failures) {
            let reproduce = Some(self.command_for(&seed, &flags));
            let mut case = Case { name: format!("seed {seed}"), file: None, findings, reproduce };
            if let Some(folder) = &self.keep {
                // A level that cannot be kept must not cost the report of a long sweep.
                let path = folder.join(names.of(self.kind, &seed));
                if let Err(error) = self.keep_level(&mut case, &path, &seed, recipe, generator) {
                    status = status.max(complain(&error));
                }
            }
            let mut failure = json!({"seed": seed, "problems": case.findings, "reproduce": case.reproduce});
            if let Some(path) = &case.file {
                failure["path"] = json!(path);
            }
            failures.push(failure);
            cases.push(case);
        }
        let passed = tally.count - tally.failed;
        if passed > 0 {
            let name = format!("{} that passed", counted(passed as usize, "seed"));
            cases.push(Case { name, file: None, findings: Vec::new(), reproduce: None });
        }
        let mut result =
            json!({"count": tally.count, "passed": passed, "seconds": tally.seconds, "failures": failures});
        if self.play {
            result["ticks"] = json!(tally.ticks);
            result["deaths"] = json!(tally.deaths);
            result["with_deaths"] = json!(tally.with_deaths);
        }
        let title = format!("sweep {}{flags}", self.kind);
        let summary = self.summary(&tally);
        self.report.deliver(&Report { title, cases: &cases, summary, seconds: tally.seconds }, || result)?;
        Ok(status)
    }

    fn command_for(&self, seed: &Seed, flags: &str) -> String {
        let mut command = format!("gen-cli sweep {} --seed {}{flags}", self.kind, shell_word(seed.as_str()));
        for (is_on, switch) in
            [(self.play, " --play"), (self.strict, " --strict"), (self.layout_only, " --layout-only")]
        {
            if is_on {
                command += switch;
            }
        }
        if self.skill != Skill::Perfect {
            command += &format!(" --skill {}", self.skill);
        }
        if let Some(path) = &self.expect {
            command += &format!(" --expect {}", shell_word(path));
        }
        command
    }

    /// Writes a failing level, and places the case's problems in that file.
    fn keep_level(
        &self,
        case: &mut Case,
        path: &Path,
        seed: &Seed,
        recipe: &Recipe,
        generator: &Generator,
    ) -> Result<()> {
        // A seed that gives no level has that as its finding.
        let Ok((bare, problems)) = self.make(seed, generator) else { return Ok(()) };
        let level = if self.layout_only { bare } else { generator.generate(seed)? };
        let text = level.to_text();
        output::write(
            Output::Derived {
                room_set: recipe.room_set.as_ref(),
                mission: recipe.settings.mission_at_hand(),
                source: None,
            },
            path,
            &text,
            self.report.force,
        )?;
        if let Ok(loaded) = levelsmith_level::read(text) {
            let placed = loaded.place(problems.into_iter().map(|problem| (0, problem)).collect());
            case.findings.splice(..placed.len().min(case.findings.len()), placed.into_iter().map(Finding::from));
        }
        case.file = Some(path.display().to_string());
        Ok(())
    }

    fn summary(&self, tally: &Tally) -> String {
        let Tally { count, failed, seconds, with_deaths, .. } = *tally;
        let seeds = counted(count as usize, "seed");
        let mut summary = match failed {
            0 => format!("{count} of {seeds} passed in {seconds:.2} s."),
            _ => format!("{failed} of {seeds} failed in {seconds:.2} s."),
        };
        if failed > self.max_failures {
            summary += &format!(" The first {} are listed.", self.max_failures);
        }
        if self.play {
            let minutes = tally.ticks as f64 / f64::from(60 * levelsmith_base::TICKS_PER_SECOND);
            summary += &format!(" The bot played {minutes:.1} minutes, and died in {with_deaths} of the levels.");
            if tally.deaths > with_deaths {
                summary += &format!(" It died {} in all.", counted(tally.deaths as usize, "time"));
            }
        }
        summary
    }
}

impl Tally {
    fn add(&mut self, checked: Checked, most_listed: u64) {
        if let Some((ticks, deaths)) = checked.play {
            self.ticks += ticks;
            self.deaths += u64::from(deaths);
            self.with_deaths += u64::from(deaths > 0);
        }
        if checked.findings.is_empty() {
            return;
        }
        self.failed += 1;
        if self.failed <= most_listed {
            self.failures.push((checked.seed, checked.findings));
        }
    }
}
