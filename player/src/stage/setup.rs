//! The menu from which a run begins.

use levelsmith_base::Style;

use super::record::{Checkpoint, Record, Score};
use super::run::Run;
use crate::frame::{Frame, Move, Screen, Services};
use crate::menu::{Confirmation, Menu};
use crate::opening::{boxed, or_notice};
use crate::play::SeedEntry;

pub(crate) struct Setup {
    menu: Menu,
    seed: SeedEntry,
    style: Style,
    /// Forgotten when a run begins, as the run will change it.
    record: Option<Record>,
    confirmation: Option<Confirmation>,
}

impl Setup {
    pub(crate) fn new(services: &mut Services) -> Self {
        Self {
            menu: Menu::default(),
            seed: SeedEntry::default(),
            style: Style::Adventure,
            record: Some(Record::load(services)),
            confirmation: None,
        }
    }
}

impl Setup {
    fn play(&mut self, run: anyhow::Result<Run>, frame: &mut Frame<'_>) {
        self.record = None;
        frame.moves.push(Move::Push(or_notice(run.map(boxed))));
    }

    fn start(&mut self, frame: &mut Frame<'_>) {
        self.play(Run::begin(Checkpoint::new(self.seed.seed(), self.style), None), frame);
    }
}

impl Screen for Setup {
    fn show(&mut self, frame: &mut Frame<'_>) {
        if let Some(confirmation) = &mut self.confirmation {
            let Some(agrees) = confirmation.show(frame) else { return };
            self.confirmation = None;
            if agrees {
                self.start(frame);
            }
            return;
        }
        let record = self.record.get_or_insert_with(|| Record::load(frame.services)).clone();
        let mut page = self.menu.page("Stages");
        page.picture(levelsmith_art::stage::cast());
        page.text(
            "Aim with the mouse. Your attacks fire by themselves. Keep moving, find the exit, and kill its warden.",
        );
        if let Some(Score { stage, gold, kills }) = record.best {
            page.text(format!("Best run\tstage {stage}, {gold} gold, {kills} kills"));
        }
        let mut continued = None;
        if let Some(run) = &record.unfinished {
            if page.button("Continue") {
                continued = Some(run.clone());
            }
            page.value(format!("stage {}, level {}", run.start.stage, run.start.growth.level));
        }
        let mut starts = page.button("Start");
        page.style(&mut self.style);
        page.hint(if self.style == Style::Adventure {
            "Each stage is another place, with its own rooms and enemies."
        } else {
            "Every stage has the same look, and the usual mix of enemies."
        });
        starts |= self.seed.row(&mut page);
        if page.back() {
            frame.back();
        }
        page.show(frame);
        if let Some(checkpoint) = continued {
            self.play(Run::continued(checkpoint), frame);
        } else if starts && record.unfinished.is_some() {
            self.confirmation = Some(Confirmation::of_replacing_save());
        } else if starts {
            self.start(frame);
        }
    }
}
