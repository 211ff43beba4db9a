//! Saves that a test begins from, in today's formats.

use super::*;
use crate::rules::{Format, Series};

/// The tiger's, until somebody changes their animal.
pub const FIRST: Slot = Slot::first_of(Face::Tiger);

/// A saved match on screen, in which the person, if there is one, is X.
pub fn resumed(mode: &str, level: &str, games: u32, moves: &str, showing: usize) -> Tab {
    let level = Level::from_slug(level).unwrap_or(Level::Easy);
    let (mode, address) = match mode {
        "bot" => (Mode::Bot { level, person: Mark::X }, "#/play"),
        "phone" => (Mode::Phone { first: Mark::X }, "#/play/tiger-panda"),
        _ => (Mode::Watch { level }, "#/watch"),
    };
    let browser = Browser::default();
    browser.keep_match(mode, games, moves, showing);
    browser.open(Route::parse(address))
}

/// The same against a bot, in a browser that may have other saves.
pub fn against_bot(browser: &Browser, level: &str, games: u32, moves: &str) -> Tab {
    let level = Level::from_slug(level).unwrap();
    browser.keep_match(Mode::Bot { level, person: Mark::X }, games, moves, 0);
    browser.open(Route::Play)
}

/// A browser whose tiger has these medals, and nothing else.
pub fn with_medals(medals: &str) -> Browser {
    let mut profile = Profile::new(Face::Tiger, &mut || 1);
    profile
        .progress
        .medals
        .extend(medals.split_terminator(' ').map(|it| Step::from_slug(it).unwrap()));
    Browser::holding(&Profile::key(FIRST), &profile.encode())
}

/// The [`Tab::holdings`] of a player who has nearly everything, as the fixtures have them.
pub const FULL: [usize; 6] = [8, 1, 43, 1, 38, 1];

/// A browser whose tiger is that player, and has a tally with the parrot.
pub fn with_everything() -> Browser {
    let profile = Profile::read(fixture!("player-v5.json")).unwrap();
    let profile =
        Profile { face: Face::Tiger, settings: Settings::default(), last_partner: None, ..profile };
    let browser = Browser::holding(&Profile::key(FIRST), &profile.encode());
    let mut rivalries = Rivalries::default();
    rivalries.add([FIRST, Slot::first_of(Face::Parrot)], None, 3);
    browser.set(Rivalries::KEY, &rivalries.encode()).unwrap();
    browser
}

impl Browser {
    /// Saves a match of the tiger's, with the panda if it takes two.
    pub fn keep_match(&self, mode: Mode, games: u32, moves: &str, showing: usize) {
        let length = Length::from_slug(&games.to_string()).unwrap();
        let mut series = Series::new(Format { length, opening: Opening::EachInTurn });
        read_moves(moves).for_each(|square| series.play(square).unwrap());
        let players = Face::STANDARD.map(Slot::first_of);
        let table = match mode {
            Mode::Phone { .. } => Table::new(players[0], players[1]),
            Mode::Watch { .. } => Table::Bots,
            Mode::Bot { .. } | Mode::Online { .. } => Table::Alone(FIRST),
        };
        let saved = SavedMatch {
            players,
            seed: 1,
            mode,
            series,
            showing,
            paused: false,
            hinted: None,
            is_result_seen: false,
        };
        self.set(&table.key(), &saved.encode()).unwrap();
    }
}
