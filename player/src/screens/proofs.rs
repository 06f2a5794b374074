//! The bot's winning replays that a web page holds, and the choice among those of a pack.

use std::rc::Rc;

use anyhow::{Context, anyhow, bail};
use levelsmith_level::{AnyFile, Pack};

use crate::frame::{Frame, Screen};
use crate::menu::Menu;
use crate::opening::{boxed, or_notice};
use crate::play::Viewer;

pub(super) struct Proofs {
    /// One for each level.
    levels: Vec<Proof>,
    pack: Option<Rc<Pack>>,
}

struct Proof {
    title: String,
    skin: Option<String>,
    /// The replay's file, which is read only when it is watched.
    text: Option<String>,
}

impl Proofs {
    /// `texts` are those of the levels of `file`, in their order.
    pub(super) fn new(file: &AnyFile, texts: Vec<Option<String>>) -> Self {
        let mut levels = Vec::new();
        for (level, text) in file.levels().iter().zip(texts) {
            levels.push(Proof { title: level.title(), skin: level.meta().skin.clone(), text });
        }
        let pack = if let AnyFile::Pack(pack) = file { Some(Rc::new(Pack::clone(pack))) } else { None };
        Self { levels, pack }
    }

    pub(super) fn has_any(&self) -> bool {
        self.levels.iter().any(|proof| proof.text.is_some())
    }

    /// The proof of a level, or the list of a pack's.
    pub(super) fn screen(self: &Rc<Self>) -> Box<dyn Screen> {
        match self.pack {
            Some(_) => boxed(ProofList { menu: Menu::default(), proofs: Rc::clone(self) }),
            None => or_notice(self.viewer(0)),
        }
    }

    fn viewer(&self, index: usize) -> anyhow::Result<Box<dyn Screen>> {
        let proof = &self.levels[index];
        let text = proof.text.as_deref().context("there is no proof")?;
        let loaded =
            levelsmith_level::read(text).map_err(|problem| anyhow!("the proof is damaged: {}", problem.message))?;
        let AnyFile::Replay(mut replay) = loaded.file else { bail!("the proof is not a replay") };
        replay.level.meta_mut().skin.clone_from(&proof.skin);
        let viewer = Viewer::new(&replay)?;
        Ok(boxed(match &self.pack {
            Some(pack) => viewer.in_pack(Rc::clone(pack), index),
            None => viewer,
        }))
    }
}

struct ProofList {
    menu: Menu,
    proofs: Rc<Proofs>,
}

impl Screen for ProofList {
    fn show(&mut self, frame: &mut Frame<'_>) {
        let mut page = self.menu.page("Watch a proof");
        for (index, proof) in self.proofs.levels.iter().enumerate() {
            if page.button_if(proof.text.is_some(), &format!("{}. {}", index + 1, proof.title)) {
                frame.push_boxed(or_notice(self.proofs.viewer(index)));
            }
            if proof.text.is_none() {
                page.value("no proof");
            }
        }
        if page.back() {
            frame.back();
        }
        page.show(frame);
    }
}
