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
mod app;
#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
mod components;
#[cfg(feature = "app")]
mod context;
#[cfg(feature = "app")]
mod migration;
#[cfg(feature = "app")]
mod navigation;
#[cfg(feature = "app")]
mod online;
#[cfg(feature = "app")]
mod pasted;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod players;
#[cfg(feature = "app")]
mod saves;
#[cfg(feature = "app")]
mod screens;
#[cfg(feature = "app")]
mod slug;
#[cfg(all(test, feature = "app"))]
mod tests;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod words;

#[cfg(feature = "app")]
pub use app::start as start_app;
