//! The pictures in `style/pictures`, drawn as inline SVG.

use leptos::prelude::*;

use crate::bots::Level;
use crate::online::Reaction;
use crate::platform::sprite;
use crate::players::{Face, Match, Player, Step};
use crate::rules::Mark;
use crate::slug::Slug;

/// A picture that says nothing which the words beside it do not. It is `--art` wide.
#[component]
pub fn Art(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let picture = Memo::new(move |_| picture.get());
    let name = move || picture.get().add_to_sprite();
    let classes = move || picture.get().classes(class);
    view! {
        <svg class=classes data-picture=name aria-hidden="true">
            <use href=move || format!("#picture-{}", name()) />
        </svg>
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Animal(Face),
    /// The second of two players with one animal, in another colour.
    Namesake(Face),
    Bot(Level, Expression),
    /// The second of two bots of one level, in another colour.
    Twin(Level, Expression),
    Medal(Step),
    Reaction(Reaction),
    Piece(Mark),
    /// A mark as it is drawn on paper.
    Pencilled(Mark),
    /// The app's name, lettered.
    NameInEnglish,
    NameInNepali,
    Confetti,
    Crown,
    Grain,
    PencilGrid,
    Sparkle,
    Swap,
    Tick,
    Wrong,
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
    Pause,
    Pencil,
    Phone,
    Play,
    Puzzle,
    Qr,
    Resume,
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
    pub const HARD: Self = Self::Bot(Level::Hard, Expression::Calm);

    pub fn of(player: &Player) -> Self {
        match *player {
            Player::Person(ref person) => Self::Animal(person.face),
            Player::Bot(level) => Self::Bot(level, Expression::Calm),
        }
    }

    /// The player who has `mark`. If both look the same, the far one has another colour.
    pub fn in_match(current: &Match, mark: Mark, expression: Expression) -> Self {
        let player = current.player(mark);
        let is_second =
            mark != current.mode().near() && Self::of(&player) == Self::of(&current.player(!mark));
        match player {
            Player::Person(person) if is_second => Self::Namesake(person.face),
            Player::Person(person) => Self::Animal(person.face),
            Player::Bot(level) if is_second => Self::Twin(level, expression),
            Player::Bot(level) => Self::Bot(level, expression),
        }
    }

    /// [`Art`], for a picture that never changes.
    pub fn draw(self, class: &'static str) -> impl IntoView {
        let name = self.add_to_sprite();
        view! {
            <svg class=self.classes(class) data-picture=name aria-hidden="true">
                <use href=format!("#picture-{name}") />
            </svg>
        }
    }

    /// Gives its name there.
    fn add_to_sprite(self) -> &'static str {
        sprite::add(self.name());
        self.name()
    }

    fn classes(self, own: &str) -> String {
        match self {
            Self::Twin(..) => format!("art {own} twin"),
            Self::Namesake(_) => format!("art {own} namesake"),
            _ => format!("art {own}"),
        }
    }

    /// Its file's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Animal(face) | Self::Namesake(face) => face.slug(),
            Self::Bot(level, expression) | Self::Twin(level, expression) => bot(level, expression),
            Self::Medal(step) => medal(step),
            Self::Reaction(reaction) => reaction.slug(),
            Self::Piece(Mark::X) => "x",
            Self::Piece(Mark::O) => "o",
            Self::Pencilled(Mark::X) => "pencil-x",
            Self::Pencilled(Mark::O) => "pencil-o",
            Self::NameInEnglish => "name-en",
            Self::NameInNepali => "name-ne",
            Self::Confetti => "confetti",
            Self::Crown => "crown",
            Self::Grain => "grain",
            Self::PencilGrid => "pencil-grid",
            Self::Sparkle => "sparkle",
            Self::Swap => "swap",
            Self::Tick => "tick",
            Self::Wrong => "wrong",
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
            Self::Pause => "pause",
            Self::Resume => "resume",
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
