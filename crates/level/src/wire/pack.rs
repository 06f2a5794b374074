//! The pack file.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use levelsmith_base::{Meta, Style};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::head::{Head, Whole, read_body};
use super::level::{AnyLevel, read_level};
use super::settings::{tidy_origin, tidy_pack_origin};
use super::skin;
use super::values::each;
use super::version::Version;
use crate::json::{Fault, Node, Within};
use crate::skin::CarriedSkin;
use crate::{FileKind, Pack};

/// `L` is a level and `S` a skin: unread when they come in, as their own heads say how to read them.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body<L, S> {
    /// Whole level files of any kinds, in the order of play.
    levels: Vec<L>,
    /// The skins that it carries, each by the `skin` that names it. They are used in place of the files.
    #[serde(skip_serializing_if = "Option::is_none")]
    skins: Option<BTreeMap<String, Carried<S>>>,
}

/// A skin with all that it reads.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CarriedSkin")]
struct Carried<S> {
    /// A whole skin file.
    skin: S,
    /// Its images and tilesets in Base64, by their paths from the skin.
    files: BTreeMap<String, String>,
}

/// A whole skin file inside a pack.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct InnerSkin<'a>(Whole<'a, skin::Body>);

impl<'a> Body<AnyLevel<'a>, InnerSkin<'a>> {
    pub(super) fn of(pack: &'a Pack, levels: Vec<AnyLevel<'a>>) -> Whole<'a, Self> {
        let mut version = Version::holding(pack.levels.iter().map(Version::of_level));
        version = version.max(Version::two_if(pack.generated_style().is_some_and(|style| style != Style::Classic)));
        let mut skins = None;
        if !pack.skins.is_empty() {
            version = version.max(Version::Two);
            skins = Some(pack.skins.iter().map(|(name, carried)| (name.clone(), Carried::of(carried))).collect());
        }
        Whole::new(FileKind::Pack, &pack.meta, Self { levels, skins }).needing(version)
    }
}

impl Body<Node<'_>, Node<'_>> {
    pub(super) fn into_pack(self, file: Node<'_>, mut meta: Meta) -> Result<Pack, Fault> {
        tidy_origin(file, &mut meta, tidy_pack_origin)?;
        let mut skins = BTreeMap::new();
        for (name, carried) in self.skins.unwrap_or_default() {
            let carried = carried.into_carried().within(name.as_str()).within("skins")?;
            skins.insert(name, carried);
        }
        Ok(Pack { meta, levels: each(Some(self.levels), read_level).within("levels")?, skins })
    }
}

impl<'a> Carried<InnerSkin<'a>> {
    fn of(carried: &'a CarriedSkin) -> Self {
        let files = carried.files.iter().map(|(path, bytes)| (path.clone(), BASE64_STANDARD.encode(bytes))).collect();
        Self { skin: InnerSkin(skin::Body::of(&carried.skin)), files }
    }
}

impl Carried<Node<'_>> {
    fn into_carried(self) -> Result<CarriedSkin, Fault> {
        let (kind, meta) = Head::read(self.skin).within("skin")?;
        if kind != FileKind::Skin {
            return Err(Fault::shape(format!("it is {}, not a skin", kind.noun())).within("skin"));
        }
        let skin = read_body::<skin::Body>(self.skin).and_then(|body| body.into_skin(meta)).within("skin")?;
        let mut files = BTreeMap::new();
        for (path, text) in self.files {
            let decoded = BASE64_STANDARD.decode(text).map_err(|_| Fault::shape("it is not Base64"));
            let bytes = decoded.within(path.as_str()).within("files")?;
            files.insert(path, bytes.into());
        }
        Ok(CarriedSkin { skin, files })
    }
}
