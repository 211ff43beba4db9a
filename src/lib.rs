//! Katakut: tic-tac-toe for phones. The [`rules`] and the [`bots`] are usable on their own.
//!
//! Play a game:
//!
//! ```
//! use katakut::rules::{Game, IllegalMove, Mark, Square::*};
//!
//! let mut game = Game::new(Mark::X);
//! for square in [TopLeft, Top, Middle, Left, BottomRight] {
//!     game.play(square)?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Mark::X));
//! assert_eq!(game.play(Right), Err(IllegalMove::GameOver));
//! # Ok::<(), IllegalMove>(())
//! ```
//!
//! Ask the solver, and a bot:
//!
//! ```
//! use katakut::bots::Level;
//! use katakut::rules::{Mark, Position, Square, Value};
//!
//! let position = Position::new(Mark::X).play(Square::TopLeft)?;
//! assert_eq!(position.value(), Value::Draw);
//!
//! let mut random = fastrand::Rng::with_seed(7);
//! let reply = Level::Hard.choices(position).pick(|total| random.usize(..total));
//! assert_eq!(reply, Some(Square::Middle));
//! # Ok::<(), katakut::rules::IllegalMove>(())
//! ```

pub mod bots;
pub mod rules;

// Natively these are built only for their tests, where the parts that just `ui` calls lie unused.
#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod coach;
#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod session;
#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod text;

// The app and the server each use one half of it.
#[cfg(any(target_arch = "wasm32", feature = "server", test))]
#[cfg_attr(not(all(test, feature = "server")), allow(dead_code, unused_imports))]
mod protocol;
#[cfg(any(feature = "server", test))]
#[cfg_attr(not(feature = "server"), allow(dead_code, unused_imports))]
mod relay;
#[cfg(feature = "server")]
mod server;

#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(feature = "server")]
pub use server::run as run_server;
#[cfg(target_arch = "wasm32")]
pub use ui::start as start_app;

/// Makes a property test try the same `cases` on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
