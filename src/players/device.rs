//! This phone as one tab knows it, and what its players can do on it.

use super::{
    Action, Clearing, Deed, Face, Match, Mode, Move, News, Prize, Progress, Roster, Settings,
    Table, Tables,
};
use crate::coach::Remark;
use crate::rules::Format;
use crate::saves::{Saved, Saves, Storage};

pub struct Device {
    /// The page is out of view.
    pub is_hidden: bool,
    pub saves: Saves,
    pub roster: Roster,
    pub tables: Tables,
    settings: Saved<Settings>,
    random: Box<dyn FnMut() -> u32>,
    clock: Box<dyn Fn() -> u32>,
}

/// What came of an action in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub news: News,
    pub prize: Option<Prize>,
}

impl Device {
    pub fn new(
        storage: Box<dyn Storage>,
        random: Box<dyn FnMut() -> u32>,
        clock: Box<dyn Fn() -> u32>,
    ) -> Self {
        Self {
            is_hidden: false,
            saves: Saves::new(storage),
            roster: Roster::new(),
            tables: Tables::new(),
            settings: Saved::new("choices"),
            random,
            clock,
        }
    }

    pub fn random(&mut self) -> u32 {
        (self.random)()
    }

    /// The time, in Unix seconds.
    pub fn now(&self) -> u32 {
        (self.clock)()
    }

    /// Takes up what other tabs, or earlier visits, have saved. `keys` are those that may be new.
    pub fn read_saves(&mut self, keys: &[String]) {
        self.read_settings();
        self.roster.read_saves(&mut self.saves);
        self.tables.read_saves(keys, &mut self.saves);
    }

    pub fn read_settings(&mut self) {
        self.settings.read(&mut self.saves);
    }

    pub fn settings(&self) -> Settings {
        self.settings.get().copied().unwrap_or_default()
    }

    pub(super) fn has_settings(&self) -> bool {
        self.settings.get().is_some()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        if self.settings.get() != Some(&settings) {
            self.settings.set(&mut self.saves, settings);
        }
    }

    /// The animal of whoever is holding the phone.
    pub fn player(&self) -> Face {
        self.settings().faces[0]
    }

    pub fn progress(&self) -> &Progress {
        self.roster.progress(self.player())
    }

    /// Counts what `face` has done, and gives what it has earned.
    pub fn note(&mut self, face: Face, deed: Deed) -> Option<Prize> {
        let mut prize = None;
        self.roster.change(face, &mut self.saves, |progress| prize = progress.note(deed));
        self.saves.mark_worth_keeping();
        prize
    }

    pub fn clear(&mut self, part: Clearing) {
        self.roster.clear(self.player(), part, &mut self.saves);
    }

    /// Whether somebody on this phone has progress or a match as this animal.
    pub fn is_used(&self, face: Face) -> bool {
        self.roster.is_used(face) || self.tables.of(face).any(|(_, it)| it.has_moves_to_lose())
    }

    /// The animals that the present player could take everything to.
    pub fn unused(&self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(|&face| face != self.player() && !self.is_used(face))
    }

    /// Takes all that the present player has to `new`, unless somebody has that animal.
    pub fn become_animal(&mut self, new: Face) {
        self.read_saves(&self.saves.keys());
        let old = self.player();
        if self.unused().any(|face| face == new) {
            self.roster.rename(old, new, &mut self.saves);
            self.tables.rename(old, new, &mut self.saves);
            self.change_settings(|settings| settings.rename(old, new));
        }
    }

    /// Gives `face` what has come from another phone, and makes them the present player.
    pub fn bring(&mut self, face: Face, brought: &Progress) {
        self.roster.change(face, &mut self.saves, |progress| progress.unite(brought));
        self.saves.mark_worth_keeping();
        self.change_settings(|settings| settings.choose_face(0, face));
    }

    /// The match at `table`, as the latest tab to play in it has left it.
    pub fn read_match(&mut self, table: Table) -> Option<&Match> {
        self.tables.read(table, &mut self.saves);
        self.tables.at(table)
    }

    /// Makes `table` the one that the present player last played at, if it is one of theirs.
    pub fn sit_at(&mut self, table: Table) {
        let player = self.player();
        if table.faces().contains(&player) && self.read_match(table).is_some() {
            self.change_settings(|settings| settings.last_tables[player as usize] = table);
        }
    }

    /// Begins a match for the present player, in the place of any at its table.
    pub fn start_match(&mut self, mode: Mode, format: Format) {
        let new = Match::new(self.random(), mode, self.settings().faces, format);
        self.save_match(new);
    }

    /// Begins a match between two bots.
    pub fn start_watching(&mut self) {
        let settings = self.settings();
        let new = Match::new(
            self.random(),
            Mode::Watch { level: settings.level },
            settings.faces,
            settings.format(),
        );
        self.tables.set(new, &mut self.saves);
    }

    pub fn play_watched(&mut self, action: Action) -> Option<News> {
        let mut watched = self.tables.watched()?.clone();
        let news = watched.act(action, self.random())?;
        self.tables.set(watched, &mut self.saves);
        Some(news)
    }

    /// Does `action` at `table`, saves the match, and counts what it did. `None` if it did nothing.
    pub fn play(&mut self, table: Table, action: Action) -> Option<Played> {
        let mut played = self.tables.at(table)?.clone();
        let news = played.act(action, self.random())?;
        self.save_match(played.clone());
        self.saves.mark_worth_keeping();
        if let Some(level) =
            played.mode().opposing_bot().filter(|_| action == Action::TryOtherLevel)
        {
            self.change_settings(|settings| settings.level = level);
        }
        let prize = match news {
            News::Placed(placed) => self.count_move(&played, placed),
            News::GameBegan | News::Hinted | News::Paused => None,
        };
        Some(Played { news, prize })
    }

    /// `placed` is the latest move of `played`.
    fn count_move(&mut self, played: &Match, placed: Move) -> Option<Prize> {
        let faces = played.faces();
        match played.mode() {
            Mode::Bot { person, .. } => {
                let is_own_work = placed.mark() == person && !placed.was_hinted;
                let moved =
                    is_own_work.then(|| Deed::Moved(Remark::on(placed.before, placed.square)));
                let finished = played.turn().is_none().then_some(Deed::Finished(played));
                let [for_move, for_game] = [moved, finished].map(|deed| self.note(faces[0], deed?));
                for_game.or(for_move)
            }
            Mode::Phone { .. } => {
                let winner = played.result()?.winner().and_then(|mark| played.player(mark).face());
                self.roster.change_rivalries(&mut self.saves, |rivalries| {
                    rivalries.count(played.game_id(), faces, winner)
                });
                None
            }
            Mode::Watch { .. } | Mode::Online { .. } => None,
        }
    }

    /// Notes that the end of the match at `table` has been watched.
    pub fn see_result(&mut self, table: Table) {
        if let Some(played) = self.tables.at(table).filter(|played| !played.is_result_seen()) {
            self.save_match(played.clone().with_result_seen());
        }
    }

    /// It becomes the latest match of those who play in it.
    fn save_match(&mut self, played: Match) {
        let table = Table::of(&played);
        self.tables.set(played, &mut self.saves);
        self.change_settings(|settings| {
            for face in table.faces() {
                settings.last_tables[face as usize] = table;
            }
        });
    }
}
