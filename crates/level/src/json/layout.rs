//! The canonical layout: one tile row, thing or door a line, so that a small edit is a small diff.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CharEscape, CompactFormatter, Formatter};

/// `value` in the canonical layout, with a final line end.
pub(crate) fn to_text(value: &impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(4096);
    value
        .serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, Layout::default()))
        .expect("wire types have text for keys, and writing to memory cannot fail");
    bytes.push(b'\n');
    String::from_utf8(bytes).expect("serde_json writes UTF-8")
}

/// What a list or an object is, which decides where its lines break.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    File,
    Files,
    Rooms,
    /// Its short fields share a line, and each long one starts a new line.
    Room,
    /// One item a line, with the closing bracket on the last.
    RoomList,
    /// One field a line, and so has each of those.
    Defs,
    Skins,
    CarriedSkin,
    /// One item or field a line.
    Lines,
    OneLine,
}

impl Part {
    fn child(self, field: &str, is_list: bool) -> Self {
        match (self, field) {
            (Self::File, "level") | (Self::Files, _) => Self::File,
            (Self::File, "levels") => Self::Files,
            (Self::File, "rooms") => Self::Rooms,
            (Self::File, "defs" | "sections") => Self::Defs,
            (Self::File, "skins") => Self::Skins,
            (Self::Skins, _) => Self::CarriedSkin,
            (Self::CarriedSkin, "skin") => Self::File,
            (Self::CarriedSkin, _) => Self::Lines,
            (Self::File, "sheets" | "tiles" | "sprites" | "species" | "items" | "markers") => Self::Lines,
            (Self::File, "doors" | "stairs" | "rows" | "places" | "links" | "inputs" | "second" | "placements")
                if is_list =>
            {
                Self::Lines
            }
            (Self::File, "props" | "settings" | "tilesets") | (Self::Defs, _) => Self::Lines,
            (Self::Rooms, _) => Self::Room,
            (Self::Room, "tiles" | "decoration" | "things" | "spots" | "markers") => Self::RoomList,
            _ => Self::OneLine,
        }
    }
}

struct Open {
    part: Part,
    /// The column of its items or fields.
    indent: usize,
    is_empty: bool,
}

#[derive(Default)]
struct Layout {
    open: Vec<Open>,
    field: String,
    in_name: bool,
}

fn new_line<W: ?Sized + Write>(out: &mut W, indent: usize) -> io::Result<()> {
    out.write_all(b"\n")?;
    for _ in 0..indent {
        out.write_all(b" ")?;
    }
    Ok(())
}

impl Layout {
    fn begin<W: ?Sized + Write>(&mut self, out: &mut W, bracket: u8) -> io::Result<()> {
        let parent = self.open.last();
        let part = parent.map_or(Part::File, |parent| parent.part.child(&self.field, bracket == b'['));
        let indent = parent.map_or(0, |parent| parent.indent) + if part == Part::Room { 1 } else { 2 };
        self.open.push(Open { part, indent, is_empty: true });
        out.write_all(&[bracket])
    }

    fn separate<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        let open = self.open.last_mut().expect("an item or a field is inside a list or an object");
        let is_first = std::mem::replace(&mut open.is_empty, false);
        let is_long = || matches!(&*self.field, "tiles" | "decoration" | "things" | "spots" | "markers" | "derived");
        match open.part {
            Part::Room | Part::OneLine if is_first => Ok(()),
            Part::Room if !is_long() => out.write_all(b", "),
            Part::OneLine => out.write_all(b", "),
            _ => {
                out.write_all(if is_first { b"" } else { b"," })?;
                new_line(out, open.indent)
            }
        }
    }

    fn end<W: ?Sized + Write>(&mut self, out: &mut W, bracket: u8) -> io::Result<()> {
        let open = self.open.pop().expect("serde_json ends only what it has begun");
        if !open.is_empty && !matches!(open.part, Part::Room | Part::RoomList | Part::OneLine) {
            new_line(out, open.indent - 2)?;
        }
        out.write_all(&[bracket])
    }
}

/// A field's name is held back until it is whole, as it decides whether a new line comes before it.
impl Formatter for Layout {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, b'[')
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b']')
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, _first: bool) -> io::Result<()> {
        self.separate(out)
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, b'{')
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b'}')
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, _out: &mut W, _first: bool) -> io::Result<()> {
        self.field.clear();
        self.in_name = true;
        Ok(())
    }

    fn end_object_key<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.in_name = false;
        self.separate(out)?;
        out.write_all(b"\"")?;
        out.write_all(self.field.as_bytes())?;
        out.write_all(b"\": ")
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, _out: &mut W) -> io::Result<()> {
        Ok(())
    }

    fn begin_string<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        if self.in_name { Ok(()) } else { out.write_all(b"\"") }
    }

    fn end_string<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin_string(out)
    }

    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        if self.in_name {
            self.field.push_str(fragment);
            return Ok(());
        }
        out.write_all(fragment.as_bytes())
    }

    fn write_char_escape<W: ?Sized + Write>(&mut self, out: &mut W, escape: CharEscape) -> io::Result<()> {
        let mut escaped = Vec::new();
        CompactFormatter.write_char_escape(&mut escaped, escape)?;
        self.write_string_fragment(out, &String::from_utf8_lossy(&escaped))
    }
}
