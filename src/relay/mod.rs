//! A room's logic: seats, repeats and limits. It does no I/O and knows no rules.

mod allowance;
mod room;
mod visitor;

pub use allowance::Allowance;
pub use room::Room;
pub use visitor::Visitor;
