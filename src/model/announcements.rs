//! Says and sounds each change of the match on screen, whichever feature or tab made it.

use super::context::Context;
use super::{Effect, Match, News, Sound};

#[derive(Default)]
pub struct Announcements {
    /// The match on screen, as the player last heard of it.
    announced: Option<Match>,
}

impl Announcements {
    /// Tells the player what has changed, and gives that news.
    pub fn follow(&mut self, current: Option<Match>, context: &mut Context) -> Option<News> {
        let before = std::mem::replace(&mut self.announced, current);
        let current = self.announced.as_ref()?;
        let news = current.news_since(before.as_ref())?;
        context.emit(Effect::Announce(news));
        if let News::Placed(mark, _) = news {
            context.play_sound(Sound::Mark(mark, current.game_mood()));
        }
        Some(news)
    }

    /// The next match on screen is another one, however alike the two are.
    pub fn leave_match(&mut self) {
        self.announced = None;
    }
}
