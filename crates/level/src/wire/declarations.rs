//! The `defs` of a file, and the names that they declare.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Defs, Item, ItemDef, Name, Species, SpeciesDef, Terrain, TileDef};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{Named, Vocabulary};
use crate::json::{Fault, Within, quoted, unknown_name};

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
    /// What people call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Arc<str>>,
    /// How often the generator places it; 1 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<u32>,
}

impl Declarations {
    pub(crate) fn of(defs: &Defs) -> Option<Self> {
        if defs.is_empty() {
            return None;
        }
        let species = |def: &SpeciesDef| OwnSpecies { like: Named(def.like), weight: def.weight };
        let item = |def: &ItemDef| OwnItem { like: def.like.map(Named), weight: def.weight };
        let tile = |def: &TileDef| OwnTile { like: def.like.mark().into(), name: def.name.clone(), weight: def.weight };
        let own_tiles = defs.tiles.iter().filter(|(mark, _)| Terrain::from_mark(**mark).is_none());
        Some(Self {
            species: defs.species.iter().map(|(name, def)| (name.clone(), species(def))).collect(),
            items: defs.items.iter().map(|(name, def)| (name.clone(), item(def))).collect(),
            tiles: own_tiles.map(|(mark, def)| (mark.to_string(), tile(def))).collect(),
        })
    }

    pub(crate) fn into_defs(self) -> Result<Defs, Fault> {
        let mut defs = Defs::default();
        for (name, species) in self.species {
            defs.species.insert(name, SpeciesDef::new(species.like.0, species.weight));
        }
        for (name, item) in self.items {
            defs.items.insert(name, ItemDef::new(item.like.map(|like| like.0), item.weight));
        }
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
        let mut def = TileDef::new(like, self.weight);
        def.name = self.name;
        Ok((own_mark, def))
    }
}

/// The declared name that is `name` in any letter case.
pub(super) fn declared_as<'a, Def>(name: &str, own: &'a BTreeMap<Arc<str>, Def>) -> Option<&'a Arc<str>> {
    let lowercase = name.to_lowercase();
    own.keys().find(|declared| declared.to_lowercase() == lowercase)
}

/// A built-in or declared name. A declared one comes first, so that a new built-in name changes no old file.
pub(crate) fn resolve<T: Vocabulary, Def>(name: &str, own: &BTreeMap<Arc<str>, Def>) -> Result<Name<T>, Fault> {
    if let Some((declared, _)) = own.get_key_value(name) {
        return Ok(Name::Own(declared.clone()));
    }
    let built_in = name.trim().parse::<T>().ok();
    if let Some(built_in) = built_in
        && built_in.is_in_version_1()
    {
        return Ok(Name::BuiltIn(built_in));
    }
    if let Some(declared) = declared_as(name, own) {
        return Ok(Name::Own(declared.clone()));
    }
    if let Some(built_in) = built_in {
        return Ok(Name::BuiltIn(built_in));
    }
    let known = T::VARIANTS.iter().copied().chain(own.keys().map(|name| &**name));
    Err(Fault::shape(unknown_name(&format!("{} or one declared in \"defs\"", T::WHAT), name, known)))
}
