//! What an export can be asked for, besides its format.

use std::path::PathBuf;
use std::str::FromStr;

use levelsmith_art::Skin;

use crate::ExportedFile;
use crate::tiled::UNPREFIXED;

/// How a level is exported.
#[derive(Clone, Debug, Default)]
pub struct ExportOptions {
    /// The skin to draw it in. With none, it is drawn in the built-in skin that it names, if any.
    pub skin: Option<Skin>,
    /// The folder that the path in its `skin` starts from. With none, that path is written as it is.
    pub folder: Option<PathBuf>,
    /// What goes before the name of each property of a Tiled map. With none, it is that of the map that is replaced.
    pub property_prefix: Option<PropertyPrefix>,
    /// Whether to read the Tiled map that is replaced, and keep what the designer added to it.
    pub keeps_own_layers: bool,
    /// Whether the JSON for engines must do without images beside it, and so without finished tiles.
    pub has_no_images: bool,
}

/// What an export made.
#[derive(Clone, Debug)]
pub struct Exported {
    /// The file that was asked for, and then the images that go beside it.
    pub files: Vec<ExportedFile>,
    /// Sentences for the user.
    pub notes: Vec<String>,
}

/// Text that an import can take off a property's name again. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PropertyPrefix(pub(crate) String);

impl FromStr for PropertyPrefix {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !text.chars().all(|letter| letter.is_alphanumeric() || "_-.:".contains(letter)) {
            return Err("use only letters, digits and _ - . :".to_owned());
        }
        match UNPREFIXED.iter().find(|name| !text.is_empty() && name.starts_with(text)) {
            Some(name) => Err(format!("the property {name}, which takes no prefix, begins so: try ls_")),
            None => Ok(Self(text.to_owned())),
        }
    }
}
