//! `render`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use levelsmith_art::{ImageFormat, Overlay, Overlays, Picture, Skin, Theme, View};
use levelsmith_level::guard::Output;
use levelsmith_level::{Level, Mission};

use crate::batch::Jobs;
use crate::options::one_of;
use crate::skins::SkinFlag;
use crate::status::Status;
use crate::{console, files, output};

/// Draw a level or a mission as a PNG or SVG image, or many levels as a contact sheet
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli render dungeon.json -o map.png
  gen-cli render dungeon.json -o mission.svg --view mission
  gen-cli render dungeon.json -o route.png --overlay sections,route --scale 8
  gen-cli render levels -o sheet.png")]
pub(crate) struct Render {
    /// A level or a mission; or for a contact sheet, a pack, a folder or several files
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// The image to write: X.png, X.svg, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file even if it may hold a designer's work
    #[arg(short, long)]
    force: bool,
    /// The image's format [default: by its name; png for standard output]
    #[arg(long, value_parser = one_of::<ImageFormat>(), ignore_case = true)]
    format: Option<ImageFormat>,
    /// What to draw
    #[arg(long, default_value = "map", value_parser = one_of::<View>(), ignore_case = true)]
    view: View,
    /// Pixels a tile [default: those of the skin's sheet, or fewer for a large level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    scale: Option<u32>,
    /// What a map shows on top of its rooms [default: sections,stairs]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of::<Overlay>(), ignore_case = true)]
    overlay: Option<Vec<Overlay>>,
    /// Show no overlay
    #[arg(long, conflicts_with = "overlay")]
    no_overlay: bool,
    /// Dim what this step of a dungeon's walkthrough does not reach yet
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,
    /// Leave out secrets and treasure
    #[arg(long)]
    spoiler_free: bool,
    /// Leave out the title, the legend and the margin
    #[arg(long)]
    no_legend: bool,
    /// The ground
    #[arg(long, default_value = "light", value_parser = one_of::<Theme>(), ignore_case = true)]
    theme: Theme,
    #[command(flatten)]
    skin: SkinFlag,
    #[command(flatten)]
    jobs: Jobs,
}

/// What can be drawn: a level with its caption, or a mission with its path; and its skin.
enum Subject {
    Level(String, Box<Level>, Skin),
    Mission(String, Box<Mission>, Skin),
}

type Captioned = (String, Level);

/// A contact sheet has no missions, which could not be read at that size.
fn levels_among(subjects: Vec<Subject>) -> Result<(Vec<Captioned>, Vec<Skin>)> {
    let mut levels = Vec::new();
    let mut skins = Vec::new();
    for subject in subjects {
        match subject {
            Subject::Level(caption, level, skin) => {
                levels.push((caption, *level));
                skins.push(skin);
            }
            Subject::Mission(path, ..) => console::note(format_args!("Skipped {path}: a mission is drawn by itself.")),
        }
    }
    if levels.is_empty() {
        bail!("A contact sheet shows levels, and these are all missions. Render them one at a time.");
    }
    Ok((levels, skins))
}

impl Render {
    pub(crate) fn run(self) -> Result<Status> {
        let format = self.format()?;
        let caption =
            |name: String| Path::new(&name).file_name().unwrap_or_default().to_string_lossy().replace(".json", "");
        let of_level = |found: files::Whereabouts<'_>, level: &Level| -> Result<Subject> {
            let skin = self.skin.for_level(level, found.pack, found.path)?;
            let caption = level.meta().name.clone().unwrap_or_else(|| caption(found.name));
            Ok(Subject::Level(caption, Box::new(level.clone()), skin))
        };
        let of_mission = |path: String, mission: &Mission| -> Result<Subject> {
            let skin = self.skin.for_file(&mission.meta, None, None, Path::new(&path))?;
            Ok(Subject::Mission(path, Box::new(mission.clone()), skin))
        };
        let (subjects, status) = files::for_each_level(&self.paths, &self.jobs, of_level, Some(&of_mission))?;
        let subjects = subjects.into_iter().collect::<Result<Vec<_>>>()?;
        let image = match &subjects[..] {
            [] => return Ok(status),
            [Subject::Level(_, level, skin)] => self.picture().render_with_skin(level, format, skin),
            [Subject::Mission(_, mission, skin)] => self.picture().render_mission_with_skin(mission, format, skin),
            _ => {
                let (levels, skins) = levels_among(subjects)?;
                self.picture().contact_sheet_with_skins(&levels, format, &skins)
            }
        };
        if !self.force && self.skin.has_read(&self.output) {
            bail!("{}: not replaced, as the skin is made of it. Add --force to replace it.", self.output.display());
        }
        output::write(Output::Picture, &self.output, image?, self.force)?;
        Ok(status)
    }

    fn format(&self) -> Result<ImageFormat> {
        match self.format.or_else(|| ImageFormat::of_path(&self.output)) {
            Some(format) => Ok(format),
            None if files::is_stream(&self.output) => Ok(ImageFormat::Png),
            None => bail!("{}: end the name in .png or .svg, or give --format.", self.output.display()),
        }
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::default();
        picture.view = self.view;
        picture.scale = self.scale;
        picture.theme = self.theme;
        picture.legend = !self.no_legend;
        picture.spoiler_free = self.spoiler_free;
        picture.step = self.step.map(|step| usize::from(step) - 1);
        if self.no_overlay || self.overlay.is_some() {
            picture.overlays = self.overlay.iter().flatten().copied().fold(Overlays::NONE, Overlays::with);
        }
        picture
    }
}
