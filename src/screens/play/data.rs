//! What the play screen shows.

use super::actions::{self, Actions};
use super::finale::{self, Finale};
use super::{HintDepth, Play, scoreboard};
use crate::coach::{Idea, Scene};
use crate::components::{GameSlot, Layout, Picture, PlayerCard};
use crate::context::{Award, Context};
use crate::online::{Class, Room};
use crate::players::{Ending, Match, Mode, Mood};
use crate::rules::{Mark, Square};
use crate::text::Msg;
use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub layout: Layout,
    pub title: String,
    /// Two bots are playing.
    pub is_watched: bool,
    pub is_bot_thinking: bool,
    pub near: PlayerCard,
    pub far: PlayerCard,
    /// A match of one game has none.
    pub games: Vec<GameSlot>,
    pub scene: Scene,
    /// The line on the board is not the player's own.
    pub is_defeat: bool,
    /// How the game on show ended, for those at this screen.
    pub mood: Option<Mood>,
    pub finale: Option<Finale>,
    pub status: Status,
    pub award: Option<Award>,
    pub actions: Actions,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// The face of whoever's turn it is, or who won. A draw has a sign of its own.
    pub picture: Picture,
    pub mark: Option<Mark>,
    pub headline: String,
    pub detail: String,
    /// Screen readers say the detail when it changes. Moves and results are announced elsewhere.
    pub is_detail_live: bool,
    pub result: Option<Ending>,
}

pub fn of(play: &Play, context: &Context) -> Data {
    let (language, current) = (context.language(), &play.shown);
    let near = current.mode().near();
    let is_watched = matches!(current.mode(), Mode::Watch { .. });
    let layout = match current.mode() {
        Mode::Phone { .. } if context.device.phone().flat => Layout::Flat,
        Mode::Online { .. } if is_inviting(context) => Layout::Inviting,
        Mode::Online { .. } => Layout::Online,
        Mode::Phone { .. } | Mode::Bot { .. } | Mode::Watch { .. } => Layout::Upright,
    };
    let progress = words::play::progress(language, current);
    let hint = play.hint.and_then(|depth| Some((depth, Idea::of(current.game().position())?)));
    let scene = scene(play, hint, context);
    Data {
        layout,
        is_watched,
        is_bot_thinking: current.turn().is_some() && current.timer().is_some(),
        near: scoreboard::player(play, near, layout, context),
        far: scoreboard::player(play, !near, layout, context),
        games: if progress.is_some() { scoreboard::games(language, current) } else { Vec::new() },
        title: match layout {
            Layout::Inviting => language.get(Msg::InviteAFriend).into(),
            _ => progress.unwrap_or_else(|| language.get(Msg::AppName).into()),
        },
        is_defeat: is_watched || scene.is_lost_by(current.mode().you()),
        scene,
        mood: current.game_mood(),
        finale: play.shows_finale.then(|| finale::of(current, layout)).flatten(),
        status: status(play, hint, context),
        award: context.award(),
        actions: actions::of(play, context),
    }
}

/// How much of it has been asked for, the idea, and its square.
type Hint = (HintDepth, (Idea, Square));

fn scene(play: &Play, hint: Option<Hint>, context: &Context) -> Scene {
    let current = &play.shown;
    let mut scene = current.scene();
    if let Some((depth, (idea, square))) = hint {
        scene.noticed = idea.focus(scene.position, square);
        scene.good = (depth == HintDepth::Square).then_some(square).into_iter().collect();
    }
    if context.online.room().is_some_and(Room::is_sending_move)
        || play.class(context).is_some_and(Class::is_sending_move)
    {
        scene.pending = current.game().moves().last().copied();
    }
    scene
}

fn is_inviting(context: &Context) -> bool {
    context.online.room().is_some_and(Room::is_unused)
}

/// The move is that of a friend who has no face yet.
fn awaits_guest(current: &Match, context: &Context) -> bool {
    is_inviting(context) && current.playable().is_empty()
}

pub fn headline(current: &Match, context: &Context) -> String {
    if awaits_guest(current, context) {
        context.language().get(Msg::WaitingForFriend).into()
    } else {
        words::play::status(context.language(), current)
    }
}

fn status(play: &Play, hint: Option<Hint>, context: &Context) -> Status {
    let (language, current) = (context.language(), &play.shown);
    let room = context.online.room();
    let detail = match (room, hint) {
        (Some(room), _) => words::online::detail(language, room, current, context.device.now()),
        (None, Some((depth, (idea, square)))) => {
            words::coaching::hint(language, idea, (depth == HintDepth::Square).then_some(square))
        }
        (None, None) => match play.class(context) {
            Some(class) => words::class::detail(language, class, current),
            None => words::play::status_detail(language, current),
        },
    };
    let swap_news = play.swap_news(current.mode().near(), current.mode().you().is_some(), context);
    let detail = swap_news.filter(|_| detail.is_empty()).unwrap_or(detail);
    let may_hint = current.mode().you().is_some() && current.result().is_none();
    let mark = current.turn().or(current.ending().and_then(Ending::winner));
    Status {
        picture: match mark {
            _ if awaits_guest(current, context) => Picture::Friend,
            _ if hint.is_some() => Picture::Bulb,
            Some(mark) => scoreboard::face_now(current, mark),
            None => Picture::Equals,
        },
        mark,
        headline: headline(current, context),
        detail,
        is_detail_live: room.is_some() || may_hint,
        result: current.result(),
    }
}
