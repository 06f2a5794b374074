//! The fields that files of every kind share.

use std::borrow::Cow;

use levelsmith_base::{Defs, Meta, Props, Rule};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::declarations::Declarations;
use super::own_data::OwnData;
use super::values::{Named, Ranged, SeedText, each, inline_schema, named, unless_empty, vocabularies, words};
use super::version::Version;
use crate::FileKind;
use crate::json::{Fault, Node, Others, Within};

const NEWEST: u32 = Version::NEWEST.number();

words!(Format "format" { Levelsmith });
vocabularies! { FileKind: "kind of file", }

/// A whole file: the fields that every kind has, and then its own.
#[derive(Serialize, JsonSchema)]
pub(super) struct Whole<'a, Body> {
    #[serde(flatten)]
    pub(super) head: Head<'a>,
    #[serde(flatten)]
    pub(super) body: Body,
}

impl<'a, Body> Whole<'a, Body> {
    pub(super) fn new(kind: FileKind, meta: &'a Meta, body: Body) -> Self {
        Self::declaring(kind, meta, &meta.defs, body)
    }

    /// With `defs` in place of those in `meta`.
    pub(super) fn declaring(kind: FileKind, meta: &'a Meta, defs: &Defs, body: Body) -> Self {
        Self { head: Head::new(kind, meta, defs), body }
    }

    /// The same file, whose body needs `version`. The head sees to what its own fields need.
    pub(super) fn needing(mut self, version: Version) -> Self {
        self.head.version.0 = self.head.version.0.max(version.number());
        self
    }
}

/// Reads the fields of `file` that are not those of its head.
pub(super) fn read_body<'a, Body: Deserialize<'a>>(file: Node<'a>) -> Result<Body, Fault> {
    file.read_part(Head::FIELDS)
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Head<'a> {
    /// Where a text editor finds this file's JSON Schema.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    schema: Option<String>,
    format: Named<Format>,
    /// The version of the format. A file is written in the lowest that holds it.
    version: Ranged<1, NEWEST>,
    kind: Named<FileKind>,
    /// The title.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
    /// The art that it is drawn in: the name of a built-in skin, or the path of a skin file from this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    skin: Option<String>,
    /// The designer's own data, which is kept as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    defs: Option<Declarations>,
    /// The rules that are waived: their problems become notes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<Waivable>>")]
    allow: Option<Vec<Named<Rule>>>,
}

/// Enough to generate the file again.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Origin {
    seed: SeedText,
    /// The generator's revision, which rises whenever a release changes what a seed gives.
    revision: u32,
    /// The generator's options, as a settings file spells them.
    #[serde(default)]
    settings: Props,
}

impl<'a> Head<'a> {
    const FIELDS: Others =
        Others::Named(&["$schema", "format", "version", "kind", "name", "origin", "skin", "props", "defs", "allow"]);

    fn new(kind: FileKind, meta: &'a Meta, defs: &Defs) -> Self {
        Self {
            schema: meta.schema.clone(),
            format: Named(Format::Levelsmith),
            version: Ranged(Version::of_head(meta, defs).max(Version::of_skin(meta)).number()),
            kind: Named(kind),
            name: meta.name.clone(),
            origin: meta.origin.clone().map(|origin| Origin {
                seed: SeedText(origin.seed),
                revision: origin.revision,
                settings: origin.settings,
            }),
            skin: meta.skin.clone(),
            props: meta.props.as_ref().map(OwnData::of),
            defs: Declarations::of(defs),
            allow: unless_empty(named(meta.allow.iter().copied().filter(|rule| rule.may_be_waived()))),
        }
    }

    /// Drops what only describes the file, which leaves one that `version` holds.
    pub(super) fn forget_labels(&mut self, version: Version) {
        self.version = Ranged(version.number());
        self.schema = None;
        self.name = None;
        self.origin = None;
        self.skin = None;
    }

    /// Any version that this release knows reads alike, so whoever adds a newer field by hand need not raise it.
    pub(super) fn read(file: Node<'_>) -> Result<(FileKind, Meta), Fault> {
        let head: Self = file.read_part(Others::Any).map_err(|fault| Self::identify(file).err().unwrap_or(fault))?;
        let mut meta = Meta::default();
        meta.schema = head.schema;
        meta.name = head.name;
        meta.skin = head.skin;
        meta.props = head.props.map(OwnData::into_props);
        meta.origin = head.origin.map(|it| levelsmith_base::Origin::new(it.seed.0, it.revision, it.settings));
        if let Some(declarations) = head.defs {
            meta.defs = declarations.into_defs().within("defs")?;
        }
        meta.allow = each(head.allow, |Named(rule)| waivable(rule)).within("allow")?;
        Ok((head.kind.0, meta))
    }

    /// A foreign or a newer file is faulty all over, so that is what to say of it.
    fn identify(file: Node<'_>) -> Result<(), Fault> {
        let is_ours = file.field("format").is_some_and(|format| format.read::<Named<Format>>().is_ok());
        if file.field("format").is_none() {
            return Err(Fault::shape(r#"this is not a Levelsmith file: it has no "format": "levelsmith""#));
        }
        match file.field("version") {
            Some(version) if is_ours && version.whole_number().is_some_and(|it| it > NEWEST.into()) => {
                let cause = format!(
                    "the file has version {version}, but this release reads up to {NEWEST}: upgrade Levelsmith"
                );
                Err(Fault::new(Rule::FileVersion, cause).within("version"))
            }
            Some(version) if is_ours && version.whole_number().is_some_and(|it| it < 1) => {
                Err(Fault::new(Rule::FileVersion, format!("there is no version {version}: write 1")).within("version"))
            }
            _ => Ok(()),
        }
    }
}

/// The schema of an entry of `allow`. The reader takes any rule, so that it can say why one may not be waived.
enum Waivable {}

inline_schema!([] Waivable, |_| {
    let ids: Vec<&str> = Rule::ALL.iter().filter(|rule| rule.may_be_waived()).map(|rule| rule.id()).collect();
    json_schema!({"type": "string", "enum": ids})
});

fn waivable(rule: Rule) -> Result<Rule, Fault> {
    if !rule.may_be_waived() {
        return Err(Fault::shape(format!("\"{rule}\" cannot be waived, as winning depends on it")));
    }
    Ok(rule)
}
