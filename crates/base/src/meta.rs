//! What every file carries beside its content.

use crate::{Defs, Rule, Seed};

/// The designer's own data, in the order in which it was written.
pub type Props = serde_json::Map<String, serde_json::Value>;

/// The fields that files of every kind share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meta {
    /// The `$schema` field.
    pub schema: Option<String>,
    /// The title.
    pub name: Option<String>,
    /// How a generator made it.
    pub origin: Option<Origin>,
    /// The art that it is drawn in: the name of a built-in skin, or the path of a skin file from this one.
    pub skin: Option<String>,
    /// The designer's own data.
    pub props: Option<Props>,
    /// The designer's own names.
    pub defs: Defs,
    /// The rules that are waived.
    pub allow: Vec<Rule>,
}

impl Meta {
    /// Its `name`, unless that is blank.
    #[doc(hidden)]
    pub fn given_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| !name.trim().is_empty())
    }
}

/// Enough to generate a level again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// The seed.
    pub seed: Seed,
    /// The generator's revision, which rises whenever a release changes what a seed gives.
    pub revision: u32,
    /// The generator's options, as a settings file spells them.
    pub settings: Props,
}

impl Origin {
    /// The origin of a level that `revision` of its generator made from `seed` and `settings`.
    pub fn new(seed: Seed, revision: u32, settings: Props) -> Self {
        Self { seed, revision, settings }
    }
}

/// The `id` and `props` of a room, thing, door or staircase. Most have neither, so it is one pointer wide.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extra(Option<Box<IdAndProps>>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct IdAndProps {
    id: Option<String>,
    props: Option<Props>,
}

impl Extra {
    /// Holds `id` and `props`.
    pub fn new(id: Option<String>, props: Option<Props>) -> Self {
        if id.is_none() && props.is_none() {
            return Self(None);
        }
        Self(Some(Box::new(IdAndProps { id, props })))
    }

    /// The designer's own name for the object, unique in its level.
    pub fn id(&self) -> Option<&str> {
        self.0.as_ref()?.id.as_deref()
    }

    /// The designer's own data on the object.
    pub fn props(&self) -> Option<&Props> {
        self.0.as_ref()?.props.as_ref()
    }

    /// Replaces the id.
    pub fn set_id(&mut self, id: Option<String>) {
        let props = self.0.take().and_then(|old| old.props);
        *self = Self::new(id, props);
    }

    /// Replaces the data.
    pub fn set_props(&mut self, props: Option<Props>) {
        let id = self.0.take().and_then(|old| old.id);
        *self = Self::new(id, props);
    }
}
