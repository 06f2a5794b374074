//! Rooms as boxes and ways as lines. Each box keeps its room's place, so that no two doors cross.

use levelsmith_base::{Cell, DoorKind, Groups, PerRoom, Room, RoomGraph, RoomMap, StairEnd, ThingKind, Way};

use super::{BoxColors, Diagram, Hotspot, Icons, Part, box_colors, draw_door_sign};
use crate::gate::Viewpoint;
use crate::marks::{self, Chip};
use crate::room::{along_wall, heading};
use crate::{Align, GateArt, Mapped, Point, Rect, Rgba, Scene, Skin, Stroke, TILE, Text, Theme, sprites};

const PITCH: Point = Point::new(112.0, 92.0);
const NODE: Point = Point::new(72.0, 52.0);
const MARGIN: f32 = 28.0;
/// From one staircase's letter down to the next.
const LETTER_PITCH: f32 = 17.0;
/// The longest that the sign of a door's gate may be.
const GATE_SIGN_LENGTH: f32 = 76.0;
/// The sign of a staircase's gate fills the gap between its letter and the next box.
const STAIR_SIGN: Point = Point::new(28.0, 16.0);
/// The longest that the name of a room's place may be, on the top edge of its box.
const PLACE_WIDTH: f32 = 68.0;
/// The part of a box that its icons may fill.
const ICON_AREA: Point = Point::new(56.0, 32.0);

/// Where cells lie in the graph view.
#[derive(Clone, Copy, Debug)]
pub struct GraphGeometry;

impl GraphGeometry {
    /// The box of the room at `cell`, or of the one that could be there.
    pub fn room_rect(cell: Cell) -> Rect {
        Rect::around(Point::new(cell.x as f32 * PITCH.x, cell.y as f32 * PITCH.y), NODE.x, NODE.y)
    }

    /// The cell at `point`, which has its half of the gaps round its box.
    pub fn cell_at(point: Point) -> Cell {
        Cell::new((point.x / PITCH.x).round() as i32, (point.y / PITCH.y).round() as i32)
    }

    /// The gap between two neighbours, in which their door is drawn.
    pub fn door_rect(a: Cell, b: Cell) -> Rect {
        let middle = Self::room_rect(a).center().towards(Self::room_rect(b).center(), 0.5);
        let gap = PITCH - NODE;
        Rect::around(middle, gap.x, gap.y)
    }
}

fn node(cell: Cell) -> Rect {
    GraphGeometry::room_rect(cell)
}

impl Diagram {
    /// The rooms and the ways between them, with sections and clusters.
    pub fn graph(subject: Mapped, theme: Theme) -> Self {
        Self::graph_with_skin(subject, theme, Skin::built_in())
    }

    /// The same, with icons of `skin`.
    #[doc(hidden)]
    pub fn graph_with_skin(subject: Mapped, theme: Theme, skin: &Skin) -> Self {
        let map = subject.map();
        let graph = RoomGraph::new(map);
        // A map with no rooms gets the space of one.
        let bounds = map.rooms.iter().map(|room| node(room.at)).reduce(Rect::union).unwrap_or(node(Cell::default()));
        let has_stair_signs = map.stairs.iter().any(|stairs| !stairs.gate.is_empty());
        let margin = if has_stair_signs { MARGIN + STAIR_SIGN.x / 2.0 } else { MARGIN };
        let mut diagram = Self::new(Scene::with_skin(bounds.grown(margin), theme.background(), skin));
        let clusters = graph.cluster_groups();
        let shows_clusters = clusters.count > 1 || map.rooms.iter().any(|room| room.cluster_name.is_some());
        if shows_clusters {
            draw_clusters(&mut diagram.scene, &graph, &clusters.of_room, theme);
        }
        let icons = Icons::new(subject, skin);
        draw_lines_and_boxes(&mut diagram.scene, &graph, theme);
        diagram.background_shapes = diagram.scene.shapes.len();
        draw_doors(&mut diagram, &graph);
        for room in &map.rooms {
            draw_node(&mut diagram, room, &icons, theme);
        }
        draw_door_gates(&mut diagram.scene, &graph, &icons.gates);
        draw_staircases(&mut diagram, &graph, &icons.gates, theme);
        if shows_clusters {
            name_clusters(&mut diagram, map, &clusters, theme);
        }
        diagram
    }
}

/// Each cluster's name stands over its first room.
fn name_clusters(diagram: &mut Diagram, map: &RoomMap, clusters: &Groups, theme: Theme) {
    let mut members = vec![Vec::new(); clusters.count];
    for (room, &cluster) in map.rooms.iter().zip(&clusters.of_room) {
        members[cluster].push(room.at);
    }
    for (cells, name) in members.into_iter().zip(map.cluster_names(clusters)) {
        let at = node(cells[0]).min.shifted(-12.0, -11.0);
        // It must stop short of the picture's edge.
        let most_width = (diagram.scene.bounds.max.x - at.x).min(1.5 * PITCH.x);
        let chip = Chip { fill: theme.faint(), align: Align::Left, most_width, ..Chip::new(&name, 0.9) };
        let plate = chip.draw(&mut diagram.scene, at);
        diagram.hotspots.push(Hotspot::new(Part::Cluster(cells), plate));
    }
}

/// An island under each cluster, made of a patch under every two neighbours, and under every square of four.
fn draw_clusters(scene: &mut Scene, graph: &RoomGraph, clusters: &PerRoom<usize>, theme: Theme) {
    for (room, &cluster) in graph.map().rooms.iter().zip(clusters) {
        let is_member = |dx, dy| graph.room_at(room.at.shifted(dx, dy)).is_some_and(|other| clusters[other] == cluster);
        // A colour would be taken for that of a section.
        let color = theme.panel().mixed(theme.rule(), 0.35);
        for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            if is_member(dx, 0) && is_member(0, dy) && is_member(dx, dy) {
                let patch = node(room.at).union(node(room.at.shifted(dx, dy)));
                scene.rounded(patch.grown(15.0), 16.0, color, Stroke::NONE);
            }
        }
    }
}

fn draw_lines_and_boxes(scene: &mut Scene, graph: &RoomGraph, theme: Theme) {
    for passage in graph.passages() {
        let Way::Door(door) = passage.way else { continue };
        let ends = [passage.from, passage.to].map(|room| node(graph.room(room).at).center());
        scene.line(ends, Stroke::new(if door == DoorKind::Cracked { 1.0 } else { 3.0 }, theme.faint()));
    }
    for room in &graph.map().rooms {
        let BoxColors { fill, border } = box_colors(room.section, theme);
        scene.rounded(node(room.at), 8.0, fill, Stroke::new(2.0, border));
    }
}

fn draw_doors(diagram: &mut Diagram, graph: &RoomGraph) {
    for passage in graph.passages() {
        let Way::Door(door) = passage.way else { continue };
        let cells = [passage.from, passage.to].map(|room| graph.room(room).at);
        let side = cells[0].side_towards(cells[1]).expect("a graph's doors join neighbours");
        let gap = GraphGeometry::door_rect(cells[0], cells[1]);
        draw_door_sign(&mut diagram.scene, door, gap.center(), side);
        diagram.hotspots.push(Hotspot::new(Part::Door(cells), gap));
    }
}

fn draw_door_gates(scene: &mut Scene, graph: &RoomGraph, art: &GateArt) {
    for passage in graph.passages() {
        let Way::Door(door) = passage.way else { continue };
        let gate = graph.map().gate(passage.id);
        if gate.is_empty() {
            continue;
        }
        let [from, to] = [passage.from, passage.to].map(|room| graph.room(room).at);
        let side = from.side_towards(to).expect("a graph's doors join neighbours");
        let sign = art.sign(gate, Viewpoint::Across(from, side));
        let middle = node(from).center().towards(node(to).center(), 0.5);
        if door == DoorKind::Open {
            sign.draw(scene, middle, side, sign.fitting_scale(side, 1.5, GATE_SIGN_LENGTH));
        } else {
            // The sign of the lock or the crack has the middle of the line.
            let scale = sign.fitting_scale(side, 1.0, GATE_SIGN_LENGTH / 3.0);
            sign.draw(scene, middle + heading(along_wall(side)) * (GATE_SIGN_LENGTH / 3.0 + 2.0), side, scale);
        }
    }
}

/// Where the letter of staircase `number` stands in `room`: on the box's right edge, under those of earlier ones.
fn letter_place(map: &RoomMap, number: usize, room: Cell) -> Point {
    let earlier = map.stairs[..number].iter().filter(|it| it.from.room == room || it.to.room == room).count();
    node(room).corners()[1].shifted(0.0, LETTER_PITCH * earlier as f32)
}

/// The curve of staircase `number`, from its `from` to its `to`, if the map has so many.
pub(super) fn stairs_curve(map: &RoomMap, number: usize) -> Option<Vec<Point>> {
    let [from, to] = map.stairs.get(number)?.ends().map(|end| letter_place(map, number, end.room));
    Some(marks::arc(from, to))
}

/// The colours of the letters are pale, and would be lost on a light ground.
fn stairs_line_color(number: usize, theme: Theme) -> Rgba {
    match theme {
        Theme::Dark => marks::stairs_color(number),
        Theme::Light => marks::stairs_color(number).mixed(theme.text(), 0.55),
    }
}

/// Dashes go over the boxes, as a line that went under one would seem to end there.
fn draw_staircases(diagram: &mut Diagram, graph: &RoomGraph, art: &GateArt, theme: Theme) {
    /// Each dash and its gap are about this long.
    const DASH: f32 = 12.0;
    let map = graph.map();
    let mut curves = Vec::new();
    for passage in graph.passages() {
        let Way::Stairs(number) = passage.way else { continue };
        let number = number as usize;
        let curve = stairs_curve(map, number).expect("a graph's staircases are the map's");
        let stroke = Stroke::new(2.5, stairs_line_color(number, theme));
        let pieces = ((DASH / curve[0].distance_to(curve[1]).max(1.0)).round() as usize).clamp(1, 4);
        for first in (0..curve.len() - pieces).step_by(pieces) {
            diagram.scene.line([0.18, 0.82].map(|share| curve[first].towards(curve[first + pieces], share)), stroke);
        }
        marks::draw_direction_of_stairs(&mut diagram.scene, &map.stairs[number], &curve, 12.0, stroke.color);
        curves.push((number, curve));
    }
    for (number, mut curve) in curves {
        for end in map.stairs[number].ends() {
            let half = curve[..=curve.len() / 2].to_vec();
            let letter = draw_stair_end(&mut diagram.scene, map, number, end, half[0], art);
            diagram.hotspots.push(Hotspot { part: Part::Stairs(end), rect: letter, line: half });
            curve.reverse();
        }
    }
}

/// Gives the plate of its letter.
fn draw_stair_end(scene: &mut Scene, map: &RoomMap, number: usize, end: StairEnd, at: Point, art: &GateArt) -> Rect {
    let letter = marks::stairs_letter(number);
    let plate = Chip { fill: marks::stairs_color(number), ..Chip::new(&letter, 1.0) }.draw(scene, at);
    let middle = at.shifted(marks::CHIP_HEIGHT / 2.0 + 1.0 + STAIR_SIGN.x / 2.0, 0.0);
    let area = Rect::around(middle, STAIR_SIGN.x, STAIR_SIGN.y);
    art.sign(&map.stairs[number].gate, Viewpoint::StairEnd(end.room)).draw_inside(scene, area.min, 1.0, area);
    plate
}

fn draw_node(diagram: &mut Diagram, room: &Room, icons: &Icons, theme: Theme) {
    let rect = node(room.at);
    let scene = &mut diagram.scene;
    if let Some(color) = room.section {
        scene.sprite(sprites::key_emblem(color), Point::new(rect.min.x + 4.0, rect.max.y - 13.0));
    }
    if room.ambush {
        scene.sprite_centered(sprites::ambush(), rect.min.shifted(3.0, 4.0)).scale(1.2);
    }
    if let Some(place) = &room.place {
        // It must not hide the sign of an ambush, on the corner.
        let most_width = if room.ambush { 0.75 * PLACE_WIDTH } else { PLACE_WIDTH };
        let chip = Chip { most_width, ..Chip::new(place, 0.75) };
        chip.draw(scene, Point::new(rect.center().x, rect.min.y - 1.0));
    }
    draw_enemies(scene, room, icons, theme);
    let landmarks = icons.landmarks([room].into_iter());
    // The room's cell is written smaller, and lower, under icons.
    let at = if landmarks.is_empty() { rect.center() } else { rect.center().shifted(-2.0, 17.0) };
    let size = if landmarks.is_empty() { 12.0 } else { 10.0 };
    scene.text(Text::new(format!("{}, {}", room.at.x, room.at.y), at, size, theme.text()).aligned(Align::Center));
    diagram.rooms.push((room.at, rect));
    draw_landmarks(diagram, rect.center().shifted(0.0, -6.0), landmarks);
}

/// One of the room's enemies or spawners in its bottom right corner, and how many there are.
fn draw_enemies(scene: &mut Scene, room: &Room, icons: &Icons, theme: Theme) {
    const SIDE: f32 = 12.0;
    let is_foe = |kind: &&ThingKind| matches!(kind, ThingKind::Enemy(_) | ThingKind::Spawner);
    let foes: Vec<&ThingKind> = room.things.iter().map(|thing| &thing.kind).filter(is_foe).collect();
    let Some(first) = foes.first() else { return };
    let corner = node(room.at).max.shifted(-3.0 - SIDE, -3.0 - SIDE);
    scene.place(icons.gates.thing_icon(first), corner, SIDE / TILE);
    if foes.len() > 1 {
        let at = corner.shifted(0.0, SIDE / 2.0 + 1.0);
        scene.text(Text::new(foes.len().to_string(), at, 9.0, theme.text()).aligned(Align::Right));
    }
}

/// All are shown, in as many rows as makes them largest, as each can be dragged.
fn draw_landmarks(diagram: &mut Diagram, center: Point, landmarks: Vec<(Part, Scene)>) {
    let count = landmarks.len();
    let side_in = |rows: usize| (ICON_AREA.y / rows as f32).min(ICON_AREA.x / count.div_ceil(rows) as f32);
    let Some(rows) = (1..=count).max_by(|&a, &b| side_in(a).total_cmp(&side_in(b))) else { return };
    let side = side_in(rows);
    let across = count.div_ceil(rows);
    let first = center - Point::new(across as f32, rows as f32) * (side / 2.0);
    for (index, (part, icon)) in landmarks.into_iter().enumerate() {
        let at = first + Point::new((index % across) as f32, (index / across) as f32) * side;
        diagram.scene.place(icon, at, side / TILE);
        diagram.hotspots.push(Hotspot::new(part, Rect::new(at.x, at.y, side, side)));
    }
}
