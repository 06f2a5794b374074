//! `diff`.

mod changes;
mod gates;
mod mission;
mod pairing;
mod rooms;
mod skin;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::path::PathBuf;

use anyhow::Result;
use levelsmith_base::rules::counted;
use levelsmith_base::{Defs, Meta, Tile};
use levelsmith_level::pill::{Bottle, Piece, SIZE};
use levelsmith_level::{AnyFile, FileKind, Level, Replay, Save, Settings};
use serde_json::{Value, json};

use self::changes::{AFTER, BEFORE, Changes, listed, side_by_side};
use crate::status::Status;
use crate::{console, files};

/// Say what changed between two files, in a designer's words
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gen-cli diff dungeon.json another.json")]
pub(crate) struct Diff {
    /// The file as it was, or - for standard input
    before: PathBuf,
    /// The file as it is
    after: PathBuf,
    /// Fail if anything changed
    #[arg(long)]
    check: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Diff {
    pub(crate) fn run(self) -> Result<Status> {
        let before = files::load(&self.before)?.file;
        let after = files::load(&self.after)?.file;
        let mut changes = Changes::default();
        changes.file(&before, &after);
        if self.json {
            console::print_json(&json!({"same": changes.0.is_empty(), "changes": changes.0}))?;
        } else if changes.0.is_empty() {
            console::print("Nothing changed.\n")?;
        } else {
            console::print(changes.0.iter().map(|change| console::plain(change) + "\n").collect::<String>())?;
        }
        Ok(Status::of(!self.check || changes.0.is_empty()))
    }
}

impl Changes {
    fn file(&mut self, before: &AnyFile, after: &AnyFile) {
        match (before, after) {
            (AnyFile::Level(before), AnyFile::Level(after)) => self.level([before, after]),
            (AnyFile::Pack(before), AnyFile::Pack(after)) => {
                self.meta([&before.meta, &after.meta]);
                self.pack([&before.levels, &after.levels]);
                self.carried_skins([before, after]);
            }
            (AnyFile::Replay(before), AnyFile::Replay(after)) => {
                self.meta([&before.meta, &after.meta]);
                self.replay([before, after]);
            }
            (AnyFile::RoomSet(before), AnyFile::RoomSet(after)) => {
                self.meta([&before.meta, &after.meta]);
                self.room_set([before, after]);
            }
            (AnyFile::Settings(before), AnyFile::Settings(after)) => {
                self.meta([&before.meta, &after.meta]);
                self.settings([before, after]);
            }
            (AnyFile::Skin(before), AnyFile::Skin(after)) => {
                self.meta([&before.meta, &after.meta]);
                self.skin([before, after]);
            }
            (AnyFile::Mission(before), AnyFile::Mission(after)) => {
                self.meta([&before.meta, &after.meta]);
                self.mission([before, after]);
            }
            (
                AnyFile::Level(_)
                | AnyFile::Pack(_)
                | AnyFile::Replay(_)
                | AnyFile::RoomSet(_)
                | AnyFile::Settings(_)
                | AnyFile::Mission(_)
                | AnyFile::Skin(_),
                _,
            ) => {
                self.value("The file", [before, after].map(|file| file.kind().noun()));
            }
        }
    }

    fn meta(&mut self, both: [&Meta; 2]) {
        self.optional("The name", both.map(|meta| meta.name.as_ref().map(|name| format!("{name:?}"))));
        self.optional("The schema", both.map(|meta| meta.schema.as_ref()));
        self.optional("The skin", both.map(|meta| meta.skin.as_ref().map(|skin| format!("{skin:?}"))));
        self.optional("The seed", both.map(|meta| meta.origin.as_ref().map(|origin| &origin.seed)));
        if let [Some(before), Some(after)] = both.map(|meta| meta.origin.as_ref()) {
            self.value("The generator's revision", [before.revision, after.revision]);
            for (name, values) in side_by_side(&before.settings, &after.settings) {
                self.optional(format_args!("The generator's {name}"), values);
            }
        }
        self.props(both.map(|meta| meta.props.as_ref()));
        self.defs(both.map(|meta| &meta.defs));
        self.optional("What is waived", both.map(|meta| listed(BTreeSet::from_iter(&meta.allow))));
    }

    fn defs(&mut self, both: [&Defs; 2]) {
        fn acting(like: impl Display, weight: Option<u32>) -> String {
            format!("one like {like} with a weight of {}", weight.unwrap_or(1))
        }
        let [before, after] = both.map(|defs| {
            let species =
                defs.species.iter().map(|(name, def)| (format!("species {name:?}"), acting(def.like, def.weight)));
            let like = |item: Option<levelsmith_base::Item>| item.map_or("nothing", |item| item.name());
            let items = defs
                .items
                .iter()
                .map(move |(name, def)| (format!("item {name:?}"), acting(like(def.like), def.weight)));
            let tiles =
                defs.tiles.iter().map(|(mark, def)| (format!("tile {mark:?}"), acting(def.like.mark(), def.weight)));
            species.chain(items).chain(tiles)
        });
        for (name, defs) in side_by_side(before, after) {
            self.optional(format_args!("The own {name}"), defs);
        }
        let [before, after] =
            both.map(|defs| defs.tiles.iter().filter_map(|(mark, def)| Some((mark, def.name.as_ref()?))));
        for (mark, names) in side_by_side(before, after) {
            self.optional(format_args!("The name of the own tile {mark:?}"), names);
        }
    }

    fn level(&mut self, both: [&Level; 2]) {
        match both {
            [Level::Dungeon(before), Level::Dungeon(after)] => {
                let limits = [before.limits, after.limits];
                self.meta([&before.meta, &after.meta]);
                self.value("The difficulty", [before.difficulty, after.difficulty]);
                self.value("The rules", [before.rules, after.rules]);
                self.value("The limit on rooms", limits.map(|limits| limits.rooms));
                self.value("The limit on staircases", limits.map(|limits| limits.stairs));
                self.value("The limit on enemies in a room", limits.map(|limits| limits.enemies));
                self.map([&before.map, &after.map]);
            }
            [Level::Pill(before), Level::Pill(after)] => {
                self.meta([&before.meta, &after.meta]);
                self.bottle([before, after]);
            }
            [Level::Stage(before), Level::Stage(after)] => {
                self.meta([&before.meta, &after.meta]);
                self.value("The exit depth", [before.exit_depth, after.exit_depth]);
                let breeds = [before, after].map(|stage| listed(stage.breeds.iter().map(|breed| breed.name())));
                self.value("The favoured breeds", breeds.map(|names| names.unwrap_or("none".into())));
                self.map([&before.map, &after.map]);
            }
            [Level::Dungeon(_) | Level::Pill(_) | Level::Stage(_), _] => {
                self.value("The level", both.map(|level| FileKind::from(level.kind()).noun()));
            }
        }
    }

    fn bottle(&mut self, both: [&Bottle; 2]) {
        self.value("The level's number", both.map(|bottle| bottle.level));
        self.value("The limit", both.map(|bottle| bottle.limit));
        self.value("The speed", both.map(|bottle| format!("{} ticks a row", bottle.ticks_per_row)));
        self.value("The deal", both.map(|bottle| bottle.deal.clone().unwrap_or_default()));
        self.value("The supply", both.map(|bottle| listed(bottle.pills.iter().flatten()).unwrap_or("endless".into())));
        let piece = |piece: Option<Piece>| match piece {
            Some(Piece::Disease(hue)) => format!("a {hue} disease"),
            Some(Piece::Half(hue)) => format!("a {hue} half"),
            None => "empty".to_owned(),
        };
        for tile in Tile::all_within(SIZE) {
            self.value(format_args!("The tile {tile}"), both.map(|bottle| piece(bottle.rows.get(tile))));
        }
        let [before, after] = both.map(|bottle| bottle.links.iter().map(|link| (link, ())));
        for ([a, b], links) in side_by_side(before, after) {
            self.value(
                format_args!("The pair at {a} and {b}"),
                links.map(|link| link.map_or("apart", |()| "one pill")),
            );
        }
    }

    /// A level that is whole in both is the same level, wherever it stands. The others are compared in order.
    fn pack(&mut self, both: [&[Level]; 2]) {
        let [before, after] = both.map(|levels| levels.iter().map(Save::to_text).collect::<Vec<_>>());
        let places = [&before, &after].map(|texts| texts.iter().zip(0..).collect::<BTreeMap<_, usize>>());
        let unmatched = |texts: &[String], other: usize| -> Vec<usize> {
            (0..texts.len()).filter(|&index| !places[other].contains_key(&texts[index])).collect()
        };
        let mut gone = unmatched(&before, AFTER).into_iter();
        let mut new = unmatched(&after, BEFORE).into_iter();
        loop {
            match (gone.next(), new.next()) {
                (Some(old), Some(new)) => {
                    self.within(format_args!("Level {}", new + 1), |it| {
                        it.level([&both[BEFORE][old], &both[AFTER][new]]);
                    });
                }
                (Some(old), None) => {
                    self.say(format_args!("Level {} was removed: {}.", old + 1, both[BEFORE][old].title()));
                }
                (None, Some(new)) => {
                    self.say(format_args!("Level {} was added: {}.", new + 1, both[AFTER][new].title()));
                }
                (None, None) => break,
            }
        }
        let kept = |texts: &[String], other: usize| {
            listed(texts.iter().filter(|text| places[other].contains_key(text)).map(|text| places[BEFORE][text] + 1))
        };
        self.optional("The order of the levels", [kept(&before, AFTER), kept(&after, BEFORE)]);
    }

    fn replay(&mut self, both: [&Replay; 2]) {
        self.within("Its level", |changes| changes.level(both.map(|replay| &replay.level)));
        self.value("The game's revision", both.map(|replay| replay.revision));
        self.value("The game's seed", both.map(|replay| &replay.seed));
        if both[BEFORE].start != both[AFTER].start {
            self.say("The game starts in another state.");
        }
        if let Some(tick) =
            both[BEFORE].inputs.iter().zip(both[AFTER].inputs.iter()).position(|(before, after)| before != after)
        {
            self.say(format_args!("The inputs differ after {}.", counted(tick, "tick")));
        }
        self.value("The length", both.map(|replay| counted(replay.inputs.ticks() as usize, "tick")));
        self.optional("The result", both.map(|replay| replay.result));
    }

    fn settings(&mut self, both: [&Settings; 2]) {
        self.value("The generator", both.map(Settings::kind));
        let [before, after] = both.map(Settings::as_fields);
        for (name, values) in side_by_side::<_, Value>(before, after) {
            self.optional(format_args!("The setting {name}"), values);
        }
    }
}
