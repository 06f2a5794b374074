//! A level as an image to print or share: a title, the level and a legend.

mod body;
mod contact_sheet;
mod legend;
mod page;
mod spoilers;

use std::borrow::Cow;
use std::path::Path;

use levelsmith_dungeon::mission::Mission;
use levelsmith_level::Level;

use crate::{ImageError, MissionDiagram, Overlay, Overlays, Rect, Scene, Skin, TILE, Theme, TrapPlay, render};
use body::Body;
use contact_sheet::ContactSheet;
use page::Page;

/// The most pixels in an image whose scale was left to us.
const COMFORTABLE_PIXELS: f32 = 24e6;
/// Pixels a tile, when the scale is left to us and the image is small enough. A map has those of its skin.
const DIAGRAM_SCALE: u32 = 32;

/// A way of looking at a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum View {
    /// The level as it looks.
    #[default]
    Map,
    /// Rooms and connections, with sections and clusters.
    Graph,
    /// The order of a dungeon's keys and locks.
    Mission,
}

/// A kind of image file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ImageFormat {
    #[default]
    Png,
    Svg,
}

impl ImageFormat {
    /// The format that the extension of `path` names.
    pub fn of_path(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }
}

/// How a level is drawn as an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// What is drawn.
    pub view: View,
    /// Pixels a tile. When absent, one that suits the level.
    pub scale: Option<u32>,
    /// The ground. The default is light, for paper.
    pub theme: Theme,
    /// What a map shows on top of its rooms.
    pub overlays: Overlays,
    /// A step of a dungeon's walkthrough, from 0. The rooms that are not reached by then are dimmed.
    pub step: Option<usize>,
    /// Whether there is a title, a legend and a margin. Without them the image is the level alone.
    pub legend: bool,
    /// Whether secrets and treasure are left out.
    pub spoiler_free: bool,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            view: View::default(),
            scale: None,
            theme: Theme::Light,
            overlays: Overlays::default(),
            step: None,
            legend: true,
            spoiler_free: false,
        }
    }
}

/// Something that knows its size before it is drawn, so that one too large is refused at no cost.
trait Layout {
    fn bounds(&self, zoom: f32) -> Rect;
    fn scene(&self, zoom: f32) -> Scene;
}

impl Picture {
    /// The bytes of an image file of `level`.
    pub fn render(&self, level: &Level, format: ImageFormat) -> Result<Vec<u8>, ImageError> {
        self.render_with_skin(level, format, Skin::built_in())
    }

    /// The same, in `skin`.
    #[doc(hidden)]
    pub fn render_with_skin(&self, level: &Level, format: ImageFormat, skin: &Skin) -> Result<Vec<u8>, ImageError> {
        let level = self.shown(level);
        let body = Body::new(&level, self, skin)?;
        let usual_scale = if body.is_map() { skin.tile_pixels() } else { DIAGRAM_SCALE };
        if self.legend {
            self.encode(&Page::new(&level, body, self, skin), usual_scale, format)
        } else {
            self.encode(&body, usual_scale, format)
        }
    }

    /// The bytes of an image file of `mission`. It has one view, and of the overlays only that of its problems.
    pub fn render_mission(&self, mission: &Mission, format: ImageFormat) -> Result<Vec<u8>, ImageError> {
        self.render_mission_with_skin(mission, format, Skin::built_in())
    }

    /// The same, with icons of `skin`.
    #[doc(hidden)]
    pub fn render_mission_with_skin(
        &self,
        mission: &Mission,
        format: ImageFormat,
        skin: &Skin,
    ) -> Result<Vec<u8>, ImageError> {
        if self.spoiler_free {
            return Err(ImageError::NoSuchView("a mission is the solution, and cannot be spoiler-free"));
        }
        let diagram = MissionDiagram::new(mission, self.theme, skin);
        let problems = if self.overlays.contains(Overlay::Problems) { mission.validate() } else { Vec::new() };
        let mut scene = diagram.scene.clone();
        diagram.mark_problems(&mut scene, mission, &problems);
        let trap = problems.iter().map(|problem| &problem.mission_steps).find(|steps| !steps.is_empty());
        if let Some(steps) = trap {
            diagram.draw_trap(&mut scene, mission, TrapPlay::new(steps, steps.len()), 1.0);
        }
        let body = Body::Fixed(scene);
        if self.legend {
            let legend = legend::of_mission(mission, self, skin, trap.is_some());
            self.encode(&Page::of_mission(mission, body, legend, self.theme), DIAGRAM_SCALE, format)
        } else {
            self.encode(&body, DIAGRAM_SCALE, format)
        }
    }

    /// The bytes of one image file of many levels, in rows, each over its caption.
    pub fn contact_sheet(&self, levels: &[(String, Level)], format: ImageFormat) -> Result<Vec<u8>, ImageError> {
        self.contact_sheet_with_skins(levels, format, &vec![Skin::default(); levels.len()])
    }

    /// The same, with one of `skins` for each level.
    #[doc(hidden)]
    pub fn contact_sheet_with_skins(
        &self,
        levels: &[(String, Level)],
        format: ImageFormat,
        skins: &[Skin],
    ) -> Result<Vec<u8>, ImageError> {
        let shown: Vec<_> = levels.iter().map(|(caption, level)| (caption.as_str(), self.shown(level))).collect();
        let in_skins = shown.iter().zip(skins).map(|((caption, level), skin)| (*caption, &**level, skin));
        let sheet = ContactSheet::new(in_skins, self)?;
        self.encode(&sheet, sheet.usual_scale(), format)
    }

    fn shown<'a>(&self, level: &'a Level) -> Cow<'a, Level> {
        if self.spoiler_free { Cow::Owned(spoilers::without(level)) } else { Cow::Borrowed(level) }
    }

    fn encode(&self, layout: &impl Layout, usual_scale: u32, format: ImageFormat) -> Result<Vec<u8>, ImageError> {
        let zoom_of = |scale: u32| scale as f32 / TILE;
        let is_comfortable = |&scale: &u32| {
            let size = render::fit(zoom_of(scale), |zoom| layout.bounds(zoom));
            size.is_ok_and(|(width, height)| width as f32 * height as f32 <= COMFORTABLE_PIXELS)
        };
        let scale = self.scale.unwrap_or_else(|| (1..=usual_scale).rfind(is_comfortable).unwrap_or(1));
        let zoom = render::checked(zoom_of(scale))?;
        match format {
            ImageFormat::Png => {
                render::fit(zoom, |zoom| layout.bounds(zoom))?;
                layout.scene(zoom).to_png(zoom)
            }
            ImageFormat::Svg => layout.scene(zoom).to_svg(zoom).map(String::into_bytes),
        }
    }
}
