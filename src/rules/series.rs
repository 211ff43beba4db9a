use serde::{Deserialize, Serialize};

use super::{ByMark, Game, IllegalMove, Mark, Outcome, Square};

/// How many games a match has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each name is the count")]
pub enum Length {
    One = 1,
    Three = 3,
    Five = 5,
}

impl Length {
    /// Every length, shortest first.
    pub const ALL: [Self; 3] = [Self::One, Self::Three, Self::Five];

    /// The number of games.
    pub const fn games(self) -> usize {
        self as usize
    }
}

/// Who opens each game after the first, which X always opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// The opener alternates.
    EachInTurn,
    /// The loser opens. After a draw, the player who did not open it does.
    WhoeverLost,
}

impl Opening {
    /// Both rules.
    pub const ALL: [Self; 2] = [Self::EachInTurn, Self::WhoeverLost];

    fn next_opener(self, opener: Mark, outcome: Outcome) -> Mark {
        match self {
            Self::EachInTurn => !opener,
            Self::WhoeverLost => !outcome.winner().unwrap_or(opener),
        }
    }
}

/// The settings that the rules of a match depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    /// How many games are played.
    pub length: Length,
    /// Who opens each later game.
    pub opening: Opening,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeriesOutcome {
    /// This player won more games.
    Won(Mark),
    /// Both won as many games.
    Drawn,
}

/// A match: its format and its moves. (`match` is a Rust keyword.)
///
/// When a game ends the next begins at once, and all are played even if the match is decided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub struct Series {
    format: Format,
    /// Never empty.
    games: Vec<Game>,
}

impl Series {
    /// A match in which X is yet to open the first game.
    pub fn new(format: Format) -> Self {
        Self { format, games: vec![Game::new(Mark::X)] }
    }

    /// A match of just `game`, whoever opened it, to be played on from where it stands.
    #[cfg(feature = "app")]
    pub(crate) fn of_one(game: Game) -> Self {
        Self {
            format: Format { length: Length::One, opening: Opening::EachInTurn },
            games: vec![game],
        }
    }

    /// Places the next mark on `square` in the current game. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let begun = self.games.len();
        let game = &mut self.games[begun - 1];
        game.play(square)?;
        if let Some(outcome) = game.outcome()
            && begun < self.format.length.games()
        {
            let opener = self.format.opening.next_opener(game.opener(), outcome);
            self.games.push(Game::new(opener));
        }
        Ok(())
    }

    /// The match's length and opening rule.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The games begun so far, the current one last.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The game being played, or the last one when the match is over.
    pub fn current(&self) -> &Game {
        &self.games[self.games.len() - 1]
    }

    /// Every move of the match, in order. Playing them into a new series gives this one.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        self.games.iter().flat_map(Game::moves).copied()
    }

    /// The games that each player has won.
    pub fn wins(&self) -> ByMark<usize> {
        let mut wins = ByMark::default();
        for winner in self.games.iter().filter_map(|game| game.outcome()?.winner()) {
            wins[winner] += 1;
        }
        wins
    }

    /// How the match ended, or `None` until its last game is over.
    pub fn outcome(&self) -> Option<SeriesOutcome> {
        self.current().outcome()?;
        let wins = self.wins();
        let leader = Mark::ALL.into_iter().find(|&mark| wins[mark] > wins[!mark]);
        Some(leader.map_or(SeriesOutcome::Drawn, SeriesOutcome::Won))
    }
}

/// A match as it is stored. Reading one plays its moves, so an impossible match cannot be read.
#[derive(Serialize, Deserialize)]
struct Record {
    format: Format,
    /// Each square's index.
    moves: Vec<usize>,
}

impl From<Series> for Record {
    fn from(series: Series) -> Self {
        Self { format: series.format, moves: series.moves().map(Square::index).collect() }
    }
}

impl TryFrom<Record> for Series {
    type Error = &'static str;

    fn try_from(record: Record) -> Result<Self, Self::Error> {
        let mut series = Self::new(record.format);
        for index in record.moves {
            let square = Square::from_index(index).ok_or("no such square")?;
            series.play(square).map_err(|_| "an illegal move")?;
        }
        Ok(series)
    }
}
