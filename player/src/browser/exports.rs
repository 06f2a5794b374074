//! What the module reads, generates and replays, as text. A check compares it with the native build's.

use levelsmith_base::{Game, Seed, Style};
use levelsmith_level::{AnyFile, Generator, Loaded, Pack, Save};
use serde_json::json;
use wasm_bindgen::prelude::*;

fn load(text: &str) -> Result<Loaded, JsError> {
    levelsmith_level::read(text).map_err(|problem| JsError::new(&problem.message))
}

/// The file's canonical `text` and its `problems`, as JSON.
#[wasm_bindgen]
pub fn read(text: &str) -> Result<String, JsError> {
    let loaded = load(text)?;
    let mut problems = Vec::new();
    for problem in loaded.problems() {
        problems.push(json!({"rule": problem.rule.to_string(), "message": problem.message}));
    }
    Ok(json!({"text": loaded.file.to_text(), "problems": problems}).to_string())
}

/// The level that a settings file gives for `seed`.
#[wasm_bindgen]
pub fn generate(settings: &str, seed: &str) -> Result<String, JsError> {
    let generator = Generator::new(&load(settings)?.into_settings()?, None)?;
    Ok(generator.generate(&Seed::new(seed))?.to_text())
}

/// The pack of `levels` levels that `seed` gives in `style`.
#[wasm_bindgen(js_name = generatePack)]
pub fn generate_pack(style: &str, seed: &str, levels: u32) -> Result<String, JsError> {
    let style = match style {
        "classic" => Style::Classic,
        "adventure" => Style::Adventure,
        _ => return Err(JsError::new("the style is neither classic nor adventure")),
    };
    Ok(Pack::generate_in(style, &Seed::new(seed), levels)?.to_text())
}

/// How a replay ends, as `--headless --json` says it.
#[wasm_bindgen]
pub fn replay(text: &str) -> Result<String, JsError> {
    let AnyFile::Replay(replay) = load(text)?.file else { return Err(JsError::new("it is not a replay")) };
    let (result, game) = replay.run()?;
    Ok(json!({"outcome": game.outcome(), "ticks": result.ticks, "state": game.summary()}).to_string())
}
