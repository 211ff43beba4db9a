//! The match on screen.

use super::Device;
use crate::session::{Action, Effect, News, Route, Settings, Table};

impl Device {
    pub(super) fn act(&mut self, action: Action) {
        if let (Action::NextStep, Some(level)) = (action, self.table().and_then(Table::next_step)) {
            self.choose(Settings { level, ..self.settings() });
        }
        if action == Action::ReadBoard {
            self.effects.push(Effect::Tell(News::Board));
        } else if self.room().is_some() {
            self.lobby.act(action);
        } else {
            let seed = (self.random)();
            self.change_table(|table| table.act(action, seed));
        }
    }

    /// Does what the table was waiting to do.
    pub(super) fn go_on(&mut self) {
        match self.table().and_then(Table::turn) {
            Some(_) => self.change_table(Table::move_bot),
            None => self.act(Action::NextGame),
        }
    }

    pub(super) fn note_finished_match(&mut self) {
        let is_finished = !matches!(self.route, Route::Watch | Route::Review)
            && self.table().is_some_and(|table| table.result().is_some());
        if is_finished && !self.settings().has_played {
            self.choose(Settings { has_played: true, ..self.settings() });
        }
    }

    fn change_table(&mut self, change: impl FnOnce(&mut Table)) {
        let Some(mut table) = self.table().cloned() else { return };
        change(&mut table);
        let news = table.news_since(self.table());
        if let Some(news) = news {
            self.study.hints = 0;
            self.effects.push(Effect::Tell(news));
        }
        match (self.route, &mut self.study.review) {
            (_, Some(review)) => review.retry = Some(table),
            (Route::Watch, _) => self.watched.set(&mut self.shelf, table),
            _ => {
                if matches!(news, Some(News::Placed(..))) && table.turn().is_none() {
                    self.change_progress(&|progress| progress.count_game(&table));
                }
                self.played.set(&mut self.shelf, table);
            }
        }
    }
}
