//! A prize that has just been earned. It outlasts the screen that earned it.

use super::{Context, Delay, Effect, Sound};
use crate::navigation::{Go, Route};
use crate::players::{Mood, Prize};
use crate::text::Msg;
use crate::words::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Celebration {
    #[default]
    None,
    /// It waits until the move that earned it has been seen.
    Due(Prize),
    OnShow(Prize),
}

/// A prize that is shown over the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Award {
    pub prize: Prize,
    pub title: &'static str,
    pub name: &'static str,
}

impl Context {
    pub fn show_prize(&mut self) {
        let Celebration::Due(prize) = self.celebration else { return };
        self.celebration = Celebration::OnShow(prize);
        self.play_sound(match prize {
            Prize::Star(_) => Sound::Right,
            Prize::Medal(_) => Sound::Finale(Mood::Win),
            Prize::EveryPuzzle | Prize::Summit => Sound::Summit,
        });
        self.emit(Effect::Wait(Delay::PrizeSeen));
        if prize == Prize::Summit {
            self.go(Go::Open(Route::Certificate));
        }
    }

    pub fn hide_prize(&mut self) {
        if let Celebration::OnShow(_) = self.celebration {
            self.celebration = Celebration::None;
        }
    }

    pub fn award(&self) -> Option<Award> {
        let language = self.language();
        let Celebration::OnShow(prize) = self.celebration else { return None };
        let (title, name) = match prize {
            Prize::Star(theme) => (Msg::NewStar, theme.name(language)),
            Prize::Medal(step) => (Msg::NewMedal, step.name(language)),
            Prize::EveryPuzzle => (Msg::FinaleWon, language.get(Msg::EveryPuzzleSolved)),
            // It has a whole screen.
            Prize::Summit => return None,
        };
        Some(Award { prize, title: language.get(title), name })
    }
}
