//! The mission file.

use std::borrow::Cow;
use std::sync::Arc;

use levelsmith_base::{Color, Condition, Defs, Meta, Role, RoomMap, Span};
use levelsmith_dungeon::mission::{self as model, Mission};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::gates::{Spellings, read_needs};
use super::head::Whole;
use super::own_data::{OwnData, read_extra, write_extra};
use super::rooms::{DoorType, declaring_things};
use super::things::DungeonThing;
use super::values::{AtMost, Named, Point, each, expected, inline_schema, named, unless_empty};
use super::version::Version;
use super::ways::read_door_kind;
use crate::FileKind;
use crate::json::{Fault, Node, Within};

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body<'a> {
    places: AtMost<Place<'a>, { RoomMap::MOST_ROOMS }>,
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<Vec<Link<'a>>>,
}

/// Somewhere in which the hero moves freely. It becomes one room or several.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Place<'a> {
    /// What links call it, unique in the mission.
    id: PlaceId,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Named<Role>>,
    /// The colour of its section; the open section when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<Named<Color>>,
    /// Whether every way out shuts until its enemies are dead.
    #[serde(skip_serializing_if = "Option::is_none")]
    ambush: Option<bool>,
    /// How many rooms it wants: a count, or the least and the most. One when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    rooms: Option<RoomCount>,
    /// The tags of the pre-made rooms that it wants.
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<Vec<String>>,
    /// Where its middle is drawn, in points. Neighbours are about 160 across and 120 down from each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn_at: Option<Point>,
    /// The designer's own data.
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("allOf" = [{"items": {"properties": {"at": {"type": "null"}}}}]))]
    things: Option<Vec<DungeonThing<'a>>>,
}

/// A way between two places. It becomes a door or a staircase.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend(
    "if" = {"properties": {"type": {"const": "locked"}}, "required": ["type"]},
    "then" = {"required": ["keys"]},
    "else" = {"properties": {"keys": {"type": "null"}}},
))]
struct Link<'a> {
    /// The ids of two places.
    between: [PlaceId; 2],
    /// `open` when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    r#type: Option<Named<DoorType>>,
    /// Of a locked one: every key that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1))]
    keys: Option<Vec<Named<Color>>>,
    /// A condition that must hold each time the hero passes, such as `hookshot and (water or gem >= 3)`.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<String>,
    /// An item, of which one is used up to open it for good.
    #[serde(skip_serializing_if = "Option::is_none")]
    spends: Option<Arc<str>>,
    /// The one of its two places that it leads away from.
    #[serde(skip_serializing_if = "Option::is_none")]
    only_from: Option<PlaceId>,
    /// The one of its two places from which it must first be opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    opens_from: Option<PlaceId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
}

/// Text, or a whole number that stands for its digits, as programs that number their nodes write it.
#[derive(Serialize)]
#[serde(transparent)]
struct PlaceId(Arc<str>);

impl<'de> Deserialize<'de> for PlaceId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::deserialize(deserializer)?;
        match (node.string(), node.whole_number()) {
            (Some(text), _) => Ok(Self(text.into())),
            (None, Some(number)) => Ok(Self(number.to_string().into())),
            (None, None) => Err(expected("the id of a place", node)),
        }
    }
}

inline_schema!([] PlaceId, |_| json_schema!({"type": ["string", "integer"]}));

/// `3`, or `[2, 4]`.
struct RoomCount(Span);

impl Serialize for RoomCount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let least = self.0.least.max(1);
        let most = self.0.most.max(least);
        if least == most { least.serialize(serializer) } else { [least, most].serialize(serializer) }
    }
}

impl<'de> Deserialize<'de> for RoomCount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::deserialize(deserializer)?;
        match node.read::<u32>().map(|count| [count; 2]).or_else(|_| node.read::<[u32; 2]>()) {
            Ok([least, most]) if 1 <= least && least <= most => Ok(Self(Span::new(least, most))),
            _ => Err(expected("a count of 1 or more, or the least and the most, such as [2, 4]", node)),
        }
    }
}

inline_schema!([] RoomCount, |_| {
    let count = json_schema!({"type": "integer", "minimum": 1});
    json_schema!({"anyOf": [count, {"type": "array", "items": count, "minItems": 2, "maxItems": 2}]})
});

impl<'a> Body<'a> {
    pub(super) fn of(mission: &'a Mission) -> Whole<'a, Self> {
        let body = Self {
            places: AtMost(mission.places.iter().map(Place::of).collect()),
            links: unless_empty(mission.links.iter().map(Link::of)),
        };
        let defs = declaring_things(mission.meta.defs.clone(), mission.places.iter().flat_map(|place| &place.things));
        Whole::declaring(FileKind::Mission, &mission.meta, &defs, body).needing(Version::Two)
    }

    pub(super) fn into_mission(self, meta: Meta) -> Result<Mission, Fault> {
        let mut mission = Mission::default();
        mission.places = each(Some(self.places.0), |place| place.into_place(&meta.defs)).within("places")?;
        mission.links = each(self.links, Link::into_link).within("links")?;
        let spellings = Spellings::of(mission.places.iter().flat_map(|place| &place.things), &meta.defs);
        mission.change_names_in_gates(|name| spellings.respell(name));
        mission.meta = meta;
        Ok(mission)
    }
}

impl<'a> Place<'a> {
    fn of(place: &'a model::Place) -> Self {
        Self {
            id: PlaceId(place.id.clone()),
            role: place.role.map(Named),
            section: place.section.map(Named),
            ambush: place.ambush.then_some(true),
            rooms: place.rooms.map(RoomCount),
            tags: unless_empty(place.tags.iter().cloned()),
            drawn_at: place.drawn_at,
            props: place.props.as_ref().map(OwnData::of),
            things: unless_empty(place.things.iter().map(DungeonThing::without_tile)),
        }
    }

    fn into_place(self, defs: &Defs) -> Result<model::Place, Fault> {
        const FARTHEST: i32 = model::Place::FARTHEST;
        let mut place = model::Place::new(self.id.0);
        place.role = self.role.map(|role| role.0);
        place.section = self.section.map(|color| color.0);
        place.ambush = self.ambush.unwrap_or_default();
        place.rooms = self.rooms.map(|count| count.0);
        place.tags = self.tags.unwrap_or_default();
        // Where it is drawn changes no rule, so it is never a reason to refuse a file.
        place.drawn_at = self.drawn_at.map(|point| point.map(|along| along.clamp(-FARTHEST, FARTHEST)));
        place.props = self.props.map(OwnData::into_props);
        place.things = each(self.things, |thing| thing.into_thing_in_place(defs)).within("things")?;
        Ok(place)
    }
}

impl<'a> Link<'a> {
    fn of(link: &'a model::Link) -> Self {
        let (id, props) = write_extra(&link.extra);
        let r#type = DoorType::of(link.kind);
        Self {
            between: link.between.clone().map(PlaceId),
            r#type: (r#type != DoorType::Open).then_some(Named(r#type)),
            keys: unless_empty(named(link.kind.keys().iter())),
            needs: link.needs.as_ref().map(Condition::to_string),
            spends: link.spends.clone(),
            only_from: link.only_from.clone().map(PlaceId),
            opens_from: link.opens_from.clone().map(PlaceId),
            id,
            props,
        }
    }

    fn into_link(self) -> Result<model::Link, Fault> {
        let [first, second] = self.between;
        let mut link = model::Link::new(first.0, second.0);
        link.kind = read_door_kind(self.r#type.map_or(DoorType::Open, |r#type| r#type.0), self.keys)?;
        link.needs = read_needs(self.needs)?;
        link.spends = self.spends;
        link.only_from = self.only_from.map(|id| id.0);
        link.opens_from = self.opens_from.map(|id| id.0);
        link.extra = read_extra(self.id, self.props);
        Ok(link)
    }
}
