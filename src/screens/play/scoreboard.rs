//! What the scoreboard says of the two players, and of each game.

use super::Play;
use crate::components::{Expression, GameSlot, Highlight, Layout, Picture, PlayerCard, Rival};
use crate::context::Context;
use crate::online::Presence;
use crate::players::{Ending, Match, Mood, Seat};
use crate::rules::{Game, Mark};
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

pub fn player(play: &Play, mark: Mark, layout: Layout, context: &Context) -> PlayerCard {
    let (language, current) = (context.language(), &play.shown);
    let mode = current.mode();
    let room = context.online.room();
    let friends_room = room.filter(|_| mode.seat(mark) == Seat::Friend);
    let classmate = play.class(context).filter(|_| mode.seat(mark) == Seat::Friend);
    let in_class = classmate.and_then(|class| Some(class.presence(class.pair()?.seat_of(mark))));
    let presence = friends_room.map(|room| room.presence(room.side_of(mark))).or(in_class);
    PlayerCard {
        rival: match presence {
            Some(Presence::NotJoined) => Rival::unknown(language, mark),
            _ => Rival {
                picture: face_now(current, mark),
                name: words::play::name_in(language, current, mark),
                mark,
                picking: None,
            },
        },
        slug: match Picture::in_match(current, mark, Expression::Calm) {
            _ if presence == Some(Presence::NotJoined) => "unknown".into(),
            twin @ Picture::Twin(..) => format!("{}-twin", twin.name()),
            picture => picture.name().into(),
        },
        highlight: match current.ending() {
            None if current.mover() == Some(mark) => Some(Highlight::Turn),
            Some(Ending::Won(winner)) if winner == mark => Some(Highlight::Won),
            _ => None,
        },
        status: match presence {
            Some(presence) => presence.name(language).into(),
            None if layout == Layout::Flat => play
                .swap_news(mark, true, context)
                .unwrap_or_else(|| language.get(words::play::own_status(current, mark)).into()),
            None if mode.you() == Some(mark) => language.get(Msg::You).into(),
            None => String::new(),
        },
        is_present: presence.map(|presence| presence == Presence::Here),
        wins: current.series().wins()[mark],
        tally: current
            .result()
            .filter(|_| play.class(context).is_none())
            .and_then(|_| matches_won(current, mark, context)),
        reaction: room
            .and_then(|room| room.state()?.reaction(room.side_of(mark)))
            .map(|(reaction, _)| reaction),
    }
}

/// The player who has `mark`, as the match stands.
pub fn face_now(current: &Match, mark: Mark) -> Picture {
    let expression = match current.ending().map(|ending| ending.mood_of(mark)) {
        Some(Mood::Win) => Expression::Winning,
        Some(Mood::Loss) => Expression::Losing,
        None if current.mover() == Some(mark) => Expression::Thinking,
        Some(Mood::Draw) | None => Expression::Calm,
    };
    Picture::in_match(current, mark, expression)
}

fn matches_won(current: &Match, mark: Mark, context: &Context) -> Option<u32> {
    if let Some(room) = context.online.room() {
        return room.matches_won(room.side_of(mark), &context.device);
    }
    let roster = &context.device.roster;
    let slot = |mark| Some(roster.slot_of(current.player(mark).face()?));
    Some(roster.rivalries().between([slot(mark)?, slot(!mark)?]).won_by(slot(mark)))
}

pub fn games(language: Language, current: &Match) -> Vec<GameSlot> {
    (0..current.series().format().length.games())
        .map(|index| game(language, current, index))
        .collect()
}

fn game(language: Language, current: &Match, index: usize) -> GameSlot {
    let game = current.shown_game(index);
    let number = &language.number(index + 1);
    let winner = |ending: Ending| {
        ending
            .winner()
            .map_or(Picture::Equals, |mark| Picture::in_match(current, mark, Expression::Calm))
    };
    GameSlot {
        index,
        name: match game {
            Some(game) => {
                let result = &words::play::game_result(language, current, game);
                language.say(Phrase::Slot { number, mark: game.opener().letter(), result })
            }
            None => language.say(Phrase::SlotToCome { number }),
        },
        is_current: index == current.showing(),
        opener: game.map(Game::opener),
        result: game.and_then(|game| Some((game.position(), winner(Ending::of(game)?)))),
    }
}
