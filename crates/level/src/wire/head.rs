//! The fields that files of every kind share.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Defs, Item, ItemDef, Meta, Name, Props, Rule, Species, SpeciesDef, Terrain, TileDef};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{Named, Ranged, SeedText, Vocabulary, named, unless_empty, vocabularies, words};
use crate::FileKind;
use crate::json::{Fault, Node, Others, Within, quoted, unknown_name};

/// The newest version of the format, and so far the only one.
pub(crate) const VERSION: u32 = 1;

words!(Format "format" { Levelsmith });
vocabularies! { FileKind: "kind of file", }

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Head {
    /// Where a text editor finds this file's JSON Schema.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    schema: Option<String>,
    format: Named<Format>,
    /// The version of the format.
    version: Ranged<1, VERSION>,
    kind: Named<FileKind>,
    /// The title.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
    /// The designer's own data, which is kept as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<Props>,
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

impl Head {
    pub(crate) const FIELDS: Others =
        Others::Named(&["$schema", "format", "version", "kind", "name", "origin", "props", "defs", "allow"]);

    pub(crate) fn new(kind: FileKind, meta: &Meta, defs: &Defs) -> Self {
        Self {
            schema: meta.schema.clone(),
            format: Named(Format::Levelsmith),
            version: Ranged(VERSION),
            kind: Named(kind),
            name: meta.name.clone(),
            origin: meta.origin.clone().map(|origin| Origin {
                seed: SeedText(origin.seed),
                revision: origin.revision,
                settings: origin.settings,
            }),
            props: meta.props.clone(),
            defs: Declarations::of(defs),
            allow: unless_empty(named(meta.allow.iter().copied().filter(|rule| rule.may_be_waived()))),
        }
    }

    pub(crate) fn forget_labels(&mut self) {
        (self.schema, self.name, self.origin) = (None, None, None);
    }

    pub(crate) fn read(file: Node<'_>) -> Result<(FileKind, Meta), Fault> {
        let head: Self = file.read_part(Others::Any).map_err(|fault| Self::identify(file).err().unwrap_or(fault))?;
        let mut meta = Meta::default();
        (meta.schema, meta.name, meta.props) = (head.schema, head.name, head.props);
        meta.origin = head.origin.map(|it| levelsmith_base::Origin::new(it.seed.0, it.revision, it.settings));
        meta.defs = head.defs.map_or(Ok(Defs::default()), Declarations::into_defs).within("defs")?;
        meta.allow = super::each(head.allow, |Named(rule)| waivable(rule)).within("allow")?;
        Ok((head.kind.0, meta))
    }

    /// A foreign or a newer file is faulty all over, so that is what to say of it.
    fn identify(file: Node<'_>) -> Result<(), Fault> {
        let is_ours = file.field("format").is_some_and(|format| format.read::<Named<Format>>().is_ok());
        if file.field("format").is_none() {
            return Err(Fault::shape(r#"this is not a Levelsmith file: it has no "format": "levelsmith""#));
        }
        match file.field("version") {
            Some(version) if is_ours && version.whole_number().is_some_and(|it| it > VERSION.into()) => {
                let cause =
                    format!("the file has version {version}, but this release reads {VERSION}: upgrade Levelsmith");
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

impl schemars::JsonSchema for Waivable {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Waivable".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let ids: Vec<&str> = Rule::ALL.iter().filter(|rule| rule.may_be_waived()).map(|rule| rule.id()).collect();
        schemars::json_schema!({"type": "string", "enum": ids})
    }
}

fn waivable(rule: Rule) -> Result<Rule, Fault> {
    let cause = || Fault::shape(format!("\"{rule}\" cannot be waived, as winning depends on it"));
    rule.may_be_waived().then_some(rule).ok_or_else(cause)
}

/// The designer's own names, which are then as good as the built-in ones.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Declarations {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    species: BTreeMap<Arc<str>, OwnSpecies>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    items: BTreeMap<Arc<str>, OwnItem>,
    /// By the one character that marks the tile.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tiles: BTreeMap<String, OwnTile>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OwnSpecies {
    /// The species that the rules and the player treat it as.
    like: Named<Species>,
    /// How often the generator places it; 1 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OwnItem {
    /// The item that the rules and the player treat it as. With none, it does nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    like: Option<Named<Item>>,
    /// How often the generator places it; 1 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OwnTile {
    /// The tile that the rules and the player treat it as.
    #[schemars(extend("enum" = [".", "#", "~", "^", "B"]))]
    like: String,
    /// How often the generator places it; 1 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<u32>,
}

impl Declarations {
    pub(crate) fn of(defs: &Defs) -> Option<Self> {
        let species = |def: &SpeciesDef| OwnSpecies { like: Named(def.like), weight: def.weight };
        let item = |def: &ItemDef| OwnItem { like: def.like.map(Named), weight: def.weight };
        let tile = |def: &TileDef| OwnTile { like: def.like.mark().into(), weight: def.weight };
        let own_tiles = defs.tiles.iter().filter(|(mark, _)| Terrain::from_mark(**mark).is_none());
        (!defs.is_empty()).then(|| Self {
            species: defs.species.iter().map(|(name, def)| (name.clone(), species(def))).collect(),
            items: defs.items.iter().map(|(name, def)| (name.clone(), item(def))).collect(),
            tiles: own_tiles.map(|(mark, def)| (mark.to_string(), tile(def))).collect(),
        })
    }

    pub(crate) fn into_defs(self) -> Result<Defs, Fault> {
        let mut defs = Defs::default();
        defs.species.extend(self.species.into_iter().map(|(name, it)| (name, SpeciesDef::new(it.like.0, it.weight))));
        let item = |it: OwnItem| ItemDef::new(it.like.map(|like| like.0), it.weight);
        defs.items.extend(self.items.into_iter().map(|(name, it)| (name, item(it))));
        for (mark, tile) in self.tiles {
            let (own_mark, def) = tile.into_def(&mark).within(&*mark).within("tiles")?;
            defs.tiles.insert(own_mark, def);
        }
        Ok(defs)
    }
}

impl OwnTile {
    fn into_def(self, mark: &str) -> Result<(char, TileDef), Fault> {
        let own_mark = mark.parse().ok().filter(|&mark| Terrain::from_mark(mark).is_none()).ok_or_else(|| {
            Fault::shape(format!("{} cannot mark a tile: use one character other than . # ~ ^ B", quoted(mark)))
        })?;
        let like = self.like.parse().ok().and_then(Terrain::from_mark).ok_or_else(|| {
            Fault::shape(format!("expected one of . # ~ ^ B, but found {}", quoted(&self.like))).within("like")
        })?;
        Ok((own_mark, TileDef::new(like, self.weight)))
    }
}

/// A built-in or declared name. A declared one comes first, so that a new built-in name changes no old file.
pub(crate) fn resolve<T: Vocabulary, Def>(name: &str, own: &BTreeMap<Arc<str>, Def>) -> Result<Name<T>, Fault> {
    let exact = own.get_key_value(name).map(|(name, _)| Name::Own(name.clone()));
    let in_any_case = || own.keys().find(|own| own.to_lowercase() == name.to_lowercase()).cloned().map(Name::Own);
    exact.or_else(|| name.trim().parse().ok().map(Name::BuiltIn)).or_else(in_any_case).ok_or_else(|| {
        let known = T::VARIANTS.iter().copied().chain(own.keys().map(|name| &**name));
        Fault::shape(unknown_name(&format!("{} or one declared in \"defs\"", T::WHAT), name, known))
    })
}
