//! A position played on against Hard. It is part of no match, and counts for nothing.

use leptos::prelude::*;

use super::TaskData;
use crate::coach::Remark;
use crate::components::Heading;
use crate::components::Kept;
use crate::context::{Context, Effect, Sound};
use crate::players::{Action, Match, News};
use crate::rules::{Game, Mark};
use crate::text::{Language, Phrase};
use crate::words::{self, Caption};

pub struct PlayingOn {
    current: Match,
    /// How many marks the board began with.
    given: usize,
}

/// What is said over its board.
#[derive(Clone, Debug, PartialEq)]
pub struct AgainstHard {
    pub mark: Mark,
    pub title: String,
    pub status: String,
}

impl PlayingOn {
    /// Seats the present player as whoever is to move.
    pub fn start(game: Game, context: &mut Context) -> Self {
        let given = game.moves().len();
        let current = Match::against_hard(context.device.random(), context.device.person(), game);
        let playing = Self { current, given };
        playing.announce(
            words::board::rows(context.language(), playing.current.game().position()),
            context,
        );
        playing
    }

    pub fn current(&self) -> &Match {
        &self.current
    }

    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<News> {
        let news = self.current.act(action, context.device.random())?;
        if let News::Placed(placed) = news {
            self.announce(words::play::placed(context.language(), placed), context);
            context.play_sound(Sound::Mark(placed.mark(), self.current.game_mood()));
        }
        Some(news)
    }

    pub fn heading(&self, language: Language) -> AgainstHard {
        let mark = self.current.mode().near();
        let name = &words::play::name_in(language, &self.current, !mark);
        AgainstHard {
            mark,
            title: language.say(Phrase::YouAgainst { mark: mark.letter(), name }),
            status: words::play::game_status(language, &self.current),
        }
    }

    /// The board, with how the game stands and what the latest move did.
    pub fn task_data(&self, language: Language) -> TaskData {
        let (mut remarks, _) = Remark::on_game(self.current.game());
        let latest = remarks.pop().filter(|_| self.current.game().moves().len() > self.given);
        let detail =
            latest.map(|latest| words::coaching::describe(language, latest)).unwrap_or_default();
        let caption = Caption::new(&words::play::game_status(language, &self.current), &detail);
        TaskData {
            is_defeat: self.current.scene().is_lost_by(self.current.mode().you()),
            ..TaskData::plain(self.current.scene(), caption)
        }
    }

    fn announce(&self, news: String, context: &mut Context) {
        let language = context.language();
        let sentences = [
            news,
            words::play::lines_made(language, self.current.game()),
            words::play::game_status(language, &self.current),
        ];
        context.emit(Effect::Announce(language.sentences(&sentences)));
    }
}

#[component]
pub fn AgainstHardHeading(heading: Kept<AgainstHard>) -> impl IntoView {
    view! {
        <Heading
            mark=move || heading.get().mark
            title=move || heading.get().title.clone()
            place=move || heading.get().status.clone()
        />
    }
}
