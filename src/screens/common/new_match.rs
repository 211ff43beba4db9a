//! Starting a match on this phone, and asking first if that would lose one.

use crate::coach::Scene;
use crate::components::{AtStake, Rival};
use crate::context::Context;
use crate::navigation::{Go, Route};
use crate::players::{Mode, Table};
use crate::rules::Format;
use crate::text::Msg;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NewMatch {
    pub mode: Mode,
    pub format: Format,
}

impl NewMatch {
    /// Starts it, or else gives it back to be asked about.
    #[must_use]
    pub fn start_or_ask(self, context: &mut Context) -> Option<Self> {
        let table = self.table(context);
        if context.device.read_match(table).is_some_and(|played| played.has_moves_to_lose()) {
            return Some(self);
        }
        self.answer(true, context);
        None
    }

    /// Whoever keeps their match still wanted to play, so either answer leads to one.
    pub fn answer(self, is_yes: bool, context: &mut Context) {
        if is_yes {
            context.device.start_match(self.mode, self.format);
        } else {
            context.device.sit_at(self.table(context));
        }
        let is_there = context.history.route() == Route::Play;
        context.go(if is_there { Go::Replace(Route::Play) } else { Go::Open(Route::Play) });
    }

    pub fn at_stake(self, context: &Context) -> Option<AtStake> {
        let language = context.language();
        let played = &context.device.match_at(self.table(context))?;
        let standing = words::play::standing(language, played).unwrap_or_default();
        let near = played.mode().near();
        Some(AtStake {
            words: language.sentences(&[standing, language.get(Msg::ReplaceQuestion).into()]),
            rivals: [near, !near].map(|mark| Rival::new(language, &played.player(mark), mark)),
            scene: Scene::of(played.latest_position()),
        })
    }

    pub(super) fn table(self, context: &Context) -> Table {
        context.device.table_for(self.mode)
    }
}
