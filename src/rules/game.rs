use super::{IllegalMove, Mark, Outcome, Position, Square};

/// One game: who opened it, and its moves in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    opener: Mark,
    moves: Vec<Square>,
    position: Position,
}

impl Game {
    /// A game in which `opener` is yet to move.
    pub fn new(opener: Mark) -> Self {
        Self { opener, moves: Vec::new(), position: Position::new(opener) }
    }

    /// Places the next mark on `square`. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position = self.position.play(square)?;
        self.moves.push(square);
        Ok(())
    }

    /// Who moved, or moves, first.
    pub fn opener(&self) -> Mark {
        self.opener
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The board as it stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }
}
