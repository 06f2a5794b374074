//! The project's definitions: its tileset, its layers, its entities and their fields.

use std::collections::BTreeMap;

use levelsmith_art::GateArt;
use levelsmith_art::palette::{self, Rgba};
use levelsmith_base::{Color, Hazard, Item, Role, Species, Terrain, ThingKind, capitalized};
use levelsmith_level::{Level, LevelKind};
use levelsmith_pill::{Hue, Piece};
use serde_json::{Value, json};

use super::art::{ArtLayer, ProjectArt, TilesetDef};
use super::entities::INFO;
use super::iids::Iids;
use super::{merged, nulls};
use crate::fields::{Field, FieldSet, Form};
use crate::parts::LevelParts;
use crate::tileset::{Look, NEW_SWITCH};

pub(super) const ENTITIES: &str = "Entities";
/// The definitions' uids are below this, and the levels' go from it on. Those that only a skin needs come last.
pub(super) const FIRST_ROOM_UID: usize = 1000;
/// The uids that are kept for one class and its fields.
const UIDS_A_CLASS: usize = 50;
/// How much of the tiles shows while another layer is being edited, so that `Terrain` can be seen under them.
const FADED: f64 = 0.4;
/// In a skin, a declared tile's value in the integer grid is its character's code and this, whatever else is declared.
const FIRST_DECLARED_VALUE: usize = 100;

#[derive(Clone, Copy)]
pub(super) enum Layer<'a> {
    Entities,
    Art(&'a ArtLayer),
    Terrain,
}

impl<'a> Layer<'a> {
    pub(super) fn identifier(self) -> &'a str {
        match self {
            Self::Entities => ENTITIES,
            Self::Art(art) => &art.identifier,
            Self::Terrain => "Terrain",
        }
    }

    pub(super) fn uid(self) -> usize {
        match self {
            Self::Entities => 2,
            Self::Art(art) => art.uid,
            Self::Terrain => 4,
        }
    }

    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Entities => "Entities",
            Self::Art(_) => "Tiles",
            Self::Terrain => "IntGrid",
        }
    }

    /// How many pixels it is moved to the right, and down.
    pub(super) fn offset(self) -> i32 {
        match self {
            Self::Art(art) => art.offset,
            Self::Entities | Self::Terrain => 0,
        }
    }
}

/// A kind of entity, or the rooms. Its fields' uids follow its own.
pub(super) struct Class {
    name: &'static str,
    pub(super) uid: usize,
    pub(super) fields: Vec<Field>,
    look: Option<Look>,
}

impl Class {
    /// Class `number`, from 1.
    fn new(number: usize, name: &'static str, look: Option<Look>, set: FieldSet<'_>) -> Self {
        let mut fields = if name == INFO { set.of_head() } else { set.of(name) };
        fields.retain(|field| field.0 != "$schema");
        if matches!(name, "door" | "link") {
            fields.push(("side", Form::Text));
        }
        if matches!(name, "door" | "stairs") {
            fields.push(("to", Form::Link));
        }
        if name == "room" {
            fields.push(("role", Form::Text));
        }
        // A role's properties are its room's.
        if name.parse::<Role>().is_err() {
            fields.push(("props", Form::Json));
        }
        if name == "stairs" {
            fields.push(("first", Form::Flag));
        }
        if name == INFO && set.kind != "pill" {
            fields.push(("grid", Form::Json));
        }
        Self { name, uid: number * UIDS_A_CLASS, fields, look }
    }

    /// As LDtk writes names.
    pub(super) fn identifier(&self) -> String {
        capitalized(self.name)
    }
}

pub(super) struct Defs<'a> {
    pub(super) parts: &'a LevelParts,
    pub(super) art: ProjectArt,
    pub(super) iids: Iids,
    pub(super) gate_art: Option<GateArt<'a>>,
    pub(super) room: Class,
    entities: Vec<Class>,
    /// What each value of the integer grid stands for.
    values: BTreeMap<usize, GridValue>,
    value_by_look: BTreeMap<Look, usize>,
}

struct GridValue {
    look: Look,
    name: String,
    color: Rgba,
}

impl<'a> Defs<'a> {
    pub(super) fn new(parts: &'a LevelParts, art: ProjectArt, iids: Iids) -> Self {
        let set = parts.fields();
        let room = Class::new(1, "room", None, set);
        let mut classes = classes(parts.level.kind());
        if set.has_gates {
            classes.push(("switch", Some(Look::switch(NEW_SWITCH))));
            classes.push(("hazard", Some(Look::Thing(ThingKind::Hazard(Hazard::Blade)))));
        }
        let numbered = classes.into_iter().zip(2..);
        let entities = numbered.map(|((name, look), number)| Class::new(number, name, look, set)).collect();
        let values = match &parts.level {
            Level::Dungeon(_) | Level::Stage(_) => room_values(&parts.level.meta().defs),
            Level::Pill(_) => bottle_values(),
        };
        let number = |(value, place): (GridValue, usize)| match value.look {
            Look::Mark(mark) if parts.artwork.is_skinned && Terrain::from_mark(mark).is_none() => {
                (FIRST_DECLARED_VALUE + mark as usize, value)
            }
            _ => (place, value),
        };
        let values: BTreeMap<_, _> = values.into_iter().zip(1..).map(number).collect();
        let value_by_look = values.iter().map(|(&number, value)| (value.look.clone(), number)).collect();
        Self { parts, art, iids, gate_art: parts.gate_art(), room, entities, values, value_by_look }
    }

    /// A tile's width and height, in pixels.
    pub(super) fn side(&self) -> i64 {
        self.parts.artwork.side.into()
    }

    /// From the top down.
    pub(super) fn layers(&self) -> impl Iterator<Item = Layer<'_>> {
        [Layer::Entities].into_iter().chain(self.art.layers.iter().map(Layer::Art)).chain([Layer::Terrain])
    }

    pub(super) fn tileset_of(&self, layer: Layer) -> Option<&TilesetDef> {
        match layer {
            Layer::Art(art) => Some(&self.art.tilesets[&art.source]),
            Layer::Entities | Layer::Terrain => None,
        }
    }

    pub(super) fn entity(&self, class: &str) -> Option<&Class> {
        self.entities.iter().find(|entity| entity.name == class)
    }

    /// The value in the integer grid of a tile that looks so; 0 for floor.
    pub(super) fn value_of(&self, look: &Look) -> usize {
        let look = if matches!(look, Look::Wall { .. }) { &WALL } else { look };
        self.value_by_look.get(look).copied().unwrap_or(0)
    }

    pub(super) fn to_json(&self) -> Value {
        let tilesets = self.art.tilesets.values().map(|tileset| tileset.to_json(self.parts.artwork.side));
        json!({
            "layers": self.layers().map(|layer| self.layer(layer)).collect::<Value>(),
            "entities": self.entities.iter().map(|class| self.entity_def(class)).collect::<Value>(),
            "tilesets": tilesets.collect::<Value>(), "enums": [], "externalEnums": [], "levelFields": field_defs(&self.room),
        })
    }

    fn layer(&self, layer: Layer) -> Value {
        let mut values = Vec::new();
        if matches!(layer, Layer::Terrain) {
            for (value, GridValue { name, color, .. }) in &self.values {
                values.push(
                    json!({"value": value, "identifier": name, "color": color.to_hex(), "tile": null, "groupUid": 0}),
                );
            }
        }
        let inactive_opacity = if matches!(layer, Layer::Art(_)) { FADED } else { 1.0 };
        merged([
            json!({
                "__type": layer.kind(), "identifier": layer.identifier(), "type": layer.kind(), "uid": layer.uid(),
                "gridSize": self.side(), "intGridValues": values,
                "tilesetDefUid": self.tileset_of(layer).map(|tileset| tileset.uid),
            }),
            json!({
                "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": inactive_opacity, "hideInList": false,
                "hideFieldsWhenInactive": true, "canSelectWhenInactive": true, "renderInWorldView": true,
                "pxOffsetX": layer.offset(), "pxOffsetY": layer.offset(),
                "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true,
                "requiredTags": [], "excludedTags": [], "uiFilterTags": [], "useAsyncRender": false,
                "intGridValuesGroups": [], "autoRuleGroups": [], "tilePivotX": 0, "tilePivotY": 0,
            }),
            nulls(&["doc", "uiColor", "biomeFieldUid"]),
            nulls(&["autoSourceLayerDefUid", "autoTilesetDefUid", "autoTilesKilledByOtherLayerUid"]),
        ])
    }

    fn entity_def(&self, class: &Class) -> Value {
        let rect = self.art.tile_rect(class.look.as_ref().and_then(|look| self.parts.artwork.picture(look)));
        merged([
            json!({
                "identifier": class.identifier(), "uid": class.uid, "width": self.side(), "height": self.side(),
                "color": palette::YELLOW.to_hex(), "hollow": class.look.is_none(),
                "renderMode": if class.look.is_some() { "Tile" } else { "Rectangle" },
                "tilesetId": rect["tilesetUid"], "tileRect": rect,
                "fieldDefs": field_defs(class),
            }),
            json!({
                "tags": [], "exportToToc": false, "allowOutOfBounds": true, "resizableX": false, "resizableY": false,
                "keepAspectRatio": false, "tileOpacity": 1, "fillOpacity": 0.08, "lineOpacity": 1, "showName": false,
                "tileRenderMode": "FitInside", "nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel",
                "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0,
            }),
            nulls(&["doc", "tileId", "uiTileRect", "minWidth", "maxWidth", "minHeight", "maxHeight"]),
        ])
    }
}

/// The one look that stands for every wall.
const WALL: Look = Look::Wall { section: None, side: levelsmith_base::Direction::Up, is_corner: false };

/// The classes of entity that a kind of level has, each with the tile that stands for it in LDtk's palette.
fn classes(kind: LevelKind) -> Vec<(&'static str, Option<Look>)> {
    let thing = |name, kind| (name, Some(Look::thing(&kind)));
    let role = |role: Role| (role.name(), Some(Look::Role(role)));
    let shared = vec![(INFO, None), ("door", None), role(Role::Start), thing("marker", ThingKind::Marker("".into()))];
    let own = match kind {
        LevelKind::Pill => return vec![(INFO, None), ("link", None)],
        LevelKind::Stage => {
            vec![thing("exit", ThingKind::Exit), thing("chest", ThingKind::Chest), thing("spawner", ThingKind::Spawner)]
        }
        LevelKind::Dungeon => vec![
            role(Role::Boss),
            role(Role::Chalice),
            ("stairs", Some(Look::Stairs)),
            thing("enemy", ThingKind::Enemy(Species::Slime.into())),
            thing("key", ThingKind::Key(Color::Red)),
            thing("item", ThingKind::Item(Item::Bombs.into())),
        ],
    };
    [shared, own].concat()
}

fn bottle_values() -> Vec<GridValue> {
    let mut values = Vec::new();
    for hue in Hue::ALL {
        let dark = match hue {
            Hue::Red => palette::DARK_RED,
            Hue::Yellow => palette::DARK_YELLOW,
            Hue::Blue => palette::DARK_BLUE,
        };
        for (piece, name, color) in
            [(Piece::Disease(hue), "disease", dark), (Piece::Half(hue), "half", levelsmith_art::pill::color(hue))]
        {
            values.push(GridValue { look: Look::Piece(piece.mark(), None), name: format!("{hue}_{name}"), color });
        }
    }
    values
}

fn room_values(defs: &levelsmith_base::Defs) -> Vec<GridValue> {
    let mut values = vec![GridValue { look: WALL, name: "wall".into(), color: palette::SLATE }];
    for &terrain in Terrain::ALL {
        let color = match terrain {
            Terrain::Floor => continue,
            Terrain::Solid => palette::SILVER,
            Terrain::Water => palette::BLUE,
            Terrain::Spikes => palette::RED,
            Terrain::Block => palette::LIGHT_WOOD,
        };
        values.push(GridValue { look: Look::Mark(terrain.mark()), name: terrain.name().into(), color });
    }
    for (&mark, def) in &defs.tiles {
        let name = format!("{}_{:x}", def.like, u32::from(mark));
        values.push(GridValue { look: Look::Mark(mark), name, color: palette::PINK });
    }
    values
}

/// The type of a field as LDtk shows it to engines, and as it names it to itself.
pub(super) fn field_types(form: Form) -> (&'static str, &'static str) {
    match form {
        Form::Text => ("String", "F_String"),
        Form::Number => ("Int", "F_Int"),
        Form::Flag => ("Bool", "F_Bool"),
        Form::Names => ("Array<String>", "F_String"),
        Form::Json => ("String", "F_Text"),
        Form::Link => ("EntityRef", "F_EntityRef"),
    }
}

fn field_defs(class: &Class) -> Value {
    let def = |(&(name, form), uid): (&Field, usize)| {
        let language = if form == Form::Json { Some("LangJson") } else { None };
        let display = match form {
            Form::Link => "RefLinkBetweenCenters",
            _ if ["species", "color", "name", "keys"].contains(&name) => "ValueOnly",
            _ if ["needs", "spends", "only_from", "opens_from", "sets", "by"].contains(&name) => "NameAndValue",
            _ => "Hidden",
        };
        merged([
            json!({
                "identifier": name, "__type": field_types(form).0, "uid": uid, "type": field_types(form).1,
                "isArray": form == Form::Names, "canBeNull": form != Form::Flag, "editorDisplayMode": display,
                "symmetricalRef": form == Form::Link, "textLanguageMode": language,
            }),
            json!({
                "editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "CurvedArrow",
                "editorAlwaysShow": false, "editorShowInWorld": true, "editorCutLongValues": true,
                "useForSmartColor": false, "exportToToc": false, "searchable": false, "autoChainRef": true,
                "allowOutOfLevelRef": true, "allowedRefs": "OnlySame", "allowedRefTags": [],
            }),
            nulls(&["doc", "min", "max", "regex", "acceptFileTypes", "arrayMinLength", "arrayMaxLength", "tilesetUid"]),
            nulls(&[
                "defaultOverride",
                "allowedRefsEntityUid",
                "editorTextPrefix",
                "editorTextSuffix",
                "editorDisplayColor",
            ]),
        ])
    };
    class.fields.iter().zip(class.uid + 1..).map(def).collect()
}
