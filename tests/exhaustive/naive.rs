//! A second tic-tac-toe, as plain as can be, that shares no code with the real one.

use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Naive {
    pub cells: [&'static str; 9],
    pub turn: &'static str,
}

impl Naive {
    pub fn new(opener: &'static str) -> Self {
        Self { cells: [""; 9], turn: opener }
    }

    pub fn lines(&self) -> Vec<[usize; 3]> {
        let rows = (0..3).map(|row| [3 * row, 3 * row + 1, 3 * row + 2]);
        let columns = (0..3).map(|column| [column, column + 3, column + 6]);
        let cells = &self.cells;
        let complete = |&[a, b, c]: &[usize; 3]| {
            !cells[a].is_empty() && cells[a] == cells[b] && cells[b] == cells[c]
        };
        rows.chain(columns).chain([[0, 4, 8], [2, 4, 6]]).filter(complete).collect()
    }

    pub fn winner(&self) -> Option<&'static str> {
        self.lines().first().map(|line| self.cells[line[0]])
    }

    pub fn moves(&self) -> Vec<usize> {
        let over = self.winner().is_some();
        (0..9).filter(|&cell| !over && self.cells[cell].is_empty()).collect()
    }

    pub fn play(mut self, cell: usize) -> Self {
        self.cells[cell] = self.turn;
        self.pass()
    }

    pub fn pass(self) -> Self {
        Self { turn: if self.turn == "X" { "O" } else { "X" }, ..self }
    }

    pub fn winning_moves(&self) -> Vec<usize> {
        self.moves().into_iter().filter(|&cell| self.play(cell).winner().is_some()).collect()
    }

    /// Minimax for the player to move: 100 less the marks to come for a win, its negative for a
    /// loss, and 0 for a draw.
    pub fn score(&self, known: &mut HashMap<Self, i32>) -> i32 {
        if self.winner().is_some() {
            return -100;
        }
        if let Some(&score) = known.get(self) {
            return score;
        }
        let best =
            self.moves().into_iter().map(|cell| self.score_of(cell, known)).max().unwrap_or(0);
        known.insert(*self, best);
        best
    }

    pub fn score_of(&self, cell: usize, known: &mut HashMap<Self, i32>) -> i32 {
        let score = -self.play(cell).score(known);
        score - score.signum()
    }
}
