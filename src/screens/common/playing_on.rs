//! A position played on against Hard. It is part of no match, and counts for nothing.

use leptos::prelude::*;

use crate::components::Heading;
use crate::context::{Context, Effect, Sound};
use crate::players::{Action, Match, News};
use crate::rules::{Game, Mark};
use crate::text::{Language, Phrase};
use crate::words;

pub struct PlayingOn(Match);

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
        let playing =
            Self(Match::against_hard(context.device.random(), context.device.person(), game));
        playing
            .announce(words::board::rows(context.language(), playing.0.game().position()), context);
        playing
    }

    pub fn current(&self) -> &Match {
        &self.0
    }

    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<News> {
        let news = self.0.act(action, context.device.random())?;
        if let News::Placed(placed) = news {
            self.announce(words::play::placed(context.language(), placed), context);
            context.play_sound(Sound::Mark(placed.mark(), self.0.game_mood()));
        }
        Some(news)
    }

    pub fn heading(&self, language: Language) -> AgainstHard {
        let mark = self.0.mode().near();
        let name = &words::play::name_in(language, &self.0, !mark);
        AgainstHard {
            mark,
            title: language.say(Phrase::YouAgainst { mark: mark.letter(), name }),
            status: words::play::game_status(language, &self.0),
        }
    }

    fn announce(&self, news: String, context: &mut Context) {
        let language = context.language();
        let sentences = [
            news,
            words::play::lines_made(language, self.0.game()),
            words::play::game_status(language, &self.0),
        ];
        context.emit(Effect::Announce(language.sentences(&sentences)));
    }
}

#[component]
pub fn AgainstHardHeading(#[prop(into)] heading: Signal<AgainstHard>) -> impl IntoView {
    view! {
        <Heading
            mark=move || heading.read().mark
            title=move || heading.read().title.clone()
            place=move || heading.read().status.clone()
        />
    }
}
