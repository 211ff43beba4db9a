use super::event::Ticket;
use super::{Action, Mode, Mood, News, Seat, Timer};
use crate::bots::Level;
use crate::coach::Scene;
use crate::rules::{Format, Game, Mark, Series, SeriesOutcome, Square, Squares};

/// Long enough for a bot's move to be seen as its own event.
const BOT_PAUSE_MILLIS: u32 = 550;
/// How long a finished board stays when nobody here is playing.
const WATCHED_RESULT_MILLIS: u32 = 2_000;

/// A match as one device sees it: who sits where, the moves, and the game on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Decides the bots' luck, so that two tabs, or a reload, agree on every reply.
    pub(super) seed: u32,
    pub(super) mode: Mode,
    pub(super) series: Series,
    /// An index into the series' games.
    pub(super) showing: usize,
    /// Nobody may move: the watcher has paused, or a friend has left.
    pub(super) paused: bool,
}

impl Table {
    pub fn new(seed: u32, mode: Mode, format: Format) -> Self {
        Self { seed, mode, series: Series::new(format), showing: 0, paused: false }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn showing(&self) -> usize {
        self.showing
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The game on show.
    pub fn game(&self) -> &Game {
        &self.series.games()[self.showing]
    }

    /// The game at `index`, if it is or has been on show.
    pub fn shown_game(&self, index: usize) -> Option<&Game> {
        self.series.games()[..=self.showing].get(index)
    }

    pub fn scene(&self) -> Scene {
        Scene {
            playable: self.playable(),
            ringed: self.ringed(),
            ..Scene::of(self.game().position())
        }
    }

    pub fn turn(&self) -> Option<Mark> {
        self.game().position().turn()
    }

    /// The squares that a person at this screen may play now.
    pub fn playable(&self) -> Squares {
        match self.turn().map(|mark| self.mode.seat(mark)) {
            Some(Seat::Here) if !self.paused => self.game().position().legal_moves(),
            _ => Squares::NONE,
        }
    }

    /// The opponent's latest mark, or the latest of all when there is no one opponent.
    pub fn ringed(&self) -> Option<Square> {
        let game = self.game();
        let mut latest_first = game.moves().iter().copied().rev();
        latest_first.find(|&square| game.position().mark_at(square) != self.mode.you())
    }

    pub fn has_next_game(&self) -> bool {
        self.showing + 1 < self.series.games().len()
    }

    /// The match's result, once its last game is over and on show.
    pub fn result(&self) -> Option<SeriesOutcome> {
        self.series.outcome().filter(|_| !self.has_next_game())
    }

    /// Who won the match if it is over, else the game on show. The inner `None` is a draw.
    pub fn verdict(&self) -> Option<Option<Mark>> {
        match self.result() {
            Some(SeriesOutcome::Won(mark)) => Some(Some(mark)),
            Some(SeriesOutcome::Drawn) => Some(None),
            None => Some(self.game().outcome()?.winner()),
        }
    }

    pub fn mood(&self) -> Option<Mood> {
        let mood = self.mode.mood(self.verdict()?);
        Some(if self.is_unbeaten_against_hard() { Mood::Win } else { mood })
    }

    /// The harder bot after a match won, the easier after a match lost.
    pub fn next_step(&self) -> Option<Level> {
        match (self.mode, self.result()?) {
            (Mode::Bot { level, person }, SeriesOutcome::Won(winner)) if winner == person => {
                level.harder()
            }
            (Mode::Bot { level, .. }, SeriesOutcome::Won(_)) => level.easier(),
            _ => None,
        }
    }

    /// Whether the match is over, and Hard won no game of it.
    pub fn is_unbeaten_against_hard(&self) -> bool {
        matches!(self.mode, Mode::Bot { level: Level::Hard, person }
            if self.result().is_some() && self.series.wins()[!person] == 0)
    }

    /// What this table is waiting for, if it goes on by itself.
    pub fn timer(&self) -> Option<Timer> {
        let watching = Mark::ALL.into_iter().all(|mark| self.mode.seat(mark) != Seat::Here);
        let millis = match self.turn().map(|mark| self.mode.seat(mark)) {
            _ if self.paused => return None,
            Some(Seat::Bot(_)) => BOT_PAUSE_MILLIS,
            None if watching && self.has_next_game() => WATCHED_RESULT_MILLIS,
            _ => return None,
        };
        let ticket =
            Ticket { seed: self.seed, game: self.showing, moves: self.game().moves().len() };
        Some(Timer { ticket, millis })
    }

    /// What has happened on screen since `old` was there.
    pub(super) fn news_since(&self, old: Option<&Self>) -> Option<News> {
        let Some(old) = old.filter(|old| (old.seed, old.showing) == (self.seed, self.showing))
        else {
            return Some(News::GameBegan);
        };
        let &square = self.game().moves().get(old.game().moves().len()..)?.last()?;
        Some(News::Placed(self.game().position().mark_at(square)?, square))
    }

    /// Does what `action` asks of a local match, if that is allowed now. A new match takes `seed`.
    pub(super) fn act(&mut self, action: Action, seed: u32) {
        let format = self.series.format();
        match (action, self.next_step()) {
            (Action::Tap(square), _) if self.playable().contains(square) => {
                _ = self.series.play(square)
            }
            (Action::NextGame, _) if self.has_next_game() => self.showing += 1,
            (Action::Rematch, _) if self.result().is_some() => {
                *self = Self::new(seed, self.mode, format)
            }
            (Action::NextStep, Some(level)) => {
                *self = Self::new(seed, Mode::Bot { level, person: self.mode.near() }, format)
            }
            (Action::Pause(paused), _) if matches!(self.mode, Mode::Watch { .. }) => {
                self.paused = paused
            }
            _ => {}
        }
    }

    /// Plays for the bot whose turn it is, if it is one's.
    pub(super) fn move_bot(&mut self) {
        let Some(Seat::Bot(level)) = self.turn().map(|mark| self.mode.seat(mark)) else { return };
        let moment = (10 * self.showing + self.game().moves().len()) as u64;
        let mut luck = fastrand::Rng::with_seed(u64::from(self.seed) << 8 | moment);
        let choices = level.choices(self.game().position());
        if let Some(square) = choices.pick(|total| luck.u32(..total as u32) as usize) {
            _ = self.series.play(square);
        }
    }
}
