//! Rooms as boxes and ways as lines. Each box keeps its room's place, so that no two doors cross.

use std::collections::BTreeSet;

use levelsmith_base::{Cell, DoorKind, Room, RoomGraph, Way};

use super::{Diagram, box_colors, draw_door_sign, landmarks};
use crate::marks::{self, Chip};
use crate::{Align, Mapped, Point, Rect, Scene, Stroke, TILE, Text, Theme};

const PITCH: Point = Point::new(112.0, 92.0);
const NODE: Point = Point::new(72.0, 52.0);

impl Diagram {
    /// The rooms and the ways between them, with sections and clusters.
    pub fn graph(subject: Mapped, theme: Theme) -> Self {
        let (map, graph) = (subject.map(), RoomGraph::new(subject.map()));
        let rooms: Vec<_> = map.rooms.iter().map(|room| (room.at, node(room.at))).collect();
        let bounds = rooms.iter().map(|&(_, rect)| rect).reduce(Rect::union).unwrap_or(node(Cell::default()));
        let mut scene = Scene::new(bounds.grown(28.0), theme.background());
        let clusters = graph.clusters();
        let has_several = clusters.iter().any(|&cluster| cluster > 0);
        if has_several {
            draw_clusters(&mut scene, &graph, &clusters, theme);
        }
        draw_doors(&mut scene, &graph, theme);
        map.rooms.iter().for_each(|room| draw_node(&mut scene, room, subject, theme));
        draw_staircases(&mut scene, &graph, theme);
        let mut named = BTreeSet::new();
        for (room, &cluster) in
            map.rooms.iter().zip(&clusters).filter(|&(_, cluster)| has_several && named.insert(cluster))
        {
            let (words, fill) = (format!("Cluster {}", cluster + 1), theme.faint());
            Chip { fill, align: Align::Left, ..Chip::new(&words, 0.9) }
                .draw(&mut scene, node(room.at).min.shifted(-12.0, -11.0));
        }
        Self { scene, rooms }
    }
}

fn node(cell: Cell) -> Rect {
    Rect::around(Point::new(cell.x as f32 * PITCH.x, cell.y as f32 * PITCH.y), NODE.x, NODE.y)
}

/// An island under each cluster, made of a patch under every two neighbours, and under every square of four.
fn draw_clusters(scene: &mut Scene, graph: &RoomGraph, clusters: &[usize], theme: Theme) {
    for (room, &cluster) in graph.map().rooms.iter().zip(clusters) {
        let is_member = |dx, dy| graph.index(room.at.shifted(dx, dy)).is_some_and(|other| clusters[other] == cluster);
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

fn draw_doors(scene: &mut Scene, graph: &RoomGraph, theme: Theme) {
    let rooms = &graph.map().rooms;
    for (a, b, way) in graph.all_ways() {
        let (Way::Door(door), Some(side)) = (way, rooms[a].at.side_towards(rooms[b].at)) else { continue };
        let ends = [a, b].map(|room| node(rooms[room].at).center());
        scene.line(ends, Stroke::new(if door == DoorKind::Cracked { 1.0 } else { 3.0 }, theme.faint()));
        draw_door_sign(scene, door, ends[0].towards(ends[1], 0.5), side);
    }
}

fn stairs_corner(cell: Cell) -> Point {
    node(cell).corners()[1]
}

/// Dashes go over the boxes, as a line that went under one would seem to end there.
fn draw_staircases(scene: &mut Scene, graph: &RoomGraph, theme: Theme) {
    for (a, b, way) in graph.all_ways() {
        let Way::Stairs(number) = way else { continue };
        let stroke = Stroke::new(1.5, marks::stairs_tag(number as usize).1.mixed(theme.text(), 0.25));
        let [from, to] = [a, b].map(|room| stairs_corner(graph.map().rooms[room].at));
        for piece in marks::arc(from, to).windows(2) {
            scene.line([0.2, 0.8].map(|share| piece[0].towards(piece[1], share)), stroke);
        }
    }
    for (number, room) in graph.map().rooms.iter().enumerate() {
        let staircases = graph.ways(number).filter_map(|(_, way)| match way {
            Way::Stairs(number) => Some(marks::stairs_tag(number as usize)),
            Way::Door(_) => None,
        });
        for (index, (letter, fill)) in staircases.enumerate() {
            let at = stairs_corner(room.at).shifted(0.0, 17.0 * index as f32);
            Chip { fill, ..Chip::new(&letter, 1.0) }.draw(scene, at);
        }
    }
}

fn draw_node(scene: &mut Scene, room: &Room, subject: Mapped, theme: Theme) {
    let (rect, (fill, border)) = (node(room.at), box_colors(room.section, theme));
    scene.rounded(rect, 8.0, fill, Stroke::new(2.0, border));
    if let Some(color) = room.section {
        scene.sprite(crate::sprites::key_emblem(color), Point::new(rect.min.x + 4.0, rect.max.y - 13.0));
    }
    let icons = landmarks([room].into_iter(), subject.defs());
    let (at, size) = if icons.is_empty() { (rect.center(), 12.0) } else { (rect.center().shifted(0.0, 17.0), 10.0) };
    scene.text(Text::new(format!("{}, {}", room.at.x, room.at.y), at, size, theme.text()).aligned(Align::Center));
    let side = if icons.len() > 2 { TILE } else { 2.0 * TILE };
    let first = rect.center().shifted(-side * icons.len().min(4) as f32 / 2.0, -6.0 - side / 2.0);
    for (index, icon) in icons.into_iter().take(4).enumerate() {
        scene.place(icon, first.shifted(side * index as f32, 0.0), side / TILE);
    }
}
