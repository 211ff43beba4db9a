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

#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
mod model;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod ui;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use ui::start as start_app;

/// Makes a property test try the same `cases` on every run.
#[cfg(all(test, feature = "app"))]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
