//! Sends a mixer's samples to the speakers, until its player is gone. With no device, it returns at once.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod portable;

#[cfg(target_os = "linux")]
pub(super) use alsa::play;
#[cfg(not(target_os = "linux"))]
pub(super) use portable::play;
