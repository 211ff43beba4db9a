//! An online room: its match, or the screen that comes before or instead of it.

use relay::Side;

use super::words::{self, Named};
use super::{
    BarView, ButtonView, FaceView, MatchupView, Picture, Screen, Variant, bar, invite, play,
};
use crate::coach::Scene;
use crate::model::{
    BadInvite, Event, Match, Model, OnlineEvent, PageEvent, Picking, Player, Presence, Room,
    SeatRequest,
};
use crate::rules::{Mark, Position};
use crate::text::{Language, Msg, Phrase};

/// A room with no match on screen yet: one sentence, and a way on.
#[derive(Clone, Debug, PartialEq)]
pub struct InvitationView {
    pub bar: BarView,
    pub matchup: MatchupView,
    pub headline: String,
    pub terms: Vec<Term>,
    pub buttons: Vec<ButtonView>,
}

/// One of the match's settings, as the guest would meet it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub name: &'static str,
    pub value: &'static str,
}

pub(super) fn screen(model: &Model, room: &Room) -> Screen {
    let is_seat_on_offer = room.seat().is_none()
        && room.presence(Side::Guest) == Presence::NotJoined
        && room.left_by().is_none();
    match room.current_match().filter(|_| !room.is_dead_end()) {
        Some(_) if room.is_leaving() => {
            let buttons = vec![way_home(model.language())];
            Screen::Invitation(invitation(model, words::online::leaving(room), buttons).into())
        }
        Some(_) if room.is_withdrawn() => {
            let buttons = vec![way_home(model.language())];
            Screen::Invitation(invitation(model, Msg::Withdrawn, buttons).into())
        }
        Some(current) if is_seat_on_offer => Screen::Invitation(offer(model, room, current).into()),
        Some(current) => Screen::Play(play::view(model, current).into()),
        None => Screen::Invitation(without_match(model, room).into()),
    }
}

pub(super) fn cut_off(model: &Model) -> InvitationView {
    invitation(model, BadInvite::CutOff.message(), vec![way_home(model.language())])
}

fn offer(model: &Model, room: &Room, current: &Match) -> InvitationView {
    let language = model.language();
    let format = current.series().format();
    let join = OnlineEvent::Seat(SeatRequest::Join);
    let variant = if room.is_joining() { Variant::Unavailable } else { Variant::Primary };
    let mut buttons =
        vec![ButtonView::new(variant, language.get(Msg::Join), join).with_picture(Picture::Play)];
    // The host may be here in another browser, with nobody yet to give them their seat.
    if room.presence(Side::Host) == Presence::Away {
        buttons.push(ButtonView::quiet(language.get(Msg::OwnLink), OnlineEvent::NewLink));
    }
    let mark = if room.side_of(Mark::X) == Side::Guest { Mark::X } else { Mark::O };
    let term = |name, value| Term { name: language.get(name), value };
    let terms = vec![
        term(Msg::YourMark, mark.name(language)),
        term(Msg::Games, format.length.name(language)),
        term(Msg::WhoOpens, format.opening.name(language)),
    ];
    let host = current.player(!mark);
    let own = room.face_for(model.player());
    let host_view = FaceView::new(language, host, !mark);
    let headline = match room.problem() {
        Some(problem) => problem.name(language).into(),
        None if room.is_joining() => language.get(Msg::Joining).into(),
        None => language.say(Phrase::Invited { name: &host_view.name }),
    };
    let own = FaceView::changeable(language, own, mark, Picking::Own);
    let matchup = MatchupView::new(language, host_view, &empty_board(), own);
    InvitationView { bar: bar(model), matchup, headline, terms, buttons }
}

fn without_match(model: &Model, room: &Room) -> InvitationView {
    let language = model.language();
    let Some(problem) = room.problem() else {
        return invitation(model, Msg::Connecting, Vec::new());
    };
    let mut buttons = Vec::new();
    if room.needs_update() {
        buttons.push(ButtonView::primary(language.get(Msg::Update), PageEvent::Update));
    } else if room.is_dead_end() {
        buttons.push(invite::new_link(language));
    }
    buttons.push(way_home(language));
    invitation(model, problem.message(), buttons)
}

fn invitation(model: &Model, headline: Msg, buttons: Vec<ButtonView>) -> InvitationView {
    let language = model.language();
    let own = FaceView::new(language, Player::Person(model.player()), Mark::O);
    InvitationView {
        bar: bar(model),
        matchup: MatchupView::new(
            language,
            FaceView::unknown(language, Mark::X),
            &empty_board(),
            own,
        ),
        headline: language.get(headline).into(),
        terms: Vec::new(),
        buttons,
    }
}

fn empty_board() -> Scene {
    Scene::of(Position::new(Mark::X))
}

fn bar(model: &Model) -> BarView {
    bar::view(model, model.language().get(Msg::FriendsOnline))
}

fn way_home(language: Language) -> ButtonView {
    ButtonView::plain(language.get(Msg::OtherWays), Event::Up)
}
