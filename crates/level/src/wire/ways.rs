//! A dungeon's doors and staircases.
//!
//! Each lists the fields of a gate itself, as serde cannot refuse unknown fields beside flattened ones.

use levelsmith_base::{self as base, Color, Colors, DoorKind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::gates::{ConditionTree, GateFields};
use super::own_data::{OwnData, read_extra, write_extra};
use super::rooms::DoorType;
use super::values::{Named, Point, field_of, ignored, named, unless_empty, unnamed};
use crate::json::Fault;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("allOf" = [field_of("keys", &["locked"])]))]
pub(super) struct DungeonDoor<'a> {
    /// The cells of two rooms that share a wall.
    between: [Point; 2],
    r#type: Named<DoorType>,
    /// Of a locked door: every key that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1))]
    keys: Option<Vec<Named<Color>>>,
    /// A condition that must hold each time the hero passes, such as `hookshot and (water or gem >= 3)`.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<String>,
    #[serde(default, deserialize_with = "ignored", skip_serializing_if = "Option::is_none")]
    pub(super) needs_tree: Option<Box<ConditionTree>>,
    /// An item, of which one is used up to open it for good.
    #[serde(skip_serializing_if = "Option::is_none")]
    spends: Option<String>,
    /// The one of its two rooms that it leads away from.
    #[serde(skip_serializing_if = "Option::is_none")]
    only_from: Option<Point>,
    /// The one of its two rooms from which it must first be opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    opens_from: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
}

/// A way between any two rooms.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Staircase<'a> {
    from: StairEnd,
    to: StairEnd,
    /// A condition that must hold each time the hero passes, such as `hookshot and (water or gem >= 3)`.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<String>,
    #[serde(default, deserialize_with = "ignored", skip_serializing_if = "Option::is_none")]
    pub(super) needs_tree: Option<Box<ConditionTree>>,
    /// An item, of which one is used up to open it for good.
    #[serde(skip_serializing_if = "Option::is_none")]
    spends: Option<String>,
    /// The one of its two rooms that it leads away from.
    #[serde(skip_serializing_if = "Option::is_none")]
    only_from: Option<Point>,
    /// The one of its two rooms from which it must first be opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    opens_from: Option<Point>,
    /// Whether it is plain floor until its `needs` hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct StairEnd {
    /// The room's cell.
    room: Point,
    /// The tile in it.
    at: Point,
}

/// The fields `type` and `keys` of a door or a link.
pub(super) fn read_door_kind(r#type: DoorType, keys: Option<Vec<Named<Color>>>) -> Result<DoorKind, Fault> {
    let keys: Colors = unnamed(keys.into_iter().flatten());
    match (r#type, keys.is_empty()) {
        (DoorType::Open, true) => Ok(DoorKind::Open),
        (DoorType::Cracked, true) => Ok(DoorKind::Cracked),
        (DoorType::Locked, false) => Ok(DoorKind::Locked(keys)),
        (DoorType::Locked, true) => Err(Fault::shape("a locked door needs at least one key").within("keys")),
        (DoorType::Open | DoorType::Cracked, false) => Err(Fault::shape("only a locked door has keys").within("keys")),
    }
}

impl<'a> DungeonDoor<'a> {
    pub(super) fn of(door: &'a base::Door) -> Self {
        let (id, props) = write_extra(&door.extra);
        let keys = unless_empty(named(door.kind.keys().iter()));
        let between = door.between.map(Point::from);
        let r#type = Named(DoorType::of(door.kind));
        let GateFields { needs, spends, only_from, opens_from } = GateFields::of(&door.gate);
        Self { between, r#type, keys, needs, needs_tree: None, spends, only_from, opens_from, id, props }
    }

    pub(super) fn into_door(self) -> Result<base::Door, Fault> {
        let kind = read_door_kind(self.r#type.0, self.keys)?;
        let mut door = base::Door::new(self.between[0].into(), self.between[1].into(), kind);
        let Self { needs, spends, only_from, opens_from, .. } = self;
        door.gate = GateFields { needs, spends, only_from, opens_from }.into_gate()?;
        door.extra = read_extra(self.id, self.props);
        Ok(door)
    }
}

impl<'a> Staircase<'a> {
    pub(super) fn of(stairs: &'a base::Staircase) -> Self {
        let (id, props) = write_extra(&stairs.extra);
        let [from, to] = stairs.ends().map(|end| StairEnd { room: end.room.into(), at: end.at.into() });
        let GateFields { needs, spends, only_from, opens_from } = GateFields::of(&stairs.gate);
        let hidden = stairs.gate.is_hidden.then_some(true);
        Self { from, to, needs, needs_tree: None, spends, only_from, opens_from, hidden, id, props }
    }

    pub(super) fn into_staircase(self) -> Result<base::Staircase, Fault> {
        let [from, to] = [self.from, self.to].map(|end| base::StairEnd { room: end.room.into(), at: end.at.into() });
        let mut stairs = base::Staircase::new(from, to);
        let Self { needs, spends, only_from, opens_from, .. } = self;
        stairs.gate = GateFields { needs, spends, only_from, opens_from }.into_gate()?;
        if self.hidden == Some(true) {
            stairs.gate.is_hidden = true;
        }
        stairs.extra = read_extra(self.id, self.props);
        Ok(stairs)
    }
}
