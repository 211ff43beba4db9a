//! What the player has been told of the match on screen, and what waits for time to pass.

use super::context::Context;
use super::{Delay, Effect, Match, Mode, News, Presence, Room, Route, Sound};

#[derive(Default)]
pub struct Attention {
    /// The match on screen, as the player last heard of it.
    announced: Option<Match>,
    /// The latest change was a move, and not a return to a match that was already over.
    has_just_moved: bool,
    is_hidden: bool,
    pub shows_finale: bool,
    is_idle: bool,
}

impl Attention {
    /// Says and sounds what has changed on the board, whichever feature or tab changed it. True if
    /// anything has.
    pub fn follow(&mut self, current: Option<Match>, context: &mut Context) -> bool {
        let before = std::mem::replace(&mut self.announced, current);
        let Some(current) = &self.announced else { return false };
        let Some(news) = current.news_since(before.as_ref()) else { return false };
        context.emit(Effect::Announce(news));
        if let News::Placed(mark, _) = news {
            context.play_sound(Sound::Mark(mark, current.game_mood()));
        }
        self.has_just_moved = matches!(news, News::Placed(..));
        self.shows_finale = false;
        self.start_waiting(context);
        true
    }

    /// The page is in view again, and nobody saw what happened meanwhile.
    pub fn wake(&mut self, context: &mut Context) {
        self.is_hidden = false;
        self.start_waiting(context);
    }

    fn start_waiting(&mut self, context: &mut Context) {
        let Some(current) = &self.announced else { return };
        self.is_idle = false;
        context.emit(Effect::Wait(Delay::Idle));
        if current.result().is_some() {
            context.emit(Effect::Wait(Delay::Finale));
        }
    }

    pub fn hide(&mut self) {
        self.is_hidden = true;
    }

    /// The next match on screen is another one, however alike the two are.
    pub fn leave_match(&mut self) {
        self.announced = None;
    }

    pub fn wants_screen_on(&self, room: Option<&Room>) -> bool {
        let Some(current) = &self.announced else { return false };
        let thinker = current.mover().filter(|_| !self.is_idle);
        match (current.mode(), room, thinker) {
            (Mode::Watch { .. }, _, _) => current.timer().is_some(),
            (Mode::Phone { .. }, _, Some(_)) => true,
            (Mode::Online { you }, Some(room), Some(mark)) => {
                you != Some(mark) && room.presence(room.side_of(mark)) == Presence::Here
            }
            _ => false,
        }
    }

    /// A medal on show has just had a fanfare, which a finale does not play over.
    pub fn waited(&mut self, delay: Delay, has_medal: bool, context: &mut Context) {
        match (delay, self.announced.as_ref().and_then(Match::match_mood)) {
            (Delay::Idle, _) => self.is_idle = true,
            (Delay::Finale, Some(mood)) if !self.is_hidden && context.route != Route::Review => {
                self.shows_finale = true;
                if std::mem::take(&mut self.has_just_moved) && !has_medal {
                    context.play_sound(Sound::Finale(mood));
                }
            }
            _ => {}
        }
    }
}
