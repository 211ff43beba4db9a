//! What comes of the answer to a [`Question`].

use super::{LocalEvent, Match, Model, OnlineEvent, Question, Table};

impl Model {
    /// The match that would be lost by a yes to that question.
    pub fn match_at_stake(&self) -> Option<&Match> {
        self.local.at(self.table_at_stake(self.question?)?)
    }

    fn table_at_stake(&self, question: Question) -> Option<Table> {
        match question {
            Question::Replace => Some(self.settings().next_table()),
            Question::ReplaceFor(_) => Some(Table::Bot(self.player())),
            Question::Leave(_)
            | Question::Withdraw(_)
            | Question::Forget(_)
            | Question::Clear(_) => None,
        }
    }

    pub(super) fn answer(&mut self, is_yes: bool) {
        let Some(question) = self.question.take() else { return };
        if !is_yes {
            // Whoever keeps a match still wanted to play.
            if let Some(table) = self.table_at_stake(question) {
                self.go_on_at(table);
            }
            return;
        }
        match question {
            Question::Replace => self.start_local_match(LocalEvent::Start),
            Question::ReplaceFor(step) => self.start_match_for(step.goal()),
            Question::Leave(room) | Question::Withdraw(room) => {
                self.update_online(OnlineEvent::Leave(room));
            }
            Question::Forget(room) => self.update_online(OnlineEvent::Forget(room)),
            Question::Clear(part) => {
                let player = self.player();
                self.context.roster.clear(player, part, &mut self.context.saves);
            }
        }
    }
}
