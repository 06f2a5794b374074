//! Writes a scene as SVG. Each sprite is defined once, as paths, so that it is sharp at any size in any viewer.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::partial_escape;

use crate::{Align, Image, Point, Rect, Rgba, Scene, Shape, Sheet, Skin, Sprite, Stamp, Stroke, Text};

/// A sprite with more colours is no pixel art, and would take a path for each of its pixels.
const MOST_COLORS_AS_PATHS: usize = 256;

pub(super) struct Svg<'a> {
    pub(super) scene: &'a Scene,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Scene { bounds, background, shapes, skin } = self.scene;
        writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#)?;
        write!(f, r#"width="{}" height="{}" "#, self.width, self.height)?;
        write!(f, r#"viewBox="{} {} {} {}" "#, bounds.min.x, bounds.min.y, bounds.width(), bounds.height())?;
        writeln!(
            f,
            r#"font-family="Ubuntu, 'Segoe UI', Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        writeln!(f, "<rect {} {}/>", Area(*bounds), Fill(*background))?;
        let mut defined = HashMap::new();
        for shape in shapes {
            write_shape(f, shape, skin, &mut defined)?;
        }
        writeln!(f, "</svg>")
    }
}

/// The number of each sprite that has been defined, in each of its tints.
type Defined = HashMap<(Sprite, Rgba), usize>;

fn write_shape(f: &mut Formatter<'_>, shape: &Shape, skin: &Skin, defined: &mut Defined) -> fmt::Result {
    match shape {
        Shape::Sprite(stamp) if stamp.sprite == Sprite::BLANK => {
            writeln!(f, r#"<rect {} {} shape-rendering="crispEdges"/>"#, Area(stamp.rect), Fill(stamp.tint))
        }
        Shape::Sprite(stamp) => write_stamp(f, stamp, skin, defined),
        Shape::Rect { rect, radius, fill, stroke } => {
            writeln!(f, r#"<rect {} rx="{radius}" {}{}/>"#, Area(*rect), Fill(*fill), Pen(*stroke))
        }
        Shape::Circle { center: Point { x, y }, radius, fill, stroke } => {
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {}{}/>"#, Fill(*fill), Pen(*stroke))
        }
        Shape::Line { points, stroke } => writeln!(f, r#"<polyline {} fill="none"{}/>"#, Points(points), Pen(*stroke)),
        Shape::Polygon { points, fill } => writeln!(f, "<polygon {} {}/>", Points(points), Fill(*fill)),
        Shape::Text(text) => write_text(f, text),
    }
}

fn write_text(f: &mut Formatter<'_>, text: &Text) -> fmt::Result {
    let anchor = match text.align {
        Align::Left => "start",
        Align::Center => "middle",
        Align::Right => "end",
    };
    let words = partial_escape(text.text.as_str());
    write!(f, r#"<text x="{}" y="{}" font-size="{}" "#, text.at.x, text.baseline().y, text.size)?;
    writeln!(f, r#"text-anchor="{anchor}" {}>{words}</text>"#, Fill(text.color))
}

fn write_stamp(f: &mut Formatter<'_>, stamp: &Stamp, skin: &Skin, defined: &mut Defined) -> fmt::Result {
    if stamp.sprite.width.min(stamp.sprite.height) == 0 {
        return Ok(());
    }
    let fresh = defined.len();
    let id = *defined.entry((stamp.sprite, stamp.tint)).or_insert(fresh);
    if id == fresh {
        define(f, id, skin.sheet_of(stamp.sprite), stamp.sprite, stamp.tint)?;
    }
    let [origin, across, _, down] = stamp.landing_corners();
    let across = (across - origin) * f32::from(stamp.sprite.width).recip();
    let down = (down - origin) * f32::from(stamp.sprite.height).recip();
    write!(f, r##"<use xlink:href="#s{id}" "##)?;
    if (across, down) == (Point::new(1.0, 0.0), Point::new(0.0, 1.0)) {
        writeln!(f, r#"x="{}" y="{}"/>"#, origin.x, origin.y)
    } else {
        writeln!(
            f,
            r#"transform="matrix({} {} {} {} {} {})"/>"#,
            across.x, across.y, down.x, down.y, origin.x, origin.y
        )
    }
}

/// One path for each colour, made of the runs of that colour in each row.
fn define(f: &mut Formatter<'_>, id: usize, sheet: &Sheet, sprite: Sprite, tint: Rgba) -> fmt::Result {
    let mut paths: Vec<(Rgba, String)> = Vec::new();
    for y in 0..sprite.height {
        let row: Vec<_> = (0..sprite.width).map(|x| sheet.pixel(sprite, x, y)).collect();
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let index = paths.iter().take_while(|(color, _)| *color != run[0]).count();
            if index == MOST_COLORS_AS_PATHS {
                return define_as_image(f, id, sheet, sprite, tint);
            }
            if index == paths.len() {
                paths.push((run[0], String::new()));
            }
            write!(paths[index].1, "M{x} {y}h{0}v1h-{0}z", run.len())?;
            x += run.len();
        }
    }
    write!(f, r#"<defs><g id="s{id}" shape-rendering="crispEdges">"#)?;
    for (color, runs) in paths.iter().filter(|(color, _)| color.a > 0) {
        let [r, g, b, a] = tinted(*color, tint);
        write!(f, r#"<path {} d="{runs}"/>"#, Fill(Rgba { r, g, b, a }))?;
    }
    writeln!(f, "</g></defs>")
}

/// An image fills a crisp rectangle, as its own edges would be smoothed, and leave seams.
fn define_as_image(f: &mut Formatter<'_>, id: usize, sheet: &Sheet, sprite: Sprite, tint: Rgba) -> fmt::Result {
    /// Its edges are repeated this often, or a viewer would blend each with the opposite one.
    const BORDER: u16 = 4;
    let Sprite { width, height, .. } = sprite;
    let inside = |place: u16, length: u16| place.saturating_sub(BORDER).min(length - 1);
    let mut rgba = Vec::new();
    for y in 0..height + 2 * BORDER {
        for x in 0..width + 2 * BORDER {
            rgba.extend(tinted(sheet.pixel(sprite, inside(x, width), inside(y, height)), tint));
        }
    }
    let image = Image::new((width + 2 * BORDER).into(), rgba);
    let png = BASE64_STANDARD.encode(image.to_png().map_err(|_| fmt::Error)?);
    let size = format!(r#"width="{}" height="{}""#, image.width(), image.height());
    write!(f, r#"<defs><pattern id="p{id}" x="-{BORDER}" y="-{BORDER}" {size} patternUnits="userSpaceOnUse">"#)?;
    write!(f, r#"<image {size} image-rendering="optimizeSpeed" style="image-rendering:pixelated" "#)?;
    write!(f, r#"xlink:href="data:image/png;base64,{png}"/></pattern>"#)?;
    writeln!(
        f,
        r#"<rect id="s{id}" width="{width}" height="{height}" fill="url(#p{id})" shape-rendering="crispEdges"/></defs>"#
    )
}

fn tinted(color: Rgba, tint: Rgba) -> [u8; 4] {
    std::array::from_fn(|channel| {
        (u32::from(color.to_array()[channel]) * u32::from(tint.to_array()[channel]) / 255) as u8
    })
}

struct Area(Rect);

impl Display for Area {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Point { x, y } = self.0.min;
        let width = self.0.width().max(0.0);
        let height = self.0.height().max(0.0);
        write!(f, r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
    }
}

struct Points<'a>(&'a [Point]);

impl Display for Points<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self.0.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")).collect();
        write!(f, r#"points="{}""#, pairs.join(" "))
    }
}

struct Fill(Rgba);

impl Display for Fill {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_color(f, "fill", self.0)
    }
}

struct Pen(Stroke);

impl Display for Pen {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.width <= 0.0 {
            return Ok(());
        }
        write!(f, r#" stroke-width="{}" "#, self.0.width)?;
        write_color(f, "stroke", self.0.color)
    }
}

fn write_color(f: &mut Formatter<'_>, attribute: &str, color: Rgba) -> fmt::Result {
    match color.a {
        0 => write!(f, r#"{attribute}="none""#),
        u8::MAX => write!(f, r#"{attribute}="{}""#, color.to_hex()),
        alpha => write!(f, r#"{attribute}="{}" {attribute}-opacity="{:.2}""#, color.to_hex(), f32::from(alpha) / 255.0),
    }
}
