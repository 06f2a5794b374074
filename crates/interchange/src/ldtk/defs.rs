//! The project's definitions: its tileset, its layers, its entities and their fields.

use levelsmith_art::palette::{self, Rgba};
use levelsmith_base::{Color, Item, Role, Species, Terrain, ThingKind, capitalized};
use levelsmith_level::LevelKind;
use levelsmith_pill::{Hue, Piece};
use serde_json::{Value, json};
use strum::VariantArray;

use super::entities::INFO;
use super::merged;
use crate::fields::{self, Field, Form};
use crate::plan::Plan;
use crate::tileset::{COLUMNS, Look, SIDE, Tileset};

pub(super) const TILESET_UID: usize = 1;
/// Every definition's uid is below this, and every level's is from it on.
pub(super) const FIRST_ROOM_UID: usize = 1000;
/// The uids that are kept for one class and its fields.
const UIDS_A_CLASS: usize = 50;

/// The layers, from the top down.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub(super) enum Layer {
    Entities,
    Art,
    Terrain,
}

impl Layer {
    pub(super) fn uid(self) -> usize {
        TILESET_UID + 1 + self as usize
    }

    pub(super) fn kind(self) -> &'static str {
        ["Entities", "Tiles", "IntGrid"][self as usize]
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
    /// As LDtk writes names.
    pub(super) fn identifier(&self) -> String {
        capitalized(self.name)
    }
}

pub(super) struct Defs<'a> {
    pub(super) plan: &'a Plan,
    pub(super) image_name: &'a str,
    pub(super) room: Class,
    entities: Vec<Class>,
    /// What each value of the integer grid stands for, from 1.
    values: Vec<(Look, String, Rgba)>,
}

impl<'a> Defs<'a> {
    pub(super) fn new(plan: &'a Plan, image_name: &'a str) -> Self {
        let kind = fields::text(&plan.file, "kind");
        let class = |((name, look), number): ((&'static str, _), usize)| {
            let mut fields = if name == INFO { fields::of_head(kind) } else { fields::of(name, kind) };
            fields.retain(|field| field.0 != "$schema");
            fields.extend(matches!(name, "door" | "link").then_some(("side", Form::Text)));
            fields.extend(matches!(name, "door" | "stairs").then_some(("to", Form::Link)));
            fields.extend((name == "room").then_some(("role", Form::Text)));
            fields.extend(name.parse::<Role>().is_err().then_some(("props", Form::Json)));
            Class { name, uid: number * UIDS_A_CLASS, fields, look }
        };
        let entities = classes(plan.level.kind()).into_iter().zip(2..).map(class).collect();
        Self { plan, image_name, room: class((("room", None), 1)), entities, values: grid_values(plan) }
    }

    pub(super) fn entity(&self, class: &str) -> Option<&Class> {
        self.entities.iter().find(|entity| entity.name == class)
    }

    /// The value in the integer grid of a tile that looks so; 0 for floor.
    pub(super) fn value_of(&self, look: &Look) -> usize {
        let look = if matches!(look, Look::Wall { .. }) { &WALL } else { look };
        self.values.iter().position(|value| value.0 == *look).map_or(0, |index| index + 1)
    }

    /// The part of the tileset that shows `look`, or null.
    pub(super) fn tile_rect(&self, look: Option<&Look>) -> Value {
        let corner = look.and_then(|look| self.plan.tileset.number(look)).map(Tileset::corner);
        corner.map(|[x, y]| json!({"tilesetUid": TILESET_UID, "x": x, "y": y, "w": SIDE, "h": SIDE})).into()
    }

    pub(super) fn to_json(&self) -> Value {
        let [width, height] = self.plan.tileset.size();
        let tileset = json!({
            "identifier": "Levelsmith", "uid": TILESET_UID, "relPath": self.image_name, "embedAtlas": null,
            "pxWid": width, "pxHei": height, "__cWid": COLUMNS, "__cHei": height / SIDE, "tileGridSize": SIDE,
            "spacing": 0, "padding": 0, "tags": [], "enumTags": [], "customData": [], "savedSelections": [],
        });
        json!({
            "layers": Layer::VARIANTS.iter().map(|&layer| self.layer(layer)).collect::<Value>(),
            "entities": self.entities.iter().map(|class| self.entity_def(class)).collect::<Value>(),
            "tilesets": [tileset], "enums": [], "externalEnums": [], "levelFields": field_defs(&self.room),
        })
    }

    fn layer(&self, layer: Layer) -> Value {
        let values = self.values.iter().zip(1..).filter(|_| layer == Layer::Terrain).map(|((_, name, color), value)| {
            json!({"value": value, "identifier": name, "color": color.to_hex(), "tile": null, "groupUid": 0})
        });
        merged([
            json!({
                "__type": layer.kind(), "identifier": layer.to_string(), "type": layer.kind(), "uid": layer.uid(),
                "gridSize": SIDE, "intGridValues": values.collect::<Value>(),
                "tilesetDefUid": (layer == Layer::Art).then_some(TILESET_UID),
            }),
            json!({
                "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1, "hideInList": false,
                "hideFieldsWhenInactive": true, "canSelectWhenInactive": true, "renderInWorldView": true,
                "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true,
                "requiredTags": [], "excludedTags": [], "uiFilterTags": [], "useAsyncRender": false,
                "intGridValuesGroups": [], "autoRuleGroups": [], "tilePivotX": 0, "tilePivotY": 0,
            }),
        ])
    }

    fn entity_def(&self, class: &Class) -> Value {
        merged([
            json!({
                "identifier": class.identifier(), "uid": class.uid, "width": SIDE, "height": SIDE,
                "color": palette::YELLOW.to_hex(), "hollow": class.look.is_none(),
                "renderMode": if class.look.is_some() { "Tile" } else { "Rectangle" },
                "tilesetId": class.look.as_ref().map(|_| TILESET_UID), "tileRect": self.tile_rect(class.look.as_ref()),
                "fieldDefs": field_defs(class),
            }),
            json!({
                "tags": [], "exportToToc": false, "allowOutOfBounds": true, "resizableX": false, "resizableY": false,
                "keepAspectRatio": false, "tileOpacity": 1, "fillOpacity": 0.08, "lineOpacity": 1, "showName": false,
                "tileRenderMode": "FitInside", "nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel",
                "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0,
            }),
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

fn grid_values(plan: &Plan) -> Vec<(Look, String, Rgba)> {
    if plan.level.kind() == LevelKind::Pill {
        let colors = [
            [palette::DARK_RED, palette::RED],
            [palette::DARK_YELLOW, palette::YELLOW],
            [palette::DARK_BLUE, palette::BLUE],
        ];
        let pieces = Hue::ALL.into_iter().zip(colors).flat_map(|(hue, [dark, own])| {
            [(Piece::Disease(hue), format!("{hue}_disease"), dark), (Piece::Half(hue), format!("{hue}_half"), own)]
        });
        return pieces.map(|(piece, name, color)| (Look::Piece(piece.mark(), None), name, color)).collect();
    }
    let colors = [palette::SILVER, palette::BLUE, palette::RED, palette::LIGHT_WOOD];
    let built_in =
        Terrain::ALL[1..].iter().zip(colors).map(|(it, color)| (Look::Ground(it.mark()), it.name().into(), color));
    let own = plan.level.meta().defs.tiles.iter();
    let own =
        own.map(|(&mark, def)| (Look::Ground(mark), format!("{}_{:x}", def.like, u32::from(mark)), palette::PINK));
    [(WALL, "wall".into(), palette::SLATE)].into_iter().chain(built_in).chain(own).collect()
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
        let display = match form {
            Form::Link => "RefLinkBetweenCenters",
            _ if ["species", "color", "name", "keys"].contains(&name) => "ValueOnly",
            _ => "Hidden",
        };
        merged([
            json!({
                "identifier": name, "__type": field_types(form).0, "uid": uid, "type": field_types(form).1,
                "isArray": form == Form::Names, "canBeNull": form != Form::Flag, "editorDisplayMode": display,
                "symmetricalRef": form == Form::Link, "textLanguageMode": (form == Form::Json).then_some("LangJson"),
            }),
            json!({
                "editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "CurvedArrow",
                "editorAlwaysShow": false, "editorShowInWorld": true, "editorCutLongValues": true,
                "useForSmartColor": false, "exportToToc": false, "searchable": false, "autoChainRef": true,
                "allowOutOfLevelRef": true, "allowedRefs": "OnlySame", "allowedRefTags": [],
            }),
        ])
    };
    class.fields.iter().zip(class.uid + 1..).map(def).collect()
}
