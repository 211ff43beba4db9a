//! A match in words, for the eye and for a screen reader.

use super::{Language, Msg, Named};
use crate::coach::Remark;
use crate::rules::{Game, Line, Mark, Outcome, Position, Square};
use crate::session::{Mode, News, Seat, Table};

/// One message for each way of speaking of a player.
struct Voices {
    you: Msg,
    bot: Msg,
    friend: Msg,
    /// When nobody, or everybody, is "you". It takes the mark.
    mark: Msg,
}

const TURN: Voices = Voices {
    you: Msg::YourTurn,
    bot: Msg::BotsTurn,
    friend: Msg::FriendsTurn,
    mark: Msg::MarksTurn,
};
const GAME_WON: Voices = Voices {
    you: Msg::YouWinGame,
    bot: Msg::BotWinsGame,
    friend: Msg::FriendWinsGame,
    mark: Msg::MarkWinsGame,
};
const MATCH_WON: Voices = Voices {
    you: Msg::YouWinMatch,
    bot: Msg::BotWinsMatch,
    friend: Msg::FriendWinsMatch,
    mark: Msg::MarkWinsMatch,
};

impl Language {
    pub fn name(self, thing: impl Named) -> &'static str {
        self.get(thing.name())
    }

    fn about(self, mode: Mode, mark: Mark, voices: &Voices) -> String {
        let message = match (mode.you(), mode.seat(mark)) {
            (None, _) => voices.mark,
            (_, Seat::Here) => voices.you,
            (_, Seat::Bot(_)) => voices.bot,
            (_, Seat::Friend) => voices.friend,
        };
        self.fill(message, &[mark.letter()])
    }

    pub fn player(self, mode: Mode, mark: Mark) -> String {
        match (mode.seat(mark), mode.you()) {
            (Seat::Bot(level), _) => self.fill(Msg::BotName, &[self.name(level)]),
            (Seat::Here, Some(_)) => self.get(Msg::You).into(),
            (Seat::Friend, Some(_)) => self.get(Msg::Friend).into(),
            (_, None) => {
                self.fill(Msg::PlayerName, &[&self.number(1 + usize::from(mark != mode.near()))])
            }
        }
    }

    /// "Game 2 of 5".
    pub fn progress(self, table: &Table) -> String {
        let games = table.series().format().length.games();
        self.fill(Msg::GameOf, &[&self.number(table.showing() + 1), &self.number(games)])
    }

    /// Both scores, the near player's first.
    pub fn score(self, table: &Table) -> String {
        let (wins, near) = (table.series().wins(), table.mode().near());
        [self.number(wins[near]), self.number(wins[!near])].join("–")
    }

    /// Whose turn it is, or who won the game or the match.
    pub fn status(self, table: &Table) -> String {
        let is_stopped = table.is_paused() && matches!(table.mode(), Mode::Online { .. });
        match table.result().and(table.verdict()) {
            _ if table.is_unbeaten_against_hard() => self.get(Msg::Unbeaten).into(),
            Some(Some(winner)) => self.about(table.mode(), winner, &MATCH_WON),
            Some(None) => self.get(Msg::MatchDrawn).into(),
            None if is_stopped => self.get(Msg::MatchLeft).into(),
            None => self.game_status(table),
        }
    }

    /// The same, for the game on show alone.
    pub fn game_status(self, table: &Table) -> String {
        match table.turn() {
            Some(_) if table.is_paused() => self.get(Msg::Paused).into(),
            Some(mark) => self.about(table.mode(), mark, &TURN),
            None => self.game_result(table.mode(), table.game()),
        }
    }

    /// The smaller line under [`Language::status`]. For watched bots it names the latest move.
    pub fn status_detail(self, table: &Table) -> String {
        match (table.result(), table.mode()) {
            _ if table.is_unbeaten_against_hard() => self.get(Msg::UnbeatenDetail).into(),
            (Some(_), _) if table.showing() > 0 => {
                self.fill(Msg::FinalScore, &[&self.score(table)])
            }
            (_, Mode::Watch { .. }) => Remark::on_game(table.game())
                .0
                .pop()
                .map(|latest| self.caption(latest))
                .unwrap_or_default(),
            _ => String::new(),
        }
    }

    /// What one player is told on their own side of a phone that lies flat.
    pub fn own_status(self, table: &Table, mark: Mark) -> &'static str {
        let is_match = table.result().is_some();
        self.get(match table.verdict() {
            None if table.turn() == Some(mark) => Msg::YourTurn,
            None => Msg::Wait,
            Some(None) if is_match => Msg::MatchDrawn,
            Some(None) => Msg::GameDrawn,
            Some(Some(winner)) if winner != mark => Msg::YouLose,
            Some(Some(_)) if is_match => Msg::YouWinMatch,
            Some(Some(_)) => Msg::YouWinGame,
        })
    }

    fn game_result(self, mode: Mode, game: &Game) -> String {
        match game.outcome().map(Outcome::winner) {
            Some(Some(winner)) => self.about(mode, winner, &GAME_WON),
            Some(None) => self.get(Msg::GameDrawn).into(),
            None => String::new(),
        }
    }

    /// The scoreboard's slot for the game at `index`.
    pub fn slot(self, table: &Table, index: usize) -> String {
        let number = self.number(index + 1);
        match table.shown_game(index) {
            Some(game) => self.fill(
                Msg::Slot,
                &[&number, game.opener().letter(), &self.game_result(table.mode(), game)],
            ),
            None => self.fill(Msg::SlotToCome, &[&number]),
        }
    }

    /// What a screen reader hears when something happens. A retry from a review is no match.
    pub fn news(self, table: &Table, news: News, is_match: bool) -> String {
        let mut sentences = vec![match news {
            News::GameBegan if is_match => self.progress(table),
            News::GameBegan => self.board(table.game().position()),
            News::FriendArrived => return self.get(Msg::FriendArrived).into(),
            News::Board => self.board(table.game().position()),
            News::Placed(mark, square) => {
                self.fill(Msg::Placed, &[mark.letter(), self.name(square)])
            }
        }];
        if let Some(Outcome::Won { mark, lines }) = table.game().outcome() {
            sentences.extend(
                lines
                    .iter()
                    .map(|line| self.fill(Msg::LineMade, &[mark.letter(), self.name(line)])),
            );
        }
        if !is_match || table.result().is_some() {
            sentences.push(self.game_status(table));
        }
        if is_match {
            sentences.extend([self.status(table), self.status_detail(table)]);
        }
        self.sentences(&sentences)
    }

    /// A square's place and content.
    pub fn square(self, position: Position, square: Square) -> String {
        self.fill(Msg::SquareHolds, &[self.name(square), self.content(position, square)])
    }

    /// The whole board, row by row.
    pub fn board(self, position: Position) -> String {
        let rows = Line::ALL[..3].iter().map(|&row| {
            let [a, b, c] = row.squares().map(|square| self.content(position, square));
            self.fill(Msg::RowHolds, &[self.name(row), a, b, c])
        });
        self.sentences(&rows.collect::<Vec<_>>())
    }

    fn content(self, position: Position, square: Square) -> &'static str {
        position.mark_at(square).map_or(self.get(Msg::Empty), Mark::letter)
    }

    /// Joins parts so that each is spoken as a sentence.
    pub fn sentences(self, parts: &[String]) -> String {
        let stop = self.get(Msg::FullStop);
        let mut text = String::new();
        for part in parts.iter().filter(|part| !part.is_empty()) {
            let is_closed = part.ends_with(stop) || part.ends_with(['!', '?', '…']);
            text.extend([
                if text.is_empty() { "" } else { " " },
                part,
                if is_closed { "" } else { stop },
            ]);
        }
        text
    }
}
