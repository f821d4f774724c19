//! The macroquad loop, and storage, sockets and sound for each target.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
mod lateness;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod paint;
#[cfg(any(target_arch = "wasm32", target_os = "android", feature = "sound"))]
mod synth;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(not(target_os = "android"))]
mod window;

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use desktop::main;
#[cfg(target_arch = "wasm32")]
pub use web::main;
