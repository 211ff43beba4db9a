//! A match as one screen sees it. Local play, online play and a review's retry each own some.

mod mode;

pub use mode::{Mode, Mood, Player, Seat};

use super::{Face, Friend, Reaction};
use crate::bots::Level;
use crate::coach::Scene;
use crate::rules::{
    Format, Game, Length, Mark, Outcome, Position, Series, SeriesOutcome, Square, Squares,
};

/// Long enough for a bot's move to be seen as its own event.
const BOT_PAUSE_MILLIS: u32 = 550;
/// How long a finished board stays when nobody here is playing.
const WATCHED_RESULT_MILLIS: u32 = 2_000;

/// Who sits where, the moves, and the game on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// Decides the bots' luck, so that two tabs, or a reload, agree on every reply.
    pub(super) seed: u32,
    pub(super) mode: Mode,
    /// The near player's, then the far one's. A bot has its own instead.
    pub(super) faces: [Face; 2],
    pub(super) series: Series,
    /// An index into the series' games.
    pub(super) showing: usize,
    /// Nobody may move: the watcher has paused, or a friend has left.
    pub(super) paused: bool,
    /// How many moves the match had when a hint was last asked for.
    pub(super) hinted: Option<usize>,
    /// It has ended on this device, in front of its player.
    pub(super) is_result_seen: bool,
    /// What this phone keeps of the far player, in a room where it has a seat.
    pub(super) friend: Option<Box<Friend>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Tap(Square),
    Hint,
    MoveBot,
    NextGame,
    Rematch,
    /// Start again with the easier or harder bot on offer.
    TryOtherLevel,
    Pause(bool),
    /// One move of a paused match between bots.
    Step,
}

/// How a game or a match ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won(Mark),
    Drawn,
}

impl Ending {
    pub fn of(game: &Game) -> Option<Self> {
        Some(match game.outcome()? {
            Outcome::Won { mark, .. } => Self::Won(mark),
            Outcome::Drawn => Self::Drawn,
        })
    }

    pub fn mood_of(self, mark: Mark) -> Mood {
        match self {
            Self::Won(winner) if winner == mark => Mood::Win,
            Self::Won(_) => Mood::Loss,
            Self::Drawn => Mood::Draw,
        }
    }

    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Won(mark) => Some(mark),
            Self::Drawn => None,
        }
    }
}

/// A wait, and what to do after it. It names one moment of one match, and does nothing at any
/// other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timer {
    pub millis: u32,
    pub(super) action: Action,
    seed: u32,
    game: usize,
    moves: usize,
}

/// Something that a screen reader should say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// Another game is on show.
    GameBegan,
    Placed(Mark, Square),
    /// The whole board, because the player asked for it.
    Board,
    /// Their face has yet to follow.
    FriendJoined,
    FriendArrived,
    FriendReacted(Reaction),
    Copied,
}

impl Match {
    pub fn new(seed: u32, mode: Mode, faces: [Face; 2], format: Format) -> Self {
        Self {
            seed,
            mode,
            faces,
            series: Series::new(format),
            showing: 0,
            paused: false,
            hinted: None,
            is_result_seen: false,
            friend: None,
        }
    }

    /// `game`, to be played on against Hard by whoever is to move.
    pub(super) fn against_hard(seed: u32, faces: [Face; 2], game: Game) -> Self {
        let mode = Mode::Bot { level: Level::Hard, person: game.position().mover() };
        let series = Series::of_one(game);
        let new = Self::new(seed, mode, faces, series.format());
        Self { series, ..new }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn player(&self, mark: Mark) -> Player {
        let [near, far] = self.faces;
        match self.mode.seat(mark) {
            Seat::Bot(level) => Player::Bot(level),
            Seat::Here | Seat::Friend => {
                Player::Person(if mark == self.mode.near() { near } else { far })
            }
        }
    }

    /// What this phone keeps of the player who has `mark`, if that is a friend online.
    pub fn friend(&self, mark: Mark) -> Option<&Friend> {
        self.friend.as_deref().filter(|_| mark != self.mode.near())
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

    pub fn is_result_seen(&self) -> bool {
        self.is_result_seen
    }

    /// Whether it has begun, and is unfinished.
    pub(super) fn has_moves_to_lose(&self) -> bool {
        self.result().is_none() && self.series.moves().next().is_some()
    }

    /// The game on show.
    pub fn game(&self) -> &Game {
        &self.series.games()[self.showing]
    }

    /// The game at `index`, if it is or has been on show.
    pub fn shown_game(&self, index: usize) -> Option<&Game> {
        self.series.games()[..=self.showing].get(index)
    }

    /// The latest board that has a mark on it, though an earlier one may still be on show.
    pub fn latest_position(&self) -> Position {
        self.series.games()[self.latest_game()].position()
    }

    /// That board's index.
    pub fn latest_game(&self) -> usize {
        let begun = self.series.games().iter().rposition(|game| !game.moves().is_empty());
        begun.unwrap_or_default()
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

    /// Whose turn it is, unless nobody may move.
    pub fn mover(&self) -> Option<Mark> {
        self.turn().filter(|_| !self.paused)
    }

    fn seat_to_move(&self) -> Option<Seat> {
        self.mover().map(|mark| self.mode.seat(mark))
    }

    /// The squares that a person at this screen may play now.
    pub fn playable(&self) -> Squares {
        match self.seat_to_move() {
            Some(Seat::Here) => self.game().position().legal_moves(),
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
    pub fn result(&self) -> Option<Ending> {
        Some(match self.series.outcome().filter(|_| !self.has_next_game())? {
            SeriesOutcome::Won(mark) => Ending::Won(mark),
            SeriesOutcome::Drawn => Ending::Drawn,
        })
    }

    /// How the match ended if it is over, else how the game on show did.
    pub fn ending(&self) -> Option<Ending> {
        self.result().or(Ending::of(self.game()))
    }

    pub fn game_mood(&self) -> Option<Mood> {
        Some(self.mode.mood(Ending::of(self.game())?))
    }

    pub fn match_mood(&self) -> Option<Mood> {
        let mood = self.mode.mood(self.result()?);
        Some(if self.is_unbeaten_against_hard() { Mood::Win } else { mood })
    }

    /// The harder bot after a match won, the easier after a match lost.
    pub fn other_level(&self) -> Option<Level> {
        let Mode::Bot { level, .. } = self.mode else { return None };
        match self.mode.mood(self.result()?) {
            Mood::Win => level.harder(),
            Mood::Loss => level.easier(),
            Mood::Draw => None,
        }
    }

    /// Whether this is a match against Hard, which has won no game of it so far.
    fn has_held_hard(&self) -> bool {
        matches!(self.mode, Mode::Bot { level: Level::Hard, person }
            if self.series.wins()[!person] == 0)
    }

    /// Whether a hint has been asked for in the game on show.
    pub fn is_game_hinted(&self) -> bool {
        let earlier = &self.series.games()[..self.showing];
        self.hinted >= Some(earlier.iter().map(|game| game.moves().len()).sum())
    }

    /// Whether it also has five games, and has had no hint.
    pub fn is_flawless_against_hard(&self) -> bool {
        self.has_held_hard() && self.series.format().length == Length::Five && self.hinted.is_none()
    }

    /// Whether such a match has been played to its end.
    pub fn is_unbeaten_against_hard(&self) -> bool {
        self.result().is_some() && self.is_flawless_against_hard()
    }

    /// Whether Hard has been held to the end, but in too few games or with a hint.
    pub fn is_near_medal(&self) -> bool {
        self.result().is_some() && self.has_held_hard() && !self.is_flawless_against_hard()
    }

    /// What the match is waiting for, if it goes on by itself.
    pub fn timer(&self) -> Option<Timer> {
        let is_watched = Mark::ALL.into_iter().all(|mark| self.mode.seat(mark) != Seat::Here);
        let (millis, action) = match self.seat_to_move() {
            Some(Seat::Bot(_)) => (BOT_PAUSE_MILLIS, Action::MoveBot),
            None if is_watched && self.has_next_game() && !self.paused => {
                (WATCHED_RESULT_MILLIS, Action::NextGame)
            }
            _ => return None,
        };
        let moves = self.game().moves().len();
        Some(Timer { millis, action, seed: self.seed, game: self.showing, moves })
    }

    /// What has happened on screen since `old` was there.
    pub(super) fn news_since(&self, old: Option<&Self>) -> Option<News> {
        let is_same_game = |old: &&Self| old.seed == self.seed && old.showing == self.showing;
        let Some(old) = old.filter(is_same_game) else { return Some(News::GameBegan) };
        let &square = self.game().moves().get(old.game().moves().len()..)?.last()?;
        Some(News::Placed(self.game().position().mark_at(square)?, square))
    }

    /// Does `action` on this device, if it is allowed now. A new match takes `seed`.
    pub(super) fn act(&mut self, action: Action, seed: u32) {
        let faces = self.faces;
        let format = self.series.format();
        match action {
            Action::Tap(square) if self.playable().contains(square) => _ = self.series.play(square),
            Action::Hint if !self.playable().is_empty() => {
                self.hinted = Some(self.series.moves().count());
            }
            Action::MoveBot if !self.paused => self.move_bot(),
            Action::Step if self.paused => self.move_bot(),
            Action::NextGame if self.has_next_game() => self.showing += 1,
            Action::Rematch if self.result().is_some() => {
                *self = Self::new(seed, self.mode.for_rematch(), faces, format);
            }
            Action::TryOtherLevel => {
                if let Some(level) = self.other_level() {
                    *self = Self::new(
                        seed,
                        Mode::Bot { level, person: self.mode.near() },
                        faces,
                        format,
                    );
                }
            }
            Action::Pause(paused) if matches!(self.mode, Mode::Watch { .. }) => {
                self.paused = paused;
            }
            _ => {}
        }
    }

    fn move_bot(&mut self) {
        let Some(Seat::Bot(level)) = self.turn().map(|mark| self.mode.seat(mark)) else { return };
        // Each move of the match has luck of its own.
        let moment = (10 * self.showing + self.game().moves().len()) as u64;
        let mut luck = fastrand::Rng::with_seed(u64::from(self.seed) << 8 | moment);
        let choices = level.choices(self.game().position());
        if let Some(square) = choices.pick(|total| luck.u32(..total as u32) as usize) {
            _ = self.series.play(square);
        }
    }
}
