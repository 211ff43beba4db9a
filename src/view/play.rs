//! The one play screen, for every mode.

use super::{
    ActionsView, AwardView, BarView, BoardView, FinaleView, GameView, Picture, PlayerView, actions,
    bar, board, finale, path, scoreboard, words,
};
use crate::coach::{Idea, Scene};
use crate::model::{Ending, Match, Mode, Model, Mood, Room};
use crate::rules::{Mark, Squares};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub layout: Layout,
    /// Two bots are playing.
    pub is_watched: bool,
    /// How the game on show ended, for those at this screen.
    pub mood: Option<Mood>,
    pub bar: BarView,
    pub near: PlayerView,
    pub far: PlayerView,
    /// A match of one game has none.
    pub slots: Vec<GameView>,
    pub board: BoardView,
    pub finale: Option<FinaleView>,
    pub status: StatusView,
    pub award: Option<AwardView>,
    pub actions: ActionsView,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Upright,
    /// The phone lies between two players.
    Flat,
    /// Nobody has joined yet, so the invite comes first.
    Inviting,
    Online,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatusView {
    /// The face of whoever's turn it is, or who won. A draw has a sign of its own.
    pub picture: Picture,
    pub mark: Option<Mark>,
    pub headline: String,
    pub detail: String,
    /// Screen readers say the detail when it changes. Moves and results are announced elsewhere.
    pub is_detail_live: bool,
    pub result: Option<Ending>,
}

pub(super) fn view(model: &Model, current: &Match) -> PlayView {
    let language = model.language();
    let near = current.mode().near();
    let layout = match current.mode() {
        Mode::Phone { .. } if model.settings().flat => Layout::Flat,
        Mode::Online { .. } if is_inviting(model) => Layout::Inviting,
        Mode::Online { .. } => Layout::Online,
        Mode::Phone { .. } | Mode::Bot { .. } | Mode::Watch { .. } => Layout::Upright,
    };
    let progress = words::play::progress(language, current);
    let title = match layout {
        Layout::Inviting => language.get(Msg::InviteAFriend),
        _ => progress.as_deref().unwrap_or(language.get(Msg::AppName)),
    };
    let slots = scoreboard::slots(language, current);
    let finale = model.shows_finale().then(|| finale::view(language, current, layout));
    PlayView {
        layout,
        is_watched: matches!(current.mode(), Mode::Watch { .. }),
        mood: current.game_mood(),
        bar: bar::view(model, title),
        near: scoreboard::player(model, current, near, layout),
        far: scoreboard::player(model, current, !near, layout),
        slots: progress.map_or(Vec::new(), |_| slots),
        board: board(model, current),
        finale: finale.flatten(),
        status: status(model, current),
        award: path::award(model),
        actions: actions::view(model, current),
    }
}

fn board(model: &Model, current: &Match) -> BoardView {
    let hint = model.teaching().hint(current);
    let position = current.game().position();
    let focus = hint.and_then(|_| Idea::of(position)).map(|(idea, at)| idea.focus(position, at));
    let good = hint.and_then(|(_, square)| square).into_iter().collect();
    let latest = current.game().moves().last().copied();
    let pending = latest.filter(|_| model.online().room().is_some_and(Room::is_sending_move));
    let scene = Scene { good, noticed: focus.unwrap_or(Squares::NONE), pending, ..current.scene() };
    let board = board::playable(model.language(), &scene).seen_by(current.mode().you());
    BoardView {
        is_defeat: board.is_defeat || matches!(current.mode(), Mode::Watch { .. }),
        ..board
    }
}

fn is_inviting(model: &Model) -> bool {
    model.online().room().is_some_and(Room::is_unused)
}

/// The move is that of a friend who has no face yet.
fn awaits_guest(model: &Model, current: &Match) -> bool {
    is_inviting(model) && current.playable().is_empty()
}

pub(super) fn headline(model: &Model, current: &Match) -> String {
    if awaits_guest(model, current) {
        model.language().get(Msg::WaitingForFriend).into()
    } else {
        words::play::status(model.language(), current)
    }
}

fn status(model: &Model, current: &Match) -> StatusView {
    let language = model.language();
    let room = model.online().room();
    let detail = if let Some(room) = room {
        words::online::detail(language, room, current)
    } else if let Some((idea, square)) = model.teaching().hint(current) {
        words::coaching::hint(language, idea, square)
    } else {
        words::play::status_detail(language, current)
    };
    let may_hint = current.mode().you().is_some() && current.result().is_none();
    let mark = current.turn().or(current.ending().and_then(Ending::winner));
    StatusView {
        picture: match mark {
            _ if awaits_guest(model, current) => Picture::Friend,
            _ if model.teaching().hint(current).is_some() => Picture::Bulb,
            Some(mark) => scoreboard::picture(current, mark),
            None => Picture::Equals,
        },
        mark,
        headline: headline(model, current),
        detail,
        is_detail_live: room.is_some() || may_hint,
        result: current.result(),
    }
}
