//! The one play screen, for every mode.

use super::{
    ActionsView, BarView, BoardView, PlayerView, SlotView, actions, bar, board, scoreboard, words,
};
use crate::coach::Scene;
use crate::model::{Ending, Match, Mode, Model, Mood, Room};
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub layout: Layout,
    pub mood: Option<Mood>,
    pub bar: BarView,
    pub near: PlayerView,
    pub far: PlayerView,
    pub slots: Vec<SlotView>,
    pub board: BoardView,
    pub status: StatusView,
    pub actions: ActionsView,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Upright,
    /// The phone lies between two players.
    Flat,
    Online,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatusView {
    /// Whose turn it is, or who won. A draw has none.
    pub mark: Option<Mark>,
    pub headline: String,
    pub detail: String,
    /// Screen readers say the detail when it changes. Moves and results are announced elsewhere.
    pub is_detail_live: bool,
    pub result: Option<Ending>,
}

pub(super) fn view(model: &Model, current: &Match) -> PlayView {
    let (language, room, near) = (model.language(), model.online().room(), current.mode().near());
    let layout = match current.mode() {
        Mode::Phone { .. } if model.settings().flat => Layout::Flat,
        Mode::Online { .. } => Layout::Online,
        Mode::Phone { .. } | Mode::Bot { .. } | Mode::Watch { .. } => Layout::Upright,
    };
    let hinted = model.teaching().hint(current).and_then(|(_, square)| square);
    let latest = current.game().moves().last().copied();
    let pending = latest.filter(|_| room.is_some_and(Room::is_sending_move));
    let scene = Scene { good: hinted.into_iter().collect(), pending, ..current.scene() };
    PlayView {
        layout,
        mood: current.mood(),
        bar: bar::view(model, &words::play::progress(language, current)),
        near: scoreboard::player(model, current, near, layout),
        far: scoreboard::player(model, current, !near, layout),
        slots: scoreboard::slots(language, current),
        board: board::playable(language, &scene),
        status: status(model, current),
        actions: actions::view(model, current),
    }
}

fn status(model: &Model, current: &Match) -> StatusView {
    let (language, room) = (model.language(), model.online().room());
    let detail = match (room, model.teaching().hint(current)) {
        (Some(room), _) => words::online::detail(language, room, current),
        (None, Some((idea, square))) => words::coaching::hint(language, idea, square),
        (None, None) => words::play::status_detail(language, current),
    };
    let may_hint = current.mode().you().is_some() && current.result().is_none();
    StatusView {
        mark: current.turn().or(current.ending().and_then(Ending::winner)),
        headline: words::play::status(language, current),
        detail,
        is_detail_live: room.is_some() || may_hint,
        result: current.result(),
    }
}
