//! Thumbnails of many seeds, filtered by the queries of `gen-cli find`.

use std::sync::Arc;

use egui::{Frame, Panel, ScrollArea, Ui, vec2};
use levelsmith_art::Skin;
use levelsmith_base::{Measure, Refusal, Seed};
use levelsmith_level::{Generator, Level, LevelKind, Query};
use levelsmith_shell::{Progress, Task, spawn};
use rayon::prelude::*;

use super::plot::Scatter;
use crate::look::widgets::{complaint, from_right, hint, progress_row, rounded, segments, strip};
use crate::look::{Thumbnail, fields};

const PAGE: usize = 48;
/// With no query to say which measures matter.
const MEASURES_IN_A_CAPTION: usize = 3;
/// A search pauses after this many seeds, so that a query which nothing meets comes to an end.
const MOST_SEEDS: u64 = 200_000;

struct Hit {
    seed: Seed,
    level: Level,
    caption: String,
    thumbnail: Thumbnail,
}

/// The seeds found so far for one generator and one query.
struct Search {
    generator: Arc<Generator>,
    query: String,
    hits: Vec<Hit>,
    /// Seeds from 1 up to this have been looked at.
    searched: u64,
    task: Option<Task<(Vec<Hit>, u64)>>,
}

#[derive(Default)]
pub(crate) struct Gallery {
    query: String,
    shows_plot: bool,
    search: Option<Search>,
    scatter: Scatter,
}

fn caption(measures: &[Measure], query: Option<&Query>) -> String {
    let candidates: Vec<_> = match query {
        Some(query) => query.mentioned(measures).chain(measures.first()).collect(),
        None => measures.iter().take(MEASURES_IN_A_CAPTION).collect(),
    };
    let mut shown: Vec<String> = Vec::new();
    for measure in candidates {
        let text = format!("{} {}", measure.name, rounded(measure.value));
        if !shown.contains(&text) {
            shown.push(text);
        }
    }
    shown.join(", ")
}

/// The next page of hits after the seed `searched`, and the last seed that was looked at.
fn find(generator: &Generator, query: Option<&Query>, mut searched: u64, progress: &Progress) -> (Vec<Hit>, u64) {
    let try_seed = |number: u64| {
        let level = generator.generate(&number.into()).ok()?;
        let measures = level.measures();
        if query.is_some_and(|query| !query.matches(&measures)) {
            return None;
        }
        progress.advance();
        Some(Hit { seed: number.into(), caption: caption(&measures, query), level, thumbnail: Thumbnail::default() })
    };
    let mut hits = Vec::new();
    let last = searched + MOST_SEEDS;
    progress.set_total(PAGE as u64);
    while hits.len() < PAGE && searched < last && progress.is_wanted() {
        let batch = (searched + 1..searched + 1 + PAGE as u64).into_par_iter();
        hits.par_extend(batch.filter_map(try_seed));
        searched += PAGE as u64;
    }
    (hits, searched)
}

impl Search {
    fn go_on(&mut self, context: &egui::Context, query: Option<Query>) {
        let generator = Arc::clone(&self.generator);
        let searched = self.searched;
        self.task = Some(spawn(context, move |progress| find(&generator, query.as_ref(), searched, progress)));
    }

    fn show(&mut self, ui: &mut Ui, query: Option<Query>, skin: &Skin) -> Option<Seed> {
        if let Some((hits, searched)) = Task::finish(&mut self.task) {
            self.hits.extend(hits);
            self.searched = searched;
        }
        ui.horizontal(|ui| {
            ui.weak(format!("{} found among {} seeds. Click one to open it.", self.hits.len(), self.searched));
            from_right(ui, |ui| {
                if let Some(task) = &self.task {
                    if progress_row(ui, "Searching", task.progress()) {
                        task.progress().cancel();
                    }
                } else if ui.button("Find more").clicked() {
                    self.go_on(ui.ctx(), query);
                }
            });
        });
        let columns = (ui.available_width() / 200.0).floor().max(1.0);
        let size = vec2((ui.available_width() - 8.0) / columns - 8.0, 176.0);
        let columns = columns as usize;
        let mut clicked = None;
        ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            size.y,
            self.hits.len().div_ceil(columns),
            |ui, rows| {
                for row in self.hits.chunks_mut(columns).skip(rows.start).take(rows.len()) {
                    ui.horizontal(|ui| {
                        for hit in row {
                            let title = format!("Seed {}", hit.seed);
                            if hit.thumbnail.card(ui, &hit.level, skin, size, [&title, &hit.caption]).clicked() {
                                clicked = Some(hit.seed.clone());
                            }
                        }
                    });
                }
            },
        );
        clicked
    }
}

impl Gallery {
    pub(crate) fn is_busy(&self) -> bool {
        if self.shows_plot { self.scatter.is_busy() } else { self.search.as_ref().is_some_and(|it| it.task.is_some()) }
    }

    /// Gives the seed that was clicked.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        generator: &Result<Arc<Generator>, Refusal>,
        kind: LevelKind,
        skin: &Skin,
    ) -> Option<Seed> {
        Panel::top("query")
            .frame(strip(ui).inner_margin(8))
            .show(ui, |ui| ui.horizontal(|ui| self.query_bar(ui, kind)));
        let query = if self.query.trim().is_empty() { Ok(None) } else { Query::parse(&self.query, kind).map(Some) };
        let body = |ui: &mut Ui| {
            let why = match (generator, query) {
                (Ok(generator), Ok(query)) => return self.results(ui, generator, query, skin),
                (Err(refusal), _) => refusal.to_string(),
                (Ok(_), Err(mistake)) => mistake.to_string(),
            };
            self.search = None;
            complaint(ui, &why);
            None
        };
        Frame::new().inner_margin(12).show(ui, body).inner
    }

    fn results(&mut self, ui: &mut Ui, generator: &Arc<Generator>, query: Option<Query>, skin: &Skin) -> Option<Seed> {
        if self.shows_plot {
            self.scatter.skin.clone_from(skin);
            return self.scatter.show(ui, generator, query.as_ref());
        }
        let is_outdated = |search: &Search| !Arc::ptr_eq(&search.generator, generator) || search.query != self.query;
        if self.search.as_ref().is_none_or(is_outdated) {
            let generator = Arc::clone(generator);
            let search = Search { generator, query: self.query.clone(), hits: Vec::new(), searched: 0, task: None };
            self.search.insert(search).go_on(ui.ctx(), query.clone());
        }
        self.search.as_mut()?.show(ui, query, skin)
    }

    fn query_bar(&mut self, ui: &mut Ui, kind: LevelKind) {
        let views = [(false, "Thumbnails"), (true, "Plot")];
        if let Some(shows_plot) = segments(ui, 180.0, Some(self.shows_plot), &views) {
            self.shows_plot = shows_plot;
        }
        from_right(ui, |ui| {
            ui.menu_button("Measures", |ui| {
                hint(ui, "Click one to ask about it.");
                ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
                    for measure in kind.measures() {
                        if ui.add(egui::Button::new(measure.name).shortcut_text(measure.about)).clicked() {
                            let joint = if self.query.trim().is_empty() { "" } else { " and " };
                            self.query = format!("{}{joint}{}>0", self.query.trim(), measure.name);
                        }
                    }
                });
            });
            let example = match kind {
                LevelKind::Dungeon => "Filter, such as loops>=3 and clusters=2",
                LevelKind::Pill | LevelKind::Stage => "Filter by any of the measures, with = < > <= >= and or",
            };
            let field = fields::text_box(&mut self.query, example);
            ui.add(field).accessible_name("Filter");
        });
    }
}
