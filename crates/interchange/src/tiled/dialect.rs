//! What an export notes of itself for the import, in the property that also keeps exact values.

use std::collections::BTreeMap;

use levelsmith_base::Props;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::model::{Properties, Property};
use super::properties::{EXACT, json_text};

/// Godot's importer YATI makes a solid body of every rectangle that lacks this.
pub(super) const NODE_TYPE: &str = "godot_node_type";
pub(super) const AREA: &str = "area";
/// The properties that are looked for by these very names.
pub(crate) const UNPREFIXED: [&str; 2] = [EXACT, NODE_TYPE];

/// The remark of a map.
const DIALECT: &str = "export";
/// The remark of a room or a door whose node type is one of the designer's `props`.
pub(super) const OWN_NODE_TYPE: &str = "own_node_type";

/// How one export is written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Dialect {
    /// What goes before the name of each property.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) prefix: String,
    /// The skin's sheet that each tileset is, by their names.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) sheets: BTreeMap<String, String>,
    /// Whether it is of release 1, which made no remarks.
    #[serde(skip)]
    pub(super) has_no_remarks: bool,
}

impl Dialect {
    /// Of the map with these `properties`, if it is an export.
    pub(super) fn of_map(properties: &Properties) -> Option<Self> {
        let stated = remark(&properties.values(), DIALECT).and_then(|dialect| Self::deserialize(dialect).ok());
        let dialect = stated.unwrap_or(Self { has_no_remarks: true, ..Self::default() });
        if dialect.values(properties).get("format")? == "levelsmith" { Some(dialect) } else { None }
    }

    pub(super) fn add_to_map(&self, properties: &mut Properties) {
        add_remark(properties, DIALECT, serde_json::to_value(self).expect("a dialect is only text"));
    }

    /// A property's name without the prefix. One that a designer added need not have it.
    pub(super) fn plain_name<'a>(&self, name: &'a str) -> &'a str {
        name.strip_prefix(&self.prefix).unwrap_or(name)
    }

    /// The values of `properties`, by their plain names.
    pub(super) fn values(&self, properties: &Properties) -> Props {
        properties.0.iter().map(|it| (self.plain_name(&it.name).to_owned(), it.value.clone())).collect()
    }

    /// `properties` as the map has them.
    pub(super) fn spell(&self, mut properties: Properties) -> Properties {
        for property in properties.0.iter_mut().filter(|it| !UNPREFIXED.contains(&it.name.as_str())) {
            property.name.insert_str(0, &self.prefix);
        }
        properties.0.sort_by(|a, b| a.name.cmp(&b.name));
        properties
    }
}

/// The remark called `name` among the `values` of properties.
pub(super) fn remark(values: &Props, name: &str) -> Option<Value> {
    serde_json::from_str::<Props>(values.get(EXACT)?.as_str()?).ok()?.shift_remove(name)
}

/// No field may be called `name`.
pub(super) fn add_remark(properties: &mut Properties, name: &str, value: Value) {
    let mut remarks = match properties.get(EXACT).and_then(Value::as_str) {
        Some(text) => serde_json::from_str(text).expect("the export has just written it as an object"),
        None => Props::new(),
    };
    remarks.insert(name.into(), value);
    properties.0.retain(|property| property.name != EXACT);
    properties.0.push(Property::new(EXACT, json_text(&remarks.into()).into()));
}
