//! What an online room adds to the buttons under the board.

use super::words::Named;
use super::{ActionsView, ButtonView, InviteView, Picture, QuestionView, Variant, invite};
use crate::model::{
    Claim, Match, Model, OnlineEvent, Presence, Reaction, Room, SeatRequest, SharingEvent, Slug,
};
use crate::rules::Mark;
use crate::text::{Language, Msg, Phrase};

/// What an online room needs from the player.
#[derive(Clone, Debug, PartialEq)]
pub enum PanelView {
    Question(QuestionView),
    Invite(InviteView),
    Buttons(Vec<ButtonView>),
}

impl PanelView {
    pub fn question(&self) -> Option<&QuestionView> {
        if let Self::Question(question) = self { Some(question) } else { None }
    }

    pub fn invite(&self) -> Option<&InviteView> {
        if let Self::Invite(invite) = self { Some(invite) } else { None }
    }

    pub fn buttons(&self) -> Option<&Vec<ButtonView>> {
        if let Self::Buttons(buttons) = self { Some(buttons) } else { None }
    }
}

pub(super) fn add(actions: &mut ActionsView, model: &Model, current: &Match, room: &Room) {
    let language = model.language();
    actions.panel = panel(model, room);
    if !room.can_offer_rematch() {
        actions.rematch = None;
    }
    if room.left_by().is_some() || room.seat().is_none() {
        return;
    }
    if matches!(room.opponent(), Some(Presence::NotJoined | Presence::Away)) {
        add_notices(actions, model, room);
    }
    if room.is_unused() {
        return;
    }
    actions.reactions = reactions(language, room);
    // At a result it is there only to hide the link again.
    if current.turn().is_some() || model.sharing().is_open() {
        let is_open = model.sharing().is_open();
        let label = if is_open { Msg::HideLink } else { Msg::ShowLink };
        actions.link = Some(ButtonView::quiet(language.get(label), SharingEvent::Open(!is_open)));
    }
    if room.is_used_up() {
        actions.suggestion = actions.next.replace(invite::new_link(language)).map(demoted);
    } else if room.waits_for_absent_friend() {
        let way_on = actions.next.replace(invite::tell_them(model)).or(actions.rematch.take());
        actions.suggestion = way_on.map(demoted);
    } else if actions.rematch.is_some() && room.rematch_offered_by().is_some() {
        actions.suggestion =
            Some(ButtonView::plain(language.get(Msg::NoThanks), OnlineEvent::Decline).weighty());
    }
    if actions.suggestion.is_some() {
        actions.aside = None;
    }
}

/// The way on, when something else is the likely next step.
fn demoted(button: ButtonView) -> ButtonView {
    ButtonView { variant: Variant::Plain, picture: Some(Picture::Step), ..button }
}

fn add_notices(actions: &mut ActionsView, model: &Model, room: &Room) {
    let language = model.language();
    let notices = model.online().notices();
    if !notices.are_offered() {
        return;
    }
    let lack = model.page().lacks_notices();
    let is_on = room.is_notified();
    let switch = ButtonView::new(
        Variant::Switch { is_on },
        language.get(Msg::NotifyMe),
        OnlineEvent::Notify(!is_on),
    );
    actions.notify = lack.is_none().then_some(switch);
    actions.notify_fault = lack.or(notices.fault()).map_or("", |fault| fault.name(language));
}

fn reactions(language: Language, room: &Room) -> Vec<ButtonView> {
    let variant = Variant::Reaction { is_idle: !room.may_react() };
    let button = |&(reaction, _): &(Reaction, _)| {
        ButtonView::new(variant, reaction.name(language), OnlineEvent::React(reaction))
            .with_picture(Picture::Reaction(reaction))
    };
    Reaction::SLUGS.iter().map(button).collect()
}

fn panel(model: &Model, room: &Room) -> Option<PanelView> {
    let language = model.language();
    Some(match room.opponent() {
        _ if room.left_by().is_some() => PanelView::Buttons(vec![invite::new_link(language)]),
        _ if room.is_asked_for_seat() => PanelView::Question(seat_question(language)),
        Some(_) if room.is_unused() || model.sharing().is_open() => {
            PanelView::Invite(invite::view(model, room))
        }
        Some(_) => return None,
        None => PanelView::Buttons(seat_requests(language, room)),
    })
}

fn seat_question(language: Language) -> QuestionView {
    let allow = |is_yes| OnlineEvent::Seat(SeatRequest::Allow(is_yes));
    QuestionView {
        text: language.get(Msg::SeatQuestion).into(),
        at_stake: None,
        no: ButtonView::plain(language.get(Msg::SeatNo), allow(false)).weighty(),
        yes: ButtonView::primary(language.get(Msg::SeatYes), allow(true)).weighty(),
    }
}

/// A watcher may be a player in a new browser. If nobody is here to allow that, a new link helps.
fn seat_requests(language: Language, room: &Room) -> Vec<ButtonView> {
    let is_away = |mark: &Mark| room.presence(room.side_of(*mark)) == Presence::Away;
    let ask = |mark: Mark| {
        let label = language.say(Phrase::AskForSeat { mark: mark.letter() });
        ButtonView::plain(&label, OnlineEvent::Seat(SeatRequest::AskFor(room.side_of(mark))))
    };
    let new_link = Mark::ALL.iter().all(is_away).then(|| invite::new_link(language));
    if let Some(Claim::Wanted(_) | Claim::Asked(_)) = room.claim() {
        let retract = OnlineEvent::Seat(SeatRequest::Retract);
        return [ButtonView::plain(language.get(Msg::Retract), retract)]
            .into_iter()
            .chain(new_link)
            .collect();
    }
    Mark::ALL.into_iter().filter(is_away).map(ask).chain(new_link).collect()
}
