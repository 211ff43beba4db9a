//! The two players, and a slot for each game.

use super::picture::Expression;
use super::words::{self, Named};
use super::{BoardView, ButtonView, FaceView, Layout, Picture, Variant, board, face};
use crate::coach::Scene;
use crate::model::{Ending, Event, Match, Model, Mood, Presence, Reaction, Seat};
use crate::rules::{Game, Mark};
use crate::text::{Language, Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub face: FaceView,
    /// Names the face whatever its expression. No two players share one.
    pub slug: String,
    pub highlight: Option<Highlight>,
    /// "you", a friend's presence, or what a player at a flat phone is told.
    pub status: &'static str,
    /// Whether a friend at another screen is there now.
    pub is_present: Option<bool>,
    pub wins: Count,
    /// The matches won against this opponent, once this one is over.
    pub tally: Option<Count>,
    pub reaction: Option<ReactionView>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Turn,
    Won,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// What a screen reader says before the number.
    pub label: String,
    pub value: usize,
    pub digits: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReactionView {
    pub picture: Picture,
    pub label: &'static str,
    pub is_from_friend: bool,
}

/// One game of the match.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub label: String,
    pub number: String,
    pub is_current: bool,
    pub opener: Option<Mark>,
    pub miniature: Option<MiniatureView>,
}

/// A finished game's last board.
#[derive(Clone, Debug, PartialEq)]
pub struct MiniatureView {
    pub board: BoardView,
    /// The winner's face, or the sign of a draw.
    pub winner: Picture,
    pub review: ButtonView,
}

pub(super) fn player(model: &Model, current: &Match, mark: Mark, layout: Layout) -> PlayerView {
    let language = model.language();
    let mode = current.mode();
    let room = model.online().room();
    let is_friend = mode.seat(mark) == Seat::Friend;
    let presence = room.filter(|_| is_friend).map(|room| room.presence(room.side_of(mark)));
    let count = |label, value| Count { label, value, digits: language.number(value) };
    let reaction = |reaction: Reaction| ReactionView {
        picture: Picture::Reaction(reaction),
        label: reaction.name(language),
        is_from_friend: is_friend,
    };
    PlayerView {
        face: match presence {
            Some(Presence::NotJoined) => FaceView::unknown(language, mark),
            _ => FaceView {
                picture: picture(current, mark),
                name: words::play::name_in(language, current, mark),
                ..FaceView::new(language, current.player(mark), mark)
            },
        },
        slug: slug(current, mark, presence),
        highlight: match current.ending() {
            None if current.mover() == Some(mark) => Some(Highlight::Turn),
            Some(Ending::Won(winner)) if winner == mark => Some(Highlight::Won),
            _ => None,
        },
        status: match presence {
            Some(presence) => presence.name(language),
            None if layout == Layout::Flat => language.get(words::play::own_status(current, mark)),
            None if mode.you() == Some(mark) => language.get(Msg::You),
            None => "",
        },
        is_present: presence.map(|presence| presence == Presence::Here),
        wins: count(
            language.say(Phrase::GamesWon { mark: mark.letter() }),
            current.series().wins()[mark],
        ),
        tally: (current.result().and_then(|_| matches_won(model, current, mark)))
            .map(|won| count(language.get(Msg::MatchesWon).into(), won as usize)),
        reaction: room.and_then(|room| room.reaction(room.side_of(mark))).map(reaction),
    }
}

fn slug(current: &Match, mark: Mark, presence: Option<Presence>) -> String {
    let picture = face::in_match(current, mark, Expression::Calm);
    if presence == Some(Presence::NotJoined) {
        "unknown".into()
    } else if picture.is_twin() {
        format!("{}-twin", picture.name())
    } else {
        picture.name().into()
    }
}

/// A player's face as the match stands.
pub(super) fn picture(current: &Match, mark: Mark) -> Picture {
    let expression = match current.ending().map(|ending| ending.mood_of(mark)) {
        Some(Mood::Win) => Expression::Winning,
        Some(Mood::Loss) => Expression::Losing,
        None if current.mover() == Some(mark) => Expression::Thinking,
        Some(Mood::Draw) | None => Expression::Calm,
    };
    face::in_match(current, mark, expression)
}

fn matches_won(model: &Model, current: &Match, mark: Mark) -> Option<u32> {
    match model.online().room() {
        Some(room) => room.matches_won(room.side_of(mark)),
        None => {
            let face = current.player(mark).face()?;
            let other = current.player(!mark).face()?;
            Some(model.roster().rivalries().between([face, other]).won_by(Some(face)))
        }
    }
}

pub(super) fn slots(language: Language, current: &Match) -> Vec<GameView> {
    let games = current.series().format().length.games();
    (0..games).map(|index| slot(language, current, index)).collect()
}

fn slot(language: Language, current: &Match, index: usize) -> GameView {
    let game = current.shown_game(index);
    let number = &language.number(index + 1);
    let label = match game {
        Some(game) => {
            let result = &words::play::game_result(language, current, game);
            language.say(Phrase::Slot { number, mark: game.opener().letter(), result })
        }
        None => language.say(Phrase::SlotToCome { number }),
    };
    let miniature = game.and_then(|game| {
        let winner = match Ending::of(game)? {
            Ending::Won(winner) => face::in_match(current, winner, Expression::Calm),
            Ending::Drawn => Picture::Equals,
        };
        let label = language.say(Phrase::ReviewSlot { number });
        Some(MiniatureView {
            board: board::diagram(language, &Scene::of(game.position())),
            winner,
            review: ButtonView::new(Variant::Miniature, &label, Event::Review(index)),
        })
    });
    GameView {
        label,
        number: number.clone(),
        is_current: index == current.showing(),
        opener: game.map(Game::opener),
        miniature,
    }
}
