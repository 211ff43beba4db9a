//! Matches played on this device: against a bot, on one phone, and between two bots.

mod save;
mod table;

pub use table::Table;

use super::context::Context;
use super::saves::{Saved, Saves};
use super::{Action, Face, Match, Mode, Mood, Route};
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
}

/// Something that has just ended, and belongs in the record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    /// The match's seed and the game's index. Two tabs can each see the same game end.
    pub id: (u32, u32),
    /// The near player's, then the far one's.
    pub faces: [Face; 2],
    pub kind: PlayedKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayedKind {
    BotGame(BotGame),
    PhoneMatch { winner: Option<Face> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotGame {
    pub level: Level,
    pub mood: Mood,
    pub is_hinted: bool,
    /// It ends a match that earns the last medal.
    pub is_unbeaten: bool,
}

pub struct LocalPlay {
    /// Every table, whether or not it has a match.
    tables: Vec<(Table, Saved<Match>)>,
    /// It stays, even if another tab changes the player.
    on_screen: Option<Table>,
    watched: Saved<Match>,
}

impl LocalPlay {
    pub(super) fn new() -> Self {
        let empty = |table: Table| (table, Saved::new(&format!("match:{}", table.name())));
        Self {
            tables: Table::all().map(empty).collect(),
            on_screen: None,
            watched: Saved::new("match:bots"),
        }
    }

    /// The match of the play screen.
    pub fn played(&self) -> Option<&Match> {
        self.at(self.on_screen?)
    }

    pub fn watched(&self) -> Option<&Match> {
        self.watched.get()
    }

    pub fn at(&self, table: Table) -> Option<&Match> {
        self.tables.iter().find(|(each, _)| *each == table)?.1.get()
    }

    /// The matches that `face` has a part in.
    pub fn of(&self, face: Face) -> impl Iterator<Item = (Table, &Match)> {
        let own = self.tables.iter().filter(move |(table, _)| table.faces().contains(&face));
        own.filter_map(|(table, saved)| Some((*table, saved.get()?)))
    }

    pub(super) fn has_moves_to_lose(&self, table: Table) -> bool {
        self.at(table).is_some_and(Match::has_moves_to_lose)
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        for (_, saved) in &mut self.tables {
            saved.read(saves);
        }
        self.watched.read(saves);
    }

    /// Reads only what a move can change.
    pub(super) fn read_active_saves(&mut self, saves: &mut Saves) {
        if let Some(table) = self.on_screen {
            self.saved(table).read(saves);
        }
        self.watched.read(saves);
    }

    pub(super) fn enter_screen(&mut self, context: &Context) {
        self.on_screen = (context.route == Route::Play).then(|| context.settings().last_table());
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

    /// Notes that the end of the match on screen has been watched.
    pub(super) fn see_result(&mut self, context: &mut Context) {
        if let Some(played) = self.played().filter(|played| !played.is_result_seen) {
            self.save(Match { is_result_seen: true, ..played.clone() }, context);
        }
    }

    /// Takes a match from an older release, unless one here has got further or would be lost.
    /// False if it could not be stored.
    pub(super) fn adopt(&mut self, new: Match, saves: &mut Saves) -> bool {
        let saved = match new.mode {
            Mode::Watch { .. } => &mut self.watched,
            _ => self.saved(Table::of(&new)),
        };
        let reach = |played: &Match| (played.series.moves().count(), played.showing);
        let is_wanted = saved.get().is_none_or(|old| {
            if old.seed == new.seed { reach(old) < reach(&new) } else { !old.has_moves_to_lose() }
        });
        !is_wanted || saved.set(saves, new)
    }

    /// Gives the matches of `old` to `new`, which is unused.
    pub(super) fn rename(&mut self, old: Face, new: Face, saves: &mut Saves) {
        let own = Vec::from_iter(self.of(old).map(|(table, played)| (table, played.clone())));
        for (table, mut played) in own {
            played.faces = played.faces.map(|face| face.renamed(old, new));
            let moved = Table::of(&played);
            if self.saved(moved).set(saves, played) && moved != table {
                self.saved(table).remove(saves);
            }
        }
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

    /// It becomes the latest match of those who play in it.
    fn save(&mut self, played: Match, context: &mut Context) {
        let table = Table::of(&played);
        self.saved(table).set(&mut context.saves, played);
        self.on_screen = Some(table);
        context.change_settings(|settings| {
            for face in table.faces() {
                settings.last_tables[face as usize] = table;
            }
        });
    }

    fn saved(&mut self, table: Table) -> &mut Saved<Match> {
        let found = self.tables.iter_mut().find(|(each, _)| *each == table);
        &mut found.expect("every table is listed").1
    }
}

fn what_ended(played: &Match) -> Option<Played> {
    let kind = match played.mode() {
        Mode::Bot { level, .. } => PlayedKind::BotGame(BotGame {
            level,
            mood: played.game_mood()?,
            is_hinted: played.is_game_hinted(),
            is_unbeaten: played.is_unbeaten_against_hard(),
        }),
        Mode::Phone { .. } => {
            let winner = played.result()?.winner().and_then(|mark| played.player(mark).face());
            PlayedKind::PhoneMatch { winner }
        }
        Mode::Watch { .. } | Mode::Online { .. } => return None,
    };
    Some(Played { id: (played.seed, played.showing as u32), faces: played.faces, kind })
}
