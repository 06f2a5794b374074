//! The strip of dungeons that follow the mission. They are laid out on another thread, as the designer draws.

use std::ops::Range;

use egui::{Align2, FontId, Label, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};
use levelsmith_art::Skin;
use levelsmith_base::rules::counted;
use levelsmith_base::{Problem, Refusal, Rule, Severity};
use levelsmith_level::Level;
use levelsmith_shell::{Progress, Task, spawn};

use crate::flows::generating::Step;
use crate::generator::Recipe;
use crate::look::widgets::{complaint, from_right, hint, named_area, small_icon};
use crate::look::{Colors, Icon, Thumbnail};
use crate::request::Request;
use crate::views::ViewContext;

const COUNT: u64 = 5;
const CARD_HEIGHT: f32 = 104.0;
const CAPTION_HEIGHT: f32 = 17.0;
const GAP: f32 = 6.0;

/// What is to be laid out.
#[derive(Clone, PartialEq)]
struct Order {
    recipe: Recipe,
    seeds: Range<u64>,
}

struct Layout {
    seed: u64,
    level: Level,
    thumbnail: Thumbnail,
}

type LayingOut = Task<Result<Vec<Layout>, Refusal>>;

struct Answer {
    order: Order,
    layouts: Result<Vec<Layout>, String>,
}

#[derive(Default)]
pub(super) struct Layouts {
    is_folded: bool,
    /// How many rows of seeds have been passed over.
    page: u64,
    /// The recipe that follows the mission, with the revision and the panel's recipe that it was made from.
    wanted: Option<(u64, Recipe, Recipe)>,
    answer: Option<Answer>,
    /// One at a time, so that quick edits do not pile up work. It has its order, in case it gives no answer.
    task: Option<(Order, LayingOut)>,
}

impl Order {
    fn fulfil(&self, progress: &Progress) -> Result<Vec<Layout>, Refusal> {
        let generator = self.recipe.generator()?;
        let seeds = self.seeds.clone().take_while(|_| progress.is_wanted());
        seeds
            .map(|seed| Ok(Layout { seed, level: generator.generate(&seed.into())?, thumbnail: Thumbnail::default() }))
            .collect()
    }
}

impl Layouts {
    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// The mission as it was after the last whole edit. Moving its places changes nothing here.
    fn order(&mut self, context: &ViewContext) -> Order {
        let revision = context.document.settled_revision();
        self.wanted.take_if(|(made_at, made_from, _)| *made_at != revision || made_from != context.recipe);
        let (.., recipe) = self.wanted.get_or_insert_with(|| {
            let snapshot = context.document.any_snapshot();
            let mission = snapshot.mission().expect("a mission's view shows a mission");
            (revision, context.recipe.clone(), context.recipe.following(mission, context.document.path()))
        });
        let first = 1 + self.page * COUNT;
        Order { recipe: recipe.clone(), seeds: first..first + COUNT }
    }

    /// Takes the worker's answer, and gives it the next order.
    pub(super) fn keep_up(&mut self, egui: &egui::Context, context: &ViewContext) {
        if let Some((order, task)) = self.task.take() {
            match task.poll() {
                std::task::Poll::Pending => self.task = Some((order, task)),
                std::task::Poll::Ready(result) => {
                    let result = result.ok_or_else(|| "Laying it out failed unexpectedly.".to_owned());
                    self.answer =
                        Some(Answer { order, layouts: result.and_then(|it| it.map_err(|why| why.to_string())) });
                }
            }
        }
        if self.is_folded || self.task.is_some() {
            return;
        }
        let order = self.order(context);
        if self.answer.as_ref().is_none_or(|answer| answer.order != order) {
            let for_worker = order.clone();
            self.task = Some((order, spawn(egui, move |progress| for_worker.fulfil(progress))));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        ui.horizontal(|ui| self.heading(ui, context));
        if self.is_folded {
            return;
        }
        // Its height is the same with dungeons and with none, or each edit would shift the canvas.
        ui.allocate_ui(vec2(ui.available_width(), CARD_HEIGHT), |ui| {
            ui.set_min_height(CARD_HEIGHT);
            ui.multiply_opacity(if self.is_busy() { 0.6 } else { 1.0 });
            let Some(Answer { order, layouts }) = &mut self.answer else { return };
            match layouts {
                Err(_) if context.checks.problems().iter().any(bars_layouts) => {
                    hint(ui, "There are none until the mission's errors are mended. They are listed under Problems.");
                }
                Err(why) => complaint(ui, &format!("There are none yet. {why}")),
                Ok(layouts) => {
                    if let Some(level) = cards(ui, layouts, &context.skins.of_layouts) {
                        context.requests.push(Request::Generating(Step::Open(level, order.recipe.clone())));
                    }
                }
            }
        });
    }

    fn heading(&mut self, ui: &mut Ui, context: &ViewContext) {
        ui.label("Dungeons that follow it");
        from_right(ui, |ui| {
            let (icon, label) =
                if self.is_folded { (Icon::UP, "Show the dungeons") } else { (Icon::DOWN, "Hide the dungeons") };
            self.is_folded ^= small_icon(ui, icon, label);
            if self.is_folded {
                return;
            }
            self.page += u64::from(small_icon(ui, Icon::RIGHT, "Later seeds"));
            self.page -=
                u64::from(ui.add_enabled_ui(self.page > 0, |ui| small_icon(ui, Icon::LEFT, "Earlier seeds")).inner);
            let has_trap = context.checks.problems().iter().any(|problem| problem.rule == Rule::DungeonTrap);
            let remark = match &self.answer {
                _ if self.is_busy() => RichText::new("Laying out…").weak(),
                Some(Answer { layouts: Ok(_), .. }) if has_trap => {
                    RichText::new("Each has the mission's trap.").color(Colors::of(ui).warning)
                }
                Some(Answer { layouts: Ok(_), .. }) => RichText::new("Click one to open it.").weak(),
                Some(Answer { layouts: Err(_), .. }) | None => return,
            };
            ui.add(Label::new(remark.size(12.0)).truncate());
        });
    }
}

/// A mission that has a trap, or may have, is laid out all the same.
fn bars_layouts(problem: &Problem) -> bool {
    problem.severity == Severity::Error && !matches!(problem.rule, Rule::DungeonTrap | Rule::DungeonUndecided)
}

/// Gives the dungeon that was clicked.
fn cards(ui: &mut Ui, layouts: &mut [Layout], skin: &Skin) -> Option<Level> {
    let size = vec2((ui.available_width() + GAP) / COUNT as f32 - GAP, CARD_HEIGHT);
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for layout in layouts {
            if layout.card(ui, skin, size) {
                clicked = Some(layout.level.clone());
            }
        }
    });
    clicked
}

impl Layout {
    /// Says whether it is clicked.
    fn card(&mut self, ui: &mut Ui, skin: &Skin, size: Vec2) -> bool {
        let colors = Colors::of(ui);
        let response = named_area(ui, size, &format!("Open the dungeon of seed {}", self.seed), false);
        let rect = response.rect;
        ui.painter().rect_filled(rect, 5, colors.canvas);
        self.thumbnail.paint(ui, &self.level, skin, rect.with_max_y(rect.max.y - CAPTION_HEIGHT + 4.0));
        let rooms = counted(self.level.map().expect("it is a dungeon").rooms.len(), "room");
        let at = rect.center_bottom() - vec2(0.0, CAPTION_HEIGHT / 2.0 + 1.0);
        let caption = format!("Seed {}, {rooms}", self.seed);
        ui.painter_at(rect).text(at, Align2::CENTER_CENTER, caption, FontId::proportional(11.5), colors.faint);
        let border = if response.hovered() || response.has_focus() { colors.accent } else { colors.line };
        ui.painter().rect_stroke(rect, 5, Stroke::new(1.0, border), StrokeKind::Inside);
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}
