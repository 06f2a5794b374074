//! The numbers of a layer's tiles, in each of Tiled's encodings.

use std::borrow::Cow;
use std::fmt;
use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::numbers::{Whole, without_zero_fraction};
use super::{ImportError, quoted};

/// Tiles as the file has them. Text is decoded only once the sizes that the file declares have been checked.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Data {
    Numbers(Vec<u32>),
    Text(String),
}

impl Data {
    /// `tiles` in base64 and zlib.
    pub(crate) fn compressed(tiles: &[u32]) -> std::io::Result<Self> {
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        for part in tiles.chunks(4096) {
            encoder.write_all(&part.iter().flat_map(|tile| tile.to_le_bytes()).collect::<Vec<_>>())?;
        }
        Ok(Self::Text(STANDARD.encode(encoder.finish()?)))
    }

    /// The tiles, of which there must be `count`.
    pub(crate) fn decode(
        &self,
        encoding: &str,
        compression: &str,
        count: usize,
    ) -> Result<Cow<'_, [u32]>, ImportError> {
        let tiles = match (self, encoding) {
            (Self::Numbers(tiles), _) => Cow::Borrowed(&tiles[..]),
            (Self::Text(text), "csv") => from_csv(text, count)?.into(),
            (Self::Text(text), "base64") => from_base64(text, compression, count)?.into(),
            (Self::Text(_), other) => {
                return Err(ImportError::new(format!(
                    "the encoding {} is not supported: use CSV or base64",
                    quoted(other)
                )));
            }
        };
        match tiles.len() {
            found if found < count => {
                Err(ImportError::new(format!("it has {found} tiles, but its size needs {count}")))
            }
            found if found > count => Err(ImportError::new(format!("it has more than the {count} tiles of its size"))),
            _ => Ok(tiles),
        }
    }
}

fn from_csv(text: &str, count: usize) -> Result<Vec<u32>, ImportError> {
    let fields = text.split([',', '\n']).map(str::trim).filter(|field| !field.is_empty()).take(count + 1);
    let number = |field: &str| {
        without_zero_fraction(field)
            .parse()
            .map_err(|_| ImportError::new(format!("{} is not a tile's number", quoted(field))))
    };
    fields.map(number).collect()
}

fn from_base64(text: &str, compression: &str, count: usize) -> Result<Vec<u32>, ImportError> {
    let packed = STANDARD.decode(text.split_whitespace().collect::<String>());
    let packed = packed.map_err(|error| ImportError::new(format!("its base64 is damaged: {error}")))?;
    let damaged = |error: &dyn fmt::Display| ImportError::new(format!("its {compression} data is damaged: {error}"));
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?),
        other => {
            let cause = format!("the compression {} is not supported: use zlib, gzip or zstd", quoted(other));
            return Err(ImportError::new(cause));
        }
    };
    // One tile too many is enough to refuse it, however far it would inflate.
    let mut bytes = Vec::new();
    reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

/// Not derived, as an untagged enum would first hold each number in eight times its size.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of tiles, or base64 text")
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tiles: A) -> Result<Data, A::Error> {
        let mut numbers = Vec::new();
        while let Some(Whole(number)) = tiles.next_element()? {
            numbers.push(number);
        }
        Ok(Data::Numbers(numbers))
    }
}
