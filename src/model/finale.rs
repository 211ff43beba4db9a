//! When the end of a match is celebrated: once its last board has been seen.

use super::context::Context;
use super::{Mood, News, Sound};

#[derive(Default)]
pub struct Finale {
    is_shown: bool,
    /// The latest change was a move, and not a return to a match that was already over.
    has_just_moved: bool,
}

impl Finale {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// The board has changed, and has yet to be seen.
    pub fn reset(&mut self, news: News) {
        self.has_just_moved = matches!(news, News::Placed(..));
        self.is_shown = false;
    }

    /// A medal on show has just had a fanfare, which a finale does not play over.
    pub fn show(&mut self, mood: Mood, has_medal: bool, context: &mut Context) {
        if context.is_hidden {
            return;
        }
        self.is_shown = true;
        if std::mem::take(&mut self.has_just_moved) && !has_medal {
            context.play_sound(Sound::Finale(mood));
        }
    }
}
