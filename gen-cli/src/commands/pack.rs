//! `pack`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use levelsmith_art::SkinLoader;
use levelsmith_level::guard::Output;
use levelsmith_level::{AnyFile, Pack, Save};

use crate::output::Destination;
use crate::status::{BadContent, Status};
use crate::{files, skins};

/// Put levels into one pack that carries their skins, to share as one file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli pack dungeon.json levels -o campaign.json
  gen-cli pack campaign.json --skin stone -o in-stone.json")]
pub(crate) struct MakePack {
    /// Levels, packs and folders, in the order of play
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Give every level this skin file, or stone, cave, temple or ice [default: each keeps its own]
    #[arg(long, value_name = "FILE")]
    skin: Option<PathBuf>,
    /// The pack's title, which a player sees
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    #[command(flatten)]
    output: Destination,
}

/// Skins are named as from here until they are in the pack, as the output's folder may not exist yet.
const IN_WORKING_FOLDER: &str = "pack.json";

impl MakePack {
    pub(crate) fn run(self) -> Result<Status> {
        let target = &self.output.path;
        let here = Path::new(IN_WORKING_FOLDER);
        let mut parts = self.read_parts()?;
        let mut pack = if parts.len() == 1 { parts.remove(0) } else { joined(parts) };
        if pack.levels.is_empty() {
            return Err(files::nothing_under(&self.paths));
        }
        if self.name.is_some() {
            pack.meta.name.clone_from(&self.name);
        }
        if let Some(given) = &self.skin {
            skins::load_given(given)?;
            pack.meta.skin = Some(skins::name_of_given(given, here)?);
            for level in &mut pack.levels {
                level.meta_mut().skin = None;
            }
        }
        if let Err(problem) = SkinLoader::on_disk().carry(&mut pack, Path::new("")) {
            bail!(BadContent(format!("The pack cannot carry its skin. {}", problem.message)));
        }
        skins::move_pack(&mut pack, here, target)?;
        let is_in_place = matches!(&self.paths[..], [only] if files::is_same_file(only, target))
            && matches!(files::load(target)?.file, AnyFile::Pack(_));
        let derived = Output::Derived { room_set: None, mission: None, source: Some(&self.paths[0]) };
        self.output.write(if is_in_place { Output::Document } else { derived }, pack.to_text())?;
        Ok(Status::Good)
    }

    /// Each file as a pack, whose skins are named as from the working folder.
    fn read_parts(&self) -> Result<Vec<Pack>> {
        let mut parts = Vec::new();
        for found in files::find(&self.paths)? {
            // An earlier output in the folder would double every level.
            if !found.is_named && files::is_same_file(&found.path, &self.output.path) {
                continue;
            }
            let Some(loaded) = found.load()? else {
                found.say_skipped();
                continue;
            };
            let mut part = match loaded.file {
                AnyFile::Pack(pack) => pack,
                AnyFile::Level(level) => Pack::new(vec![level]),
                other if found.is_named => {
                    let name = found.path.display();
                    let noun = other.kind().noun();
                    bail!(BadContent(format!("{name}: it is {noun}, and a pack holds only levels.")));
                }
                AnyFile::Replay(_)
                | AnyFile::RoomSet(_)
                | AnyFile::Settings(_)
                | AnyFile::Mission(_)
                | AnyFile::Skin(_) => {
                    continue;
                }
            };
            skins::move_pack(&mut part, &found.path, Path::new(IN_WORKING_FOLDER))?;
            parts.push(part);
        }
        Ok(parts)
    }
}

/// One pack, in which each level names the skin that it had from its own.
fn joined(parts: Vec<Pack>) -> Pack {
    let mut whole = Pack::default();
    for part in parts {
        for mut level in part.levels {
            let meta = level.meta_mut();
            meta.skin = meta.skin.take().or_else(|| part.meta.skin.clone());
            whole.levels.push(level);
        }
        whole.skins.extend(part.skins);
    }
    whole
}
