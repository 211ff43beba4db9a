//! The buttons under the board.

use super::words::Named;
use super::{ButtonView, ConfirmButtonView, PanelView, Picture, Variant, face, path, room_actions};
use crate::bots::Level;
use crate::model::{Action, Choice, Event, Goal, Match, Mode, Model, Mood, Player, Question, Step};
use crate::text::{Language, Msg, Phrase};

/// Each button has a place of its own, so that none turns into another under a finger. A result has
/// at most three: the way on, "Review", and one more.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionsView {
    /// The next game, or the path's next step.
    pub next: Option<ButtonView>,
    pub rematch: Option<ButtonView>,
    pub review: Option<ButtonView>,
    pub suggestion: Option<ButtonView>,
    /// One move of a paused match between bots.
    pub step: Option<ButtonView>,
    /// Once both friends have joined.
    pub reactions: Vec<ButtonView>,
    /// Shows or hides the link, from then on.
    pub link: Option<ButtonView>,
    /// The button that belongs to the mode.
    pub aside: Option<ConfirmButtonView>,
    pub panel: Option<PanelView>,
    /// While the friend is not here.
    pub notify: Option<ButtonView>,
    /// Why notices cannot work.
    pub notify_fault: &'static str,
    pub read_board: ButtonView,
}

pub(super) fn view(model: &Model, current: &Match) -> ActionsView {
    let language = model.language();
    let primary = |label, picture, action: Action| {
        ButtonView::primary(language.get(label), action).with_picture(picture)
    };
    let may_rematch = current.result().is_some();
    let may_step = matches!(current.mode(), Mode::Watch { .. })
        && current.is_paused()
        && current.turn().is_some();
    let review = Event::Review(current.showing());
    let next =
        current.has_next_game().then(|| primary(Msg::NextGame, Picture::Play, Action::NextGame));
    let rematch = primary(Msg::Rematch, Picture::Again, Action::Rematch).weighty();
    let bot = face::picture(current.player(!current.mode().near()));
    let leads_on =
        model.is_following_path() && current.result().is_some() && has_medal_for(model, current);
    let mut actions = ActionsView {
        next: next.or_else(|| leads_on.then(|| path::way_on(model))),
        rematch: may_rematch.then(|| rematch.clone()).filter(|_| !leads_on),
        review: (current.turn().is_none()).then(|| {
            ButtonView::plain(language.get(Msg::Review), review).with_picture(Picture::Look)
        }),
        panel: None,
        notify: None,
        notify_fault: "",
        suggestion: if leads_on {
            Some(ButtonView { variant: Variant::Plain, picture: Some(bot), ..rematch })
        } else {
            suggestion(language, current)
        },
        step: may_step.then(|| {
            ButtonView::plain(language.get(Msg::LaterMove), Action::Step)
                .with_picture(Picture::Step)
        }),
        reactions: Vec::new(),
        link: None,
        aside: aside(model, current),
        read_board: ButtonView::new(
            Variant::ForKeyboard,
            language.get(Msg::ReadBoard),
            Event::ReadBoard,
        ),
    };
    if let Some(room) = model.online().room() {
        room_actions::add(&mut actions, model, current, room);
    }
    actions
}

/// Whether the player has the medal for beating this match's bot, and has just beaten it.
fn has_medal_for(model: &Model, current: &Match) -> bool {
    let Mode::Bot { level, .. } = current.mode() else { return false };
    let step = Goal::Beat(level).step().filter(|_| current.match_mood() == Some(Mood::Win));
    step.is_some_and(|step| model.progress().medals().contains(&step))
}

/// Another bot, or the match that would turn holding Hard into a medal.
fn suggestion(language: Language, current: &Match) -> Option<ButtonView> {
    let button = if current.is_near_medal() {
        ButtonView::plain(language.get(Msg::PlayFive), Event::TakeStep(Step::Unbeaten))
            .with_picture(Picture::Medal(Step::Unbeaten))
    } else {
        let level = current.other_level()?;
        let label = language.say(Phrase::TryLevel { level: level.name(language) });
        ButtonView::plain(&label, Action::TryOtherLevel)
            .with_picture(face::picture(Player::Bot(level)))
    };
    Some(button.weighty())
}

fn aside(model: &Model, current: &Match) -> Option<ConfirmButtonView> {
    let language = model.language();
    let is_paused = current.is_paused();
    let button = match current.mode() {
        Mode::Watch { .. } => current.result().is_none().then(|| {
            let label = if is_paused { Msg::Resume } else { Msg::Pause };
            ButtonView::plain(language.get(label), Action::Pause(!is_paused))
        }),
        Mode::Bot { level, .. } => return against_bot(model, current, level),
        Mode::Phone { .. } if current.turn().is_none() => None,
        Mode::Phone { .. } => {
            let label = language.get(Msg::LayFlat);
            let is_on = model.settings().flat;
            Some(ButtonView::new(Variant::Switch { is_on }, label, Choice::Flat(!is_on)))
        }
        Mode::Online { you } => {
            let room = model.online().room().filter(|_| you.is_some() && !is_paused)?;
            return Some(if room.is_unused() {
                ConfirmButtonView::quiet(model, Msg::WithdrawInvite, Question::Withdraw(room.id()))
            } else {
                ConfirmButtonView::quiet(model, Msg::Leave, Question::Leave(room.id()))
            });
        }
    };
    button.map(ConfirmButtonView::from)
}

/// A hint. Whoever is out for the last medal is told what it costs, and can start again once that
/// medal is out of reach.
fn against_bot(model: &Model, current: &Match, level: Level) -> Option<ConfirmButtonView> {
    let language = model.language();
    let step = Step::Unbeaten;
    let wants_medal = level == Level::Hard && model.progress().next_step() == Some(step);
    let may_earn_medal = current.is_flawless_against_hard() && current.result().is_none();
    if current.turn().is_none() {
        let restart = ButtonView::quiet(language.get(Msg::RestartForMedal), Event::TakeStep(step));
        return (wants_medal && !may_earn_medal && current.result().is_none())
            .then(|| ConfirmButtonView::new(model, restart, Question::ReplaceFor(step)));
    }
    let unearned = Goal::Beat(level).step().filter(|it| !model.progress().medals().contains(it));
    let would_earn_medal =
        model.is_following_path() && unearned.is_some() && !current.is_game_hinted();
    let label = match model.teaching().hint(current) {
        Some(_) => Msg::HintWhere,
        None if (wants_medal && may_earn_medal) || would_earn_medal => Msg::HintCostsMedal,
        None => Msg::Hint,
    };
    let hint = ButtonView::quiet(language.get(label), Action::Hint).with_picture(Picture::Bulb);
    Some(ConfirmButtonView::from(ButtonView { is_weighty: label == Msg::HintCostsMedal, ..hint }))
}
