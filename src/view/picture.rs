//! The pictures in `style/pictures`.

use crate::bots::Level;
use crate::model::{Face, Reaction, Slug, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Animal(Face),
    Bot(Level, Expression),
    /// The second of two bots of one level, in another colour.
    Twin(Level, Expression),
    Medal(Step),
    Reaction(Reaction),
    Again,
    Balance,
    Book,
    Bulb,
    Equals,
    Fix,
    /// Someone who has yet to join.
    Friend,
    Look,
    Online,
    Path,
    Pencil,
    Phone,
    Play,
    Puzzle,
    Qr,
    Sprout,
    Star,
    Step,
    Trophy,
}

/// What a bot's face can show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expression {
    Calm,
    Thinking,
    Winning,
    Losing,
}

impl Picture {
    pub(super) const HARD: Self = Self::Bot(Level::Hard, Expression::Calm);

    pub fn is_twin(self) -> bool {
        matches!(self, Self::Twin(..))
    }

    /// Its file's name, by which the styles know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Animal(face) => face.slug(),
            Self::Bot(level, expression) | Self::Twin(level, expression) => bot(level, expression),
            Self::Medal(step) => medal(step),
            Self::Reaction(reaction) => reaction.slug(),
            Self::Again => "again",
            Self::Balance => "balance",
            Self::Book => "book",
            Self::Bulb => "bulb",
            Self::Equals => "equals",
            Self::Fix => "fix",
            Self::Friend => "friend",
            Self::Look => "look",
            Self::Online => "online",
            Self::Path => "path",
            Self::Pencil => "pencil",
            Self::Star => "star",
            Self::Phone => "phone",
            Self::Play => "play",
            Self::Puzzle => "puzzle",
            Self::Qr => "qr",
            Self::Sprout => "sprout",
            Self::Step => "step",
            Self::Trophy => "trophy",
        }
    }
}

fn bot(level: Level, expression: Expression) -> &'static str {
    let [calm, thinking, winning, losing] = match level {
        Level::Easy => ["easy-bot", "easy-bot-think", "easy-bot-win", "easy-bot-lose"],
        Level::Medium => ["medium-bot", "medium-bot-think", "medium-bot-win", "medium-bot-lose"],
        Level::Hard => ["hard-bot", "hard-bot-think", "hard-bot-win", "hard-bot-lose"],
    };
    match expression {
        Expression::Calm => calm,
        Expression::Thinking => thinking,
        Expression::Winning => winning,
        Expression::Losing => losing,
    }
}

fn medal(step: Step) -> &'static str {
    match step {
        Step::Win => "medal-win",
        Step::Block => "medal-block",
        Step::BeatEasy => "medal-easy",
        Step::Fork => "medal-fork",
        Step::StopFork => "medal-stop-fork",
        Step::BeatMedium => "medal-medium",
        Step::Keys => "medal-keys",
        Step::Unbeaten => "medal-unbeaten",
    }
}
