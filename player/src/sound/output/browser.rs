//! Sends a mixer's samples to the browser, as short pieces that are queued a little ahead.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Interval;
use levelsmith_shell::{browser_window, cause_of};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::Mixer;

const MILLISECONDS_BETWEEN_PIECES: u32 = 20;
/// It bridges a slow frame, and delays each effect by as much.
const SECONDS_AHEAD: f64 = 0.09;
/// After a gap, a piece needs this long to reach the speakers.
const SECONDS_TO_START: f64 = 0.02;
/// What nobody hears may be as coarse as the mixer allows.
const UNHEARD_SAMPLE_RATE: u32 = 1000;
/// A browser allows sound only from one of these on, and they differ in which.
const GESTURES: [&str; 4] = ["keydown", "pointerdown", "pointerup", "touchend"];

struct Speakers {
    mixer: Mixer,
    /// It is made at the first gesture.
    context: Option<AudioContext>,
    /// The sample, by the context's clock, at which the queue ends.
    queued_until: f64,
}

impl Speakers {
    fn wake(&mut self) -> Result<(), JsValue> {
        match &self.context {
            None => self.context = Some(AudioContext::new()?),
            // A phone stops it for a call, too.
            Some(context) if context.state() != AudioContextState::Running => drop(context.resume()?),
            Some(_) => {}
        }
        Ok(())
    }

    fn fill_queue(&mut self) -> Result<(), JsValue> {
        // A pad's press is a gesture with no event.
        if self.context.is_none() && has_had_gesture() {
            self.wake()?;
        }
        let is_hidden = browser_window().document().is_some_and(|document| document.hidden());
        let running = self.context.as_ref().filter(|context| context.state() == AudioContextState::Running);
        let Some(context) = running.filter(|_| !is_hidden) else {
            // Effects must not pile up, and then all burst out.
            self.mixer.render(&mut [0.0; MILLISECONDS_BETWEEN_PIECES as usize], UNHEARD_SAMPLE_RATE);
            return Ok(());
        };
        let rate = f64::from(context.sample_rate());
        let now = context.current_time();
        // Pieces meet with no click only if they start on whole samples.
        if self.queued_until < now * rate {
            self.queued_until = ((now + SECONDS_TO_START) * rate).ceil();
        }
        let length = ((now + SECONDS_AHEAD) * rate - self.queued_until).floor();
        if length < 1.0 {
            return Ok(());
        }
        let mut samples = vec![0.0; length as usize];
        self.mixer.render(&mut samples, rate as u32);
        let piece = context.create_buffer(1, length as u32, context.sample_rate())?;
        piece.copy_to_channel(&samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&piece));
        source.connect_with_audio_node(&context.destination())?;
        source.start_with_when(self.queued_until / rate)?;
        self.queued_until += length;
        Ok(())
    }
}

/// Older browsers do not tell.
fn has_had_gesture() -> bool {
    let activation = js_sys::Reflect::get(&browser_window().navigator(), &"userActivation".into());
    activation.and_then(|found| js_sys::Reflect::get(&found, &"isActive".into())).is_ok_and(|is| is.is_truthy())
}

/// Plays for as long as the page is open.
pub(super) fn start(mixer: Mixer) {
    let speakers = Rc::new(RefCell::new(Speakers { mixer, context: None, queued_until: 0.0 }));
    // The canvas lets no event bubble up from it.
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: true };
    for gesture in GESTURES {
        let speakers = Rc::clone(&speakers);
        let wake = move |_: &web_sys::Event| {
            if let Err(thrown) = speakers.borrow_mut().wake() {
                log::warn!("there is no sound: {}", cause_of(&thrown));
            }
        };
        EventListener::new_with_options(&browser_window(), gesture, options, wake).forget();
    }
    let mut has_failed = false;
    let fill = move || {
        if let Err(thrown) = speakers.borrow_mut().fill_queue()
            && !has_failed
        {
            log::warn!("there is no sound: {}", cause_of(&thrown));
            has_failed = true;
        }
    };
    Interval::new(MILLISECONDS_BETWEEN_PIECES, fill).forget();
}
