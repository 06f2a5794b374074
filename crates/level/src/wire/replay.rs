//! The replay file.

use std::borrow::Cow;
use std::fmt;

use levelsmith_base::{Button, Buttons, Input, Inputs, Meta, Outcome, Props, Rule};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::head::Whole;
use super::level::{AnyLevel, read_level};
use super::pill::read_pill;
use super::settings::to_props;
use super::values::{Named, Point, Ranged, SeedText, each, inline_schema, named, unless_empty, unnamed, vocabularies};
use super::version::Version;
use crate::json::{Fault, Node, PAST_LIMIT, Within, unknown_name};
use crate::{FileKind, LevelKind, Recorded, Replay, Start};

vocabularies! { Outcome: "outcome", }

type Ticks = Ranged<0, { Replay::MOST_TICKS as u32 }, true>;

/// `L` is the level and `S` the start: unread when they come in, as the level's `kind` says how to read them.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body<L, S> {
    level: L,
    /// The revision of the game's rules and tuning; 1 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<Ranged<1, { u32::MAX }>>,
    /// Drives the game's own chance; "0" when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<SeedText>,
    /// A state other than the level's own beginning.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<S>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<RecordedResult>,
    /// Each is a count of ticks, the buttons held through them and, in a stage, the aim in degrees.
    inputs: Vec<Run>,
    /// The inputs of a second player, in a pill game for two.
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<Vec<Run>>,
    /// Where each of the bot's pills came to rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<Vec<Placement>>,
}

/// How the game ended when it was recorded.
#[derive(Serialize, Deserialize, JsonSchema)]
struct RecordedResult {
    outcome: Named<Outcome>,
    ticks: Ticks,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Placement {
    pill: String,
    /// The tiles of its first and its second half.
    cells: [Point; 2],
}

struct Run {
    ticks: u32,
    buttons: Buttons,
    aim: Option<i32>,
}

impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let buttons = named(self.buttons.iter());
        match self.aim {
            Some(aim) => (self.ticks, buttons, aim).serialize(serializer),
            None => (self.ticks, buttons).serialize(serializer),
        }
    }
}

impl<'a> Deserialize<'a> for Run {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        struct Parts;
        impl<'a> Visitor<'a> for Parts {
            type Value = Run;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("[ticks, buttons] or [ticks, buttons, aim]")
            }

            fn visit_seq<Items: SeqAccess<'a>>(self, mut items: Items) -> Result<Run, Items::Error> {
                let misfit = || Error::custom(format_args!("expected {}", &self as &dyn serde::de::Expected));
                let ticks: Ticks = items.next_element()?.ok_or_else(misfit)?;
                let buttons: Vec<Named<Button>> = items.next_element()?.ok_or_else(misfit)?;
                let aim = items.next_element::<Option<i32>>()?.flatten();
                let run = Run { ticks: ticks.0, buttons: unnamed(buttons), aim };
                if items.next_element::<IgnoredAny>()?.is_some() { Err(misfit()) } else { Ok(run) }
            }
        }
        deserializer.deserialize_seq(Parts)
    }
}

inline_schema!([] Run, |generator| json_schema!({
    "type": "array",
    "prefixItems": [
        generator.subschema_for::<Ticks>(),
        generator.subschema_for::<Vec<Named<Button>>>(),
        {"type": "integer"},
    ],
    "minItems": 2,
    "maxItems": 3,
}));

impl<'a> Body<AnyLevel<'a>, Props> {
    pub(super) fn of(replay: &'a Replay, level: AnyLevel<'a>) -> Whole<'a, Self> {
        let kind = replay.level.kind();
        let start = match &replay.start {
            Start::Dungeon(start) if kind == LevelKind::Dungeon => to_props(start),
            Start::Stage(start) if kind == LevelKind::Stage => to_props(start),
            Start::Beginning | Start::Versus | Start::Dungeon(_) | Start::Stage(_) => Props::new(),
        };
        let start_version = match kind {
            LevelKind::Dungeon => Version::of_dungeon_start(&start),
            LevelKind::Pill => Version::One,
            LevelKind::Stage => Version::of_stage_start(&start),
        };
        let placement =
            |it: &levelsmith_pill::Placement| Placement { pill: it.pill.to_string(), cells: it.cells.map(Point::from) };
        let is_for_two = replay.start == Start::Versus && kind == LevelKind::Pill;
        let body = Self {
            level,
            revision: (replay.revision > 1).then_some(Ranged(replay.revision)),
            seed: Some(SeedText(replay.seed.clone())),
            start: Some(start).filter(|start| !start.is_empty()),
            result: replay
                .result
                .map(|it| RecordedResult { outcome: Named(it.outcome), ticks: Ranged(it.ticks as u32) }),
            inputs: write_runs(&replay.inputs, kind, |input| input.buttons),
            second: is_for_two.then(|| write_runs(&replay.inputs, kind, |input| input.second)),
            placements: unless_empty(replay.placements.iter().map(placement)),
        };
        Whole::new(FileKind::Replay, &replay.meta, body)
            .needing(Version::of_level(&replay.level))
            .needing(start_version)
    }
}

/// One player's runs, with only what the game listens to.
fn write_runs(inputs: &Inputs, kind: LevelKind, player: fn(&Input) -> Buttons) -> Vec<Run> {
    let is_aimed = kind == LevelKind::Stage;
    let heard = |input: &Input| {
        let buttons: Buttons = player(input).iter().filter(|button| kind.buttons().contains(button)).collect();
        Input::from(buttons).aimed(if is_aimed { input.aim.into() } else { 0 })
    };
    let joined: Inputs = inputs.runs().iter().map(|(ticks, input)| (*ticks, heard(input))).collect();
    let run = |&(ticks, input): &(u32, Input)| Run {
        ticks,
        buttons: input.buttons,
        aim: is_aimed.then_some(input.aim.into()),
    };
    joined.runs().iter().map(run).collect()
}

impl Body<Node<'_>, Node<'_>> {
    pub(super) fn into_replay(self, meta: Meta) -> Result<Replay, Fault> {
        let level = read_level(self.level).within("level")?;
        let kind = level.kind();
        let mut replay = Replay::new(level, self.seed.map(|seed| seed.0).unwrap_or_default(), Start::Beginning);
        replay.meta = meta;
        replay.revision = self.revision.map_or(1, |revision| revision.0);
        if replay.revision > kind.game_revision() {
            let theirs = replay.revision;
            let ours = kind.game_revision();
            let cause = format!("it was played at revision {theirs}, but this release has {ours}: upgrade Levelsmith");
            return Err(Fault::new(Rule::FileVersion, cause).within("revision"));
        }
        if let Some(start) = self.start {
            replay.start = read_start(start, kind).within("start")?;
        }
        replay.result = self.result.map(|it| Recorded::new(it.outcome.0, it.ticks.0.into()));
        replay.inputs = read_runs(&self.inputs, kind).within("inputs")?;
        if let Some(second) = self.second {
            if kind != LevelKind::Pill {
                return Err(Fault::shape("only the pill game has a second player").within("second"));
            }
            replay.start = Start::Versus;
            replay.inputs = side_by_side(&replay.inputs, &read_runs(&second, kind).within("second")?);
        }
        let placement = |it: Placement| {
            Ok(levelsmith_pill::Placement {
                pill: read_pill(&it.pill).within("pill")?,
                cells: it.cells.map(Into::into),
            })
        };
        replay.placements = each(self.placements, placement).within("placements")?;
        Ok(replay)
    }
}

fn read_start(start: Node<'_>, kind: LevelKind) -> Result<Start, Fault> {
    match kind {
        LevelKind::Dungeon => start.read().map(Start::Dungeon),
        LevelKind::Stage => start.read().map(Start::Stage),
        LevelKind::Pill => Err(Fault::shape("a pill game always starts from its level")),
    }
}

fn read_runs(runs: &[Run], kind: LevelKind) -> Result<Inputs, Fault> {
    let mut inputs = Inputs::default();
    let mut ticks = 0;
    for (index, run) in runs.iter().enumerate() {
        ticks += u64::from(run.ticks);
        if ticks > Replay::MOST_TICKS {
            let cause = format!("{PAST_LIMIT} of 24 hours, or {} ticks: this ends on tick {ticks}", Replay::MOST_TICKS);
            return Err(Fault::new(Rule::FileLimit, cause).within(index));
        } else if let Some(button) = run.buttons.iter().find(|button| !kind.buttons().contains(button)) {
            let known = kind.buttons().iter().map(|&button| button.into());
            return Err(Fault::shape(unknown_name(&format!("{kind} button"), button.into(), known)).within(index));
        } else if let Some(aim) = run.aim
            && kind != LevelKind::Stage
        {
            return Err(Fault::shape(format!("only a stage has an aim, but found {aim}")).within(index));
        }
        inputs.push(run.ticks, Input::from(run.buttons).aimed(run.aim.unwrap_or(0)));
    }
    Ok(inputs)
}

/// Two players' inputs as one list. Whoever stops first holds nothing from then on.
fn side_by_side(first: &Inputs, second: &Inputs) -> Inputs {
    let ticks = first.ticks().max(second.ticks()) as usize;
    let [first, second] = [first, second].map(|inputs| inputs.iter().chain(std::iter::repeat(Input::default())));
    first.zip(second).take(ticks).map(|(first, second)| (1, first.with_second(second.buttons))).collect()
}
