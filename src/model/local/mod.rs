//! Matches played on this device: against a bot, on one phone, and between two bots.

mod save;

use super::context::Context;
use super::saves::{Saved, Saves};
use super::{Action, Ending, Match, Mode, Mood};
use crate::bots::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LocalEvent {
    /// Begin the match that the settings describe.
    Start,
    /// Begin a match between two bots.
    Watch,
    Played(Action),
    Watched(Action),
}

/// A game against a bot that has just ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotGame {
    pub level: Level,
    pub mood: Mood,
    /// The match's seed and the game's index. Two tabs can each see the same game end.
    pub id: (u32, u32),
}

pub struct LocalPlay {
    played: Saved<Match>,
    /// Kept apart, so that watching the bots never costs the player their match.
    watched: Saved<Match>,
}

impl LocalPlay {
    pub(super) fn new() -> Self {
        Self { played: Saved::new("match"), watched: Saved::new("watch") }
    }

    pub fn played(&self) -> Option<&Match> {
        self.played.get()
    }

    pub fn watched(&self) -> Option<&Match> {
        self.watched.get()
    }

    /// The match that the game page offers to go on with.
    pub fn unfinished(&self) -> Option<&Match> {
        self.played().filter(|played| played.result().is_none())
    }

    pub(super) fn has_moves_to_lose(&self) -> bool {
        self.unfinished().is_some_and(|played| played.series().moves().next().is_some())
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        self.played.read(saves);
        self.watched.read(saves);
    }

    /// Gives the game that `event` ended, if it was against a bot.
    pub(super) fn update(&mut self, event: LocalEvent, context: &mut Context) -> Option<BotGame> {
        let (settings, seed) = (context.settings(), context.random());
        match event {
            LocalEvent::Start => {
                let started = Match::new(seed, settings.local_mode()?, settings.format());
                self.played.set(&mut context.saves, started);
            }
            LocalEvent::Watch => {
                let mode = Mode::Watch { level: settings.level };
                self.watched.set(&mut context.saves, Match::new(seed, mode, settings.format()));
            }
            LocalEvent::Played(action) => return self.play(action, seed, context),
            LocalEvent::Watched(action) => {
                let mut watched = self.watched()?.clone();
                watched.act(action, seed);
                self.watched.set(&mut context.saves, watched);
            }
        }
        None
    }

    fn play(&mut self, action: Action, seed: u32, context: &mut Context) -> Option<BotGame> {
        let mut played = self.played()?.clone();
        if let (Action::TryOtherLevel, Some(level)) = (action, played.other_level()) {
            context.change_settings(|settings| settings.level = level);
        }
        let was_under_way = played.turn().is_some();
        played.act(action, seed);
        let ended = bot_game(&played).filter(|_| was_under_way);
        self.played.set(&mut context.saves, played);
        context.keep_storage();
        ended
    }
}

fn bot_game(played: &Match) -> Option<BotGame> {
    let Mode::Bot { level, .. } = played.mode() else { return None };
    let mood = played.mode().mood(Ending::of(played.game())?);
    Some(BotGame { level, mood, id: (played.seed, played.showing as u32) })
}
