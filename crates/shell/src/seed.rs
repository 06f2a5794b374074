//! Seeds for those who give none.

use levelsmith_base::Seed;

/// Six digits are few enough to remember, and to pass on.
const LARGEST: u64 = 999_999;

/// A seed that is chosen at random.
pub fn fresh_seed() -> Seed {
    #[cfg(not(target_arch = "wasm32"))]
    let number = rand::random_range(1..=LARGEST);
    #[cfg(target_arch = "wasm32")]
    let number = 1 + (js_sys::Math::random() * LARGEST as f64) as u64;
    Seed::from(number)
}
