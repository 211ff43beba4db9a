//! Playing the matches that are kept on this phone, and counting what comes of them.

use super::Device;
use crate::coach::Remark;
use crate::players::{Action, Deed, Match, Mode, Move, News, Prize, SavedMatch, Slot, Table};
use crate::rules::Format;

/// What came of an action in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub news: News,
    pub prize: Option<Prize>,
}

impl Device {
    /// Where the present player last played.
    pub fn last_table(&self) -> Table {
        Table::new(self.player(), self.profile().last_partner.unwrap_or(self.player()))
    }

    /// Where the present player's match in `mode` is kept.
    pub fn table_for(&self, mode: Mode) -> Table {
        match mode {
            Mode::Phone { .. } => Table::new(self.player(), self.partner()),
            Mode::Watch { .. } => Table::Bots,
            Mode::Bot { .. } | Mode::Online { .. } => Table::Alone(self.player()),
        }
    }

    pub fn match_at(&self, table: Table) -> Option<Match> {
        Some(self.tables.at(table)?.open(&self.roster))
    }

    /// The same, as the latest tab to play in it has left it.
    pub fn read_match(&mut self, table: Table) -> Option<Match> {
        self.tables.read(table, &mut self.saves);
        self.match_at(table)
    }

    /// Makes `table` the one that the present player last played at, if it is one of theirs.
    pub fn sit_at(&mut self, table: Table) {
        if table.players().contains(&self.player()) && self.read_match(table).is_some() {
            self.remember_table(self.player(), table);
        }
    }

    /// Begins a match for the present player, in the place of any at its table.
    pub fn start_match(&mut self, mode: Mode, format: Format) {
        let players = [self.player(), self.partner()];
        let people = players.map(|slot| self.roster.person(slot));
        let new = Match::new(self.random(), mode, people, format);
        self.save_match(self.table_for(mode), players, &new);
    }

    /// Begins a match between two bots.
    pub fn start_watching(&mut self) {
        let settings = self.settings();
        self.start_match(Mode::Watch { level: settings.level }, settings.format());
    }

    /// Does `action` at `table`, saves the match, and counts what it did. `None` if it did nothing.
    pub fn play(&mut self, table: Table, action: Action) -> Option<Played> {
        let players = self.tables.at(table)?.players;
        let mut played = self.match_at(table)?;
        let news = played.act(action, self.random())?;
        self.save_match(table, players, &played);
        if table != Table::Bots {
            self.saves.mark_worth_keeping();
        }
        if let (Action::TryOtherLevel, Some(level)) = (action, played.mode().opposing_bot()) {
            self.change_settings(|settings| settings.level = level);
        }
        let prize = match news {
            News::Placed(placed) => self.count_move(players, &played, placed),
            News::GameBegan | News::Hinted | News::Paused => None,
        };
        Some(Played { news, prize })
    }

    /// Notes that the end of the match at `table` has been watched.
    pub fn see_result(&mut self, table: Table) {
        if let Some(saved) = self.tables.at(table).filter(|saved| !saved.is_result_seen) {
            let seen = SavedMatch { is_result_seen: true, ..saved.clone() };
            self.tables.set(table, seen, &mut self.saves);
        }
    }

    /// `placed` is the latest move of `played`.
    fn count_move(&mut self, players: [Slot; 2], played: &Match, placed: Move) -> Option<Prize> {
        let [near, far] = players;
        match played.mode() {
            Mode::Bot { person, .. } => {
                let is_own_work = placed.mark() == person && !placed.was_hinted;
                let moved =
                    is_own_work.then(|| Deed::Moved(Remark::on(placed.before, placed.square)));
                let finished = played.turn().is_none().then_some(Deed::Finished(played));
                let [for_move, for_game] = [moved, finished].map(|deed| self.note(near, deed?));
                for_game.or(for_move)
            }
            Mode::Phone { first } => {
                let winner =
                    played.result()?.winner().map(|mark| if mark == first { near } else { far });
                self.roster.change_rivalries(&mut self.saves, |rivalries| {
                    rivalries.count(played.game_id(), players, winner)
                });
                None
            }
            Mode::Watch { .. } | Mode::Online { .. } => None,
        }
    }

    /// It becomes the latest match of those who play in it.
    fn save_match(&mut self, table: Table, players: [Slot; 2], played: &Match) {
        self.tables.set(table, SavedMatch::of(players, played), &mut self.saves);
        for player in table.players() {
            self.remember_table(player, table);
        }
    }

    fn remember_table(&mut self, player: Slot, table: Table) {
        let partner = table.players().into_iter().find(|&other| other != player);
        if self.roster.profile(player).last_partner != partner {
            self.roster.change(player, &mut self.saves, |profile| profile.last_partner = partner);
        }
    }
}
