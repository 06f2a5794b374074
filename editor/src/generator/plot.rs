//! Two measures of thousands of seeds, each seed a point.

use std::sync::Arc;

use egui::{Sense, Ui, vec2};
use egui_plot::{Plot, PlotPoint, PlotPoints, Points};
use levelsmith_art::Skin;
use levelsmith_base::{Chance, Measure, Seed};
use levelsmith_level::{Generator, Level, Query};
use levelsmith_shell::{Progress, Task, spawn};
use rayon::prelude::*;

use crate::look::widgets::{from_right, progress_row, rounded};
use crate::look::{Colors, Thumbnail, fields};

/// How near, in points, the pointer must come to a seed.
const REACH: f32 = 14.0;

/// How far, in thousandths, a point may lie from its whole number.
const SPREAD: i32 = 300;

type Sample = (u64, Vec<Measure>);

pub(super) struct Scatter {
    /// The numbers of the measures across and up.
    axes: [usize; 2],
    count: u64,
    sampled: Option<(Arc<Generator>, u64)>,
    samples: Vec<Sample>,
    task: Option<Task<Vec<Sample>>>,
    preview: Option<(u64, Level, Thumbnail)>,
    /// What the preview is drawn in.
    pub(super) skin: Skin,
}

impl Default for Scatter {
    fn default() -> Self {
        Self {
            axes: [0, 1],
            count: 2000,
            sampled: None,
            samples: Vec::new(),
            task: None,
            preview: None,
            skin: Skin::default(),
        }
    }
}

fn sample(generator: &Generator, count: u64, progress: &Progress) -> Vec<Sample> {
    progress.set_total(count);
    let measure = |seed: u64| {
        if !progress.is_wanted() {
            return None;
        }
        progress.advance();
        Some((seed, generator.generate_bare(&seed.into()).ok()?.measures()))
    };
    (1..count + 1).into_par_iter().filter_map(measure).collect()
}

impl Scatter {
    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Counts are spread a little round their whole numbers, or most seeds would hide each other.
    fn positions(&self) -> Vec<[f64; 2]> {
        let is_count =
            self.axes.map(|axis| self.samples.iter().all(|(_, measures)| measures[axis].value.fract() == 0.0));
        let position = |(seed, measures): &Sample| {
            let mut chance = Chance::new(*seed);
            let mut spread =
                |is_count| if is_count { f64::from(chance.between(-SPREAD, SPREAD)) / 1000.0 } else { 0.0 };
            [0, 1].map(|axis| measures[self.axes[axis]].value + spread(is_count[axis]))
        };
        self.samples.iter().map(position).collect()
    }

    fn controls(&mut self, ui: &mut Ui, measures: &[Measure]) {
        for (axis, label) in self.axes.iter_mut().zip(["Across", "Up"]) {
            ui.weak(label);
            let all = || measures.iter().map(|measure| measure.name.to_owned()).enumerate().collect();
            let list = |ui: &mut Ui| fields::bare_choice(ui, label, Some(measures[*axis].name.to_owned()), all);
            if let Some(chosen) = ui.allocate_ui(vec2(150.0, 24.0), list).inner {
                *axis = chosen;
            }
        }
        ui.weak("Seeds");
        if let Some(count) = fields::bare_number(ui, "Seeds", Some(self.count as i64), 10..=20_000) {
            self.count = count as u64;
        }
        if let Some(task) = &self.task
            && from_right(ui, |ui| progress_row(ui, "Measuring", task.progress()))
        {
            task.progress().cancel();
        }
    }

    /// Gives the seed that was clicked.
    pub(super) fn show(&mut self, ui: &mut Ui, generator: &Arc<Generator>, query: Option<&Query>) -> Option<Seed> {
        let measures = generator.kind().measures();
        self.axes = self.axes.map(|axis| axis.min(measures.len() - 1));
        if self.sampled.as_ref().is_none_or(|(old, count)| !Arc::ptr_eq(old, generator) || *count != self.count) {
            let own = Arc::clone(generator);
            let count = self.count;
            self.sampled = Some((Arc::clone(generator), count));
            self.samples = Vec::new();
            self.preview = None;
            self.task = Some(spawn(ui.ctx(), move |progress| sample(&own, count, progress)));
        }
        if let Some(samples) = Task::finish(&mut self.task) {
            self.samples = samples;
        }
        ui.horizontal(|ui| self.controls(ui, &measures));

        let colors = Colors::of(ui);
        let positions = self.positions();
        let matching = |wanted: bool| {
            let is_match = |(_, measures): &Sample| query.is_none_or(|query| query.matches(measures));
            positions
                .iter()
                .zip(&self.samples)
                .filter(|it| is_match(it.1) == wanted)
                .map(|it| *it.0)
                .collect::<PlotPoints>()
        };
        let layers =
            [(matching(false), colors.faint.gamma_multiply(0.25)), (matching(true), colors.accent.gamma_multiply(0.7))];
        let [across, up] = self.axes.map(|axis| measures[axis]);
        let plot = Plot::new((across.name, up.name)).x_axis_label(across.about).y_axis_label(up.about);
        let shown = plot.show_x(false).show_y(false).grid_color(colors.line).show(ui, |plot| {
            for (points, color) in layers {
                plot.points(Points::new("", points).radius(2.5).color(color));
            }
        });
        shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Plot of seeds"));
        let pointer = shown.response.hover_pos()?;
        let on_screen = positions.iter().map(|&at| shown.transform.position_from_point(&PlotPoint::from(at)));
        let nearest = on_screen.enumerate().min_by(|a, b| a.1.distance(pointer).total_cmp(&b.1.distance(pointer)));
        let (index, at) = nearest.filter(|(_, at)| at.distance(pointer) <= REACH)?;
        ui.painter().circle_stroke(at, 5.0, (2.0, colors.text));
        let is_clicked = shown.response.clicked();
        shown.response.on_hover_ui_at_pointer(|ui| self.tooltip(ui, generator, index));
        is_clicked.then(|| self.samples[index].0.into())
    }

    fn tooltip(&mut self, ui: &mut Ui, generator: &Generator, index: usize) {
        let (seed, measures) = &self.samples[index];
        if self.preview.as_ref().is_none_or(|preview| preview.0 != *seed) {
            self.preview =
                generator.generate_bare(&(*seed).into()).ok().map(|level| (*seed, level, Thumbnail::default()));
        }
        let rect = ui.allocate_exact_size(vec2(200.0, 140.0), Sense::hover()).0;
        if let Some((_, level, thumbnail)) = &mut self.preview {
            thumbnail.paint(ui, level, &self.skin, rect);
        }
        ui.label(format!("Seed {seed}"));
        for Measure { name, value, .. } in self.axes.map(|axis| measures[axis]) {
            ui.weak(format!("{name} {}", rounded(value)));
        }
    }
}
