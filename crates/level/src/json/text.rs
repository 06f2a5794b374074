//! Bytes to text, and places in the text to lines.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use levelsmith_base::{Problem, Rule};

/// The size of the largest file.
pub(crate) const MOST_BYTES: usize = 64 << 20;

pub(crate) fn too_large() -> Box<Problem> {
    Problem::new(Rule::FileLimit, format!("The file is larger than the limit of {} MiB.", MOST_BYTES >> 20)).into()
}

/// The text of a file in UTF-8 or UTF-16, without its byte-order mark.
pub(crate) fn decode(mut bytes: Vec<u8>) -> Result<String, Box<Problem>> {
    if bytes.len() > MOST_BYTES {
        return Err(too_large());
    }
    let text = match bytes.as_slice() {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(syntax("The file is in UTF-32: save it as UTF-8."));
        }
        [0xff, 0xfe, rest @ ..] | rest @ [1..0x80, 0, 1..0x80, 0, ..] => from_utf16(rest, UTF_16LE)?,
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..0x80, 0, 1..0x80, ..] => from_utf16(rest, UTF_16BE)?,
        [0xef, 0xbb, 0xbf, ..] => {
            bytes.drain(..3);
            from_utf8(bytes)?
        }
        _ => from_utf8(bytes)?,
    };
    // Lines are counted by LF, which files with the classic Mac's line ends lack.
    Ok(if text.contains('\n') || !text.contains('\r') { text } else { text.replace('\r', "\n") })
}

fn syntax(message: impl Into<String>) -> Box<Problem> {
    Problem::new(Rule::FileSyntax, message).into()
}

fn from_utf16(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Box<Problem>> {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    text.map(Cow::into_owned).ok_or_else(|| syntax("The file begins as UTF-16, but is cut short or damaged."))
}

fn from_utf8(bytes: Vec<u8>) -> Result<String, Box<Problem>> {
    if bytes.iter().take(512).any(|&byte| byte == 0) {
        return Err(syntax("The file is not text, so it is not a Levelsmith file."));
    }
    String::from_utf8(bytes).map_err(|error| {
        let (good, bad) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        syntax(format!("The byte 0x{:02X} is not UTF-8: save the file as UTF-8.", bad[0]))
            .on_line(1 + line_ends(good))
            .into()
    })
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

/// Finds the lines of many places in a text, each in constant time.
pub(crate) struct LineCounter<'a> {
    text: &'a str,
    line_of_block: Vec<usize>,
}

impl<'a> LineCounter<'a> {
    const BLOCK: usize = 1024;

    pub(crate) fn new(text: &'a str) -> Self {
        let mut line_of_block = vec![1];
        for block in text.as_bytes().chunks(Self::BLOCK) {
            line_of_block.push(line_of_block[line_of_block.len() - 1] + line_ends(block));
        }
        Self { text, line_of_block }
    }

    /// The line, from 1, on which `part` begins. It must be a slice of the text.
    pub(crate) fn line_of(&self, part: &str) -> usize {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        let block = offset / Self::BLOCK;
        self.line_of_block[block] + line_ends(&self.text.as_bytes()[block * Self::BLOCK..offset])
    }
}
