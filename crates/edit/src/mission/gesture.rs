//! The tools on a mission's canvas. A gesture runs from a press to a release, and is one step of the history.

use levelsmith_base::DoorKind;
use levelsmith_dungeon::mission::{Link, Mission, Place};

use super::changes::{add_link, add_place, add_thing, delete, lead_through, set_role};
use super::{Part, Position, of, offset, position_of, shifted, snapped};
use crate::{Document, GateStamp, Grip, Selection, Stamp, Tool, Toolbox};

/// Where the pointer is, and what is drawn there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub at: Position,
    pub part: Option<Part>,
    /// Whether it is on the handle of its place, from which the select tool draws a link.
    pub is_on_handle: bool,
}

impl Aim {
    fn place(self) -> Option<usize> {
        self.part?.place()
    }
}

/// What the canvas draws of a gesture that has changed nothing yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// By two opposite corners.
    SelectionBox([Position; 2]),
    /// From a place to the pointer. If that is on no place, a release makes a `new_place`.
    Link { from: Position, to: Position, new_place: Option<Position> },
    /// A thing that is being carried.
    Thing(Part, Position),
}

#[derive(Debug)]
enum Work {
    /// The places, each with where it was.
    Move(Vec<(usize, Position)>),
    Carry(Part),
    SelectWithin,
    LinkFrom(usize),
    PaintSections,
    /// The press did all that there is to do.
    Done,
}

#[derive(Debug)]
pub struct Gesture {
    first: Aim,
    last: Aim,
    grip: Grip,
    work: Work,
    selection_before: Selection,
}

impl Gesture {
    pub fn begin(tools: &mut Toolbox, document: &mut Document, aim: Aim, grip: Grip) -> Self {
        document.commit();
        let selection_before = document.selection().clone();
        let work = if tools.tool == Tool::Picker || grip.picks {
            pick(tools, of(document), aim);
            Work::Done
        } else if tools.tool == Tool::Select {
            begin_selecting(document, aim, grip)
        } else if tools.tool == Tool::Section {
            Work::PaintSections
        } else if grip.erases {
            erase(tools.tool, document, aim);
            Work::Done
        } else if tools.tool == Tool::Place {
            stamp(&tools.stamp, document, aim);
            Work::Done
        } else {
            begin_linking(tools, document, aim, grip)
        };
        let mut gesture = Self { first: aim, last: aim, grip, work, selection_before };
        gesture.drag_to(tools, document, aim);
        gesture
    }

    pub fn drag_to(&mut self, tools: &Toolbox, document: &mut Document, aim: Aim) {
        self.last = aim;
        match &self.work {
            Work::Move(places) if aim.at != self.first.at || document.is_changing() => {
                let by = snapped(offset(self.first.at, aim.at));
                let name = format!("Move {}", document.selection().describe_parts());
                document.change_mission(&name, |mission| {
                    for &(place, from) in places {
                        mission.places[place].drawn_at = Some(shifted(from, by));
                    }
                });
            }
            Work::PaintSections => {
                let section = if self.grip.erases { None } else { tools.section };
                if let Some(place) = aim.place() {
                    document.change_mission("Paint sections", |mission| mission.places[place].section = section);
                }
            }
            Work::Move(_) | Work::Carry(_) | Work::SelectWithin | Work::LinkFrom(_) | Work::Done => {}
        }
    }

    pub fn end(self, tools: &Toolbox, document: &mut Document) {
        match self.work {
            Work::Move(_) if self.last.at == self.first.at => self.select_clicked(document),
            Work::Carry(thing) => carry(document, thing, self.last),
            Work::SelectWithin => self.select_within(document),
            Work::LinkFrom(from) => self.link(tools, document, from),
            Work::Move(_) | Work::PaintSections | Work::Done => {}
        }
        document.commit();
    }

    /// Takes back what it did.
    pub fn cancel(self, document: &mut Document) {
        document.revert();
        document.select(self.selection_before);
    }

    pub fn outline(&self, mission: &Mission) -> Option<Outline> {
        if self.last.at == self.first.at {
            return None;
        }
        match self.work {
            Work::SelectWithin => Some(Outline::SelectionBox([self.first.at, self.last.at])),
            Work::Carry(thing) => Some(Outline::Thing(thing, self.last.at)),
            Work::LinkFrom(from) => {
                let new_place = self.new_place(mission);
                let target = self.last.place().map(|place| position_of(&mission.places[place]));
                let to = target.or(new_place).unwrap_or(self.last.at);
                Some(Outline::Link { from: position_of(&mission.places[from]), to, new_place })
            }
            Work::Move(_) | Work::PaintSections | Work::Done => None,
        }
    }

    /// Where a link that is let go now gets a new place: on bare canvas, clear of the others.
    fn new_place(&self, mission: &Mission) -> Option<Position> {
        let at = snapped(self.last.at);
        if self.last.place().is_none() && is_clear(mission, at) { Some(at) } else { None }
    }

    /// A click on one of several selected places selects it alone, and one in the only one selects the thing there.
    fn select_clicked(&self, document: &mut Document) {
        let (Some(part), Some(place)) = (self.first.part, self.first.place()) else { return };
        let before = self.selection_before.parts();
        let was_open = before.len() == 1 && before.iter().all(|other| other.place() == Some(place));
        document.select(if was_open { part } else { Part::Place(place) });
    }

    fn select_within(&self, document: &mut Document) {
        let is_within = |position: Position| {
            (0..2).all(|axis| {
                let [a, b] = [self.first.at[axis], self.last.at[axis]];
                (a.min(b)..=a.max(b)).contains(&position[axis])
            })
        };
        let places = &of(document).places;
        let within = (0..places.len()).filter(|&place| is_within(position_of(&places[place]))).map(Part::Place);
        document.select(Selection::of_parts(within.chain(document.selection().parts().iter().copied())));
    }

    fn link(&self, tools: &Toolbox, document: &mut Document, from: usize) {
        let target = self.last.place();
        let new_place = self.new_place(of(document));
        if target == Some(from) || target.is_none() && new_place.is_none() {
            document.select(Part::Place(from));
            return;
        }
        let name = match tools.tool {
            // The press may have added a place under this name, and both are one step.
            Tool::Select | Tool::Room if target.is_none() || document.is_changing() => ADD_PLACE,
            Tool::Gate => "Add gate",
            _ => "Add link",
        };
        let made = document.change_mission(name, |mission| {
            let to = target.unwrap_or_else(|| add_place(mission, "place", self.last.at));
            let link = link_with_tool(mission, tools, [from, to], self.grip);
            if target.is_some() { Part::Link(link) } else { Part::Place(to) }
        });
        document.select(made);
    }
}

const ADD_PLACE: &str = "Add place";

/// Whether a new place at `at` would lie on top of no other.
fn is_clear(mission: &Mission, at: Position) -> bool {
    let covers = |place: &Place| {
        let apart = offset(position_of(place), at);
        (0..2).all(|axis| apart[axis].abs() < Place::SPACING[axis] / 2)
    };
    !mission.places.iter().any(covers)
}

/// Links two places as the tool in hand does, and gives the link. A gate or a lock goes on a link that is there.
fn link_with_tool(mission: &mut Mission, tools: &Toolbox, [from, to]: [usize; 2], grip: Grip) -> usize {
    let from_id = mission.places[from].id.clone();
    let changes_link = tools.tool == Tool::Gate || tools.tool == Tool::Door && tools.door != DoorKind::Open;
    let is_reused = |link: &Link| link.joins(&from_id, &mission.places[to].id) && (changes_link || link.is_plain());
    let index = mission.links.iter().position(is_reused).unwrap_or_else(|| add_link(mission, from, to));
    let link = &mut mission.links[index];
    if tools.tool == Tool::Gate {
        let end = Link::ENDS[usize::from(link.between[0] != from_id)];
        link.change_gate(|gate| tools.gate.put_on(gate, end, grip.adds));
    } else if tools.tool == Tool::Door {
        link.kind = tools.door;
    }
    index
}

fn begin_selecting(document: &mut Document, aim: Aim, grip: Grip) -> Work {
    let Some(part) = aim.part else {
        if !grip.adds {
            document.select(Selection::default());
        }
        return if grip.erases { Work::Done } else { Work::SelectWithin };
    };
    if let Part::Place(place) = part
        && aim.is_on_handle
        && !grip.erases
    {
        return Work::LinkFrom(place);
    }
    let mut parts = document.selection().parts().clone();
    if matches!(part, Part::Thing { .. }) && parts.contains(&part) && !grip.adds {
        return if grip.erases { Work::Done } else { Work::Carry(part) };
    }
    // Things fill most of a place's box, so a press on one that is not selected takes hold of its place.
    let part = part.place().map_or(part, Part::Place);
    if grip.adds {
        if !parts.remove(&part) {
            parts.insert(part);
        }
        document.select(Selection::of_parts(parts));
        return Work::Done;
    }
    if !parts.contains(&part) {
        document.select(part);
    }
    // A right click keeps the selection for the menu to act on.
    if grip.erases || matches!(part, Part::Link(_)) {
        return Work::Done;
    }
    let with_position = |place: usize| (place, position_of(&of(document).places[place]));
    Work::Move(document.selection().places().into_iter().map(with_position).collect())
}

/// For the tools that make places, links and gates.
fn begin_linking(tools: &Toolbox, document: &mut Document, aim: Aim, grip: Grip) -> Work {
    match (aim.part, tools.tool) {
        (Some(Part::Place(place) | Part::Thing { place, .. }), _) => Work::LinkFrom(place),
        (Some(Part::Link(link)), Tool::Gate) => {
            let from = Link::ENDS[nearer_end(of(document), link, aim.at)];
            document.change_mission("Change gate", |mission| {
                mission.links[link].change_gate(|gate| tools.gate.toggle_on(gate, from, grip.adds));
            });
            document.select(Part::Link(link));
            Work::Done
        }
        (Some(Part::Link(link)), Tool::Door) => {
            document.change_mission("Change link", |mission| mission.links[link].kind = tools.door);
            document.select(Part::Link(link));
            Work::Done
        }
        (part, Tool::Room) if is_clear(of(document), snapped(aim.at)) => {
            let place = document.change_mission(ADD_PLACE, |mission| {
                let place = add_place(mission, "place", aim.at);
                if let Some(Part::Link(link)) = part {
                    lead_through(mission, link, 1, [place, place]);
                }
                place
            });
            document.select(Part::Place(place));
            Work::LinkFrom(place)
        }
        (None | Some(Part::Link(_)), _) => Work::Done,
    }
}

/// Which end of `link`, 0 or 1, is drawn nearer to `at`.
fn nearer_end(mission: &Mission, link: usize, at: Position) -> usize {
    let [first, second] = mission.links[link].between.each_ref().map(|id| {
        let [x, y] = offset(position_of(mission.place(id)?), at).map(i64::from);
        Some(x * x + y * y)
    });
    usize::from(second < first)
}

fn carry(document: &mut Document, thing: Part, to: Aim) {
    let (Part::Thing { place, index }, Some(target)) = (thing, to.place()) else { return };
    if target == place {
        return;
    }
    document.edit_and_select("Move thing", |mission| {
        let thing = mission.places[place].things.remove(index);
        let things = &mut mission.places[target].things;
        things.push(thing);
        Part::Thing { place: target, index: things.len() - 1 }.into()
    });
}

/// On bare canvas it makes a place for the thing.
fn stamp(stamp: &Stamp, document: &mut Document, aim: Aim) {
    if aim.place().is_none() && (aim.part.is_some() || !is_clear(of(document), snapped(aim.at))) {
        return;
    }
    let name = match stamp {
        Stamp::Thing(kind) => format!("Place {kind}"),
        Stamp::Role(role) => format!("Place {role}"),
    };
    let place = document.change_mission(&name, |mission| {
        let place = aim.place().unwrap_or_else(|| add_place(mission, "place", aim.at));
        match stamp {
            Stamp::Thing(kind) => {
                add_thing(mission, place, kind.clone());
            }
            Stamp::Role(role) => set_role(mission, place, Some(*role)),
        }
        place
    });
    document.select(Part::Place(place));
}

/// Takes away what `tool` makes.
fn erase(tool: Tool, document: &mut Document, aim: Aim) {
    let Some(part) = aim.part else { return };
    let gone = match (tool, part) {
        (Tool::Gate, Part::Link(link)) => {
            return document.change_mission("Remove gate", |mission| {
                mission.links[link].change_gate(|gate| *gate = Default::default());
            });
        }
        (Tool::Place, Part::Place(place)) => {
            return document.change_mission("Remove role", |mission| mission.places[place].role = None);
        }
        (Tool::Place, Part::Thing { .. }) | (Tool::Room | Tool::Door, Part::Link(_)) => part,
        (Tool::Room, Part::Place(place) | Part::Thing { place, .. }) => Part::Place(place),
        (_, Part::Place(_) | Part::Link(_) | Part::Thing { .. }) => return,
    };
    let gone = Selection::from(gone);
    document.change_mission(&format!("Delete {}", gone.describe_parts()), |mission| delete(mission, &gone));
    document.select(Selection::default());
}

/// Takes up what is aimed at, with the tool that makes more of it.
fn pick(tools: &mut Toolbox, mission: &Mission, aim: Aim) {
    match aim.part {
        Some(Part::Link(link)) if mission.links[link].gate().is_empty() => {
            tools.tool = Tool::Door;
            tools.door = mission.links[link].kind;
        }
        Some(Part::Link(link)) => {
            tools.tool = Tool::Gate;
            tools.gate = GateStamp::of(&mission.links[link].gate());
        }
        Some(Part::Thing { place, index }) => {
            tools.tool = Tool::Place;
            tools.stamp = Stamp::Thing(mission.places[place].things[index].kind.clone());
        }
        Some(Part::Place(place)) => {
            tools.tool = Tool::Section;
            tools.section = mission.places[place].section;
        }
        None => {}
    }
}
