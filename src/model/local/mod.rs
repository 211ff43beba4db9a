//! Matches played on this device: against a bot, on one phone, and between two bots.

mod save;

use super::context::Context;
use super::saves::{Saved, Saves};
use super::{Action, Face, Match, Mode, Mood};
use crate::bots::Level;
use crate::rules::{Format, Length};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LocalEvent {
    /// Begin the match that the settings describe.
    Start,
    /// The same, but against this bot and of this length.
    StartAgainst(Level, Length),
    /// Begin a match between two bots.
    Watch,
    Play(Action),
    PlayWatched(Action),
    FacesChanged,
}

/// Something that has just ended, and belongs in the record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    /// The match's seed and the game's index. Two tabs can each see the same game end.
    pub id: (u32, u32),
    pub kind: PlayedKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayedKind {
    BotGame {
        level: Level,
        mood: Mood,
        /// It ends a match that earns the last medal.
        is_unbeaten: bool,
    },
    PhoneMatch {
        faces: [Face; 2],
        winner: Option<Face>,
    },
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

    pub(super) fn has_moves_to_lose(&self) -> bool {
        let unfinished = self.played().filter(|played| played.result().is_none());
        unfinished.is_some_and(|played| played.series().moves().next().is_some())
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        self.played.read(saves);
        self.watched.read(saves);
    }

    /// Gives what `event` has ended, if that belongs in the record.
    pub(super) fn update(&mut self, event: LocalEvent, context: &mut Context) -> Option<Played> {
        let settings = context.settings();
        let seed = context.random();
        let new_match = |mode| Match::new(seed, mode, settings.faces, settings.format());
        match event {
            LocalEvent::Start => self.save(new_match(settings.local_mode()?), context),
            LocalEvent::StartAgainst(level, length) => {
                let mode = Mode::Bot { level, person: settings.mark };
                let format = Format { length, ..settings.format() };
                self.save(Match::new(seed, mode, settings.faces, format), context);
            }
            LocalEvent::FacesChanged => self.save(self.played()?.clone(), context),
            LocalEvent::Watch => {
                let mode = Mode::Watch { level: settings.level };
                self.watched.set(&mut context.saves, new_match(mode));
            }
            LocalEvent::Play(action) => return self.play(action, seed, context),
            LocalEvent::PlayWatched(action) => {
                let mut watched = self.watched()?.clone();
                watched.act(action, seed);
                self.watched.set(&mut context.saves, watched);
            }
        }
        None
    }

    fn play(&mut self, action: Action, seed: u32, context: &mut Context) -> Option<Played> {
        let mut played = self.played()?.clone();
        if action == Action::TryOtherLevel
            && let Some(level) = played.other_level()
        {
            context.change_settings(|settings| settings.level = level);
        }
        let was_under_way = played.turn().is_some();
        played.act(action, seed);
        let ended = what_ended(&played).filter(|_| was_under_way);
        self.save(played, context);
        context.keep_storage();
        ended
    }

    /// A match has the faces that are chosen now, until it is over.
    fn save(&mut self, mut played: Match, context: &mut Context) {
        if played.result().is_none() {
            played.faces = context.settings().faces;
        }
        self.played.set(&mut context.saves, played);
    }
}

fn what_ended(played: &Match) -> Option<Played> {
    let kind = match played.mode() {
        Mode::Bot { level, .. } => PlayedKind::BotGame {
            level,
            mood: played.game_mood()?,
            is_unbeaten: played.is_unbeaten_against_hard(),
        },
        Mode::Phone { .. } => {
            let winner = played.result()?.winner().and_then(|mark| played.player(mark).face());
            PlayedKind::PhoneMatch { faces: played.faces, winner }
        }
        Mode::Watch { .. } | Mode::Online { .. } => return None,
    };
    Some(Played { id: (played.seed, played.showing as u32), kind })
}
