//! Which buttons are under the board.

use relay::Token;

use super::{Control, Play, Question};
use crate::components::{AtStake, InviteLink, Picture};
use crate::context::Context;
use crate::online::{OwnPetition, Presence, Room};
use crate::players::{Match, Mode, Person};
use crate::rules::Mark;
use crate::screens::common::NotifySwitch;

/// Each button has a place of its own, so that none turns into another under a finger. A result has
/// at most three: the way on, "Review", and one more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Actions {
    /// The likely next step, unless that is a rematch.
    pub way_on: Option<Control>,
    pub may_rematch: bool,
    /// The index of the game that "Review" opens, once the one on show is over.
    pub review: Option<usize>,
    /// The one more, and its picture.
    pub other: Option<(Control, Option<Picture>)>,
    pub may_step: bool,
    /// The button that belongs to the mode, and what it has asked.
    pub aside: Option<Control>,
    pub asked: Option<Asked>,
    /// The switch on a shared phone.
    pub lies_flat: Option<bool>,
    /// Whether a reaction can be sent now. `None` until both friends have joined.
    pub may_react: Option<bool>,
    /// Shows or hides the link, from then on.
    pub link: Option<Control>,
    /// While the friend is not here.
    pub notify: NotifySwitch,
    /// Another friend, once the player has moved here.
    pub waiting: Option<Waiting>,
    pub panel: Option<Panel>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    pub room: Token,
    pub friend: Person,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Asked {
    Replace(Box<AtStake>),
    Leave,
    Withdraw,
}

/// What an online room needs from the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    /// Somebody asks for the other seat.
    Petition,
    Invite {
        link: InviteLink,
        is_friend_away: bool,
    },
    Buttons(Vec<Control>),
}

impl Panel {
    /// All that it can have, in the order that they stand.
    pub const BUTTONS: [Control; 4] = [
        Control::Petition(Mark::X),
        Control::Petition(Mark::O),
        Control::Retract,
        Control::NewLink,
    ];
}

impl Actions {
    /// Whether any button of a result, or of a paused match, is there.
    pub fn has_ways_on(&self) -> bool {
        self.way_on.is_some()
            || self.waiting.is_some()
            || self.may_rematch
            || self.review.is_some()
            || self.other.is_some()
            || self.may_step
    }
}

pub fn of(play: &Play, context: &Context) -> Actions {
    let current = &play.shown;
    let is_watched = matches!(current.mode(), Mode::Watch { .. });
    let is_shared = matches!(current.mode(), Mode::Phone { .. });
    let mut actions = Actions {
        way_on: current.has_next_game().then_some(Control::NextGame),
        may_rematch: current.result().is_some(),
        review: current.turn().is_none().then(|| current.game_to_review()),
        other: suggestion(current).map(|control| (control, control.picture())),
        may_step: is_watched && current.is_paused() && current.turn().is_some(),
        aside: aside(play, context),
        asked: play.question.and_then(|question| {
            Some(match question {
                Question::Replace(new) => Asked::Replace(new.at_stake(context)?.into()),
                Question::Leave => Asked::Leave,
                Question::Withdraw => Asked::Withdraw,
            })
        }),
        lies_flat: (is_shared && current.turn().is_some()).then(|| context.device.phone().flat),
        ..Actions::default()
    };
    if context.history.is_following_path() && context.progress().has_medal_for(current) {
        actions.way_on =
            Some(context.progress().next_step().map_or(Control::MyPath, Control::NextStep));
        actions.may_rematch = false;
        actions.other =
            Some((Control::Rematch, Some(Picture::of(&current.player(!current.mode().near())))));
    }
    if play.is_done_in_class() {
        (actions.way_on, actions.may_rematch) = (Some(Control::NextMatch), false);
    }
    if let Some(room) = context.online.room() {
        add_room(&mut actions, play, room, context);
    }
    actions
}

/// Another bot, or the match that would turn holding Hard into a medal.
fn suggestion(current: &Match) -> Option<Control> {
    if current.is_near_medal() {
        Some(Control::PlayFive)
    } else {
        current.other_level().map(Control::TryLevel)
    }
}

fn aside(play: &Play, context: &Context) -> Option<Control> {
    let current = &play.shown;
    match current.mode() {
        Mode::Phone { .. } => None,
        Mode::Watch { .. } if current.result().is_some() => None,
        Mode::Watch { .. } => {
            Some(if current.is_paused() { Control::Resume } else { Control::Pause })
        }
        Mode::Bot { .. } if current.turn().is_none() => {
            context.progress().needs_restart(current).then_some(Control::RestartForMedal)
        }
        Mode::Bot { .. } if play.hint.is_some() => Some(Control::HintSquare),
        Mode::Bot { .. } => {
            let is_costly = context.progress().is_out_for_medal(current);
            Some(if is_costly { Control::CostlyHint } else { Control::Hint })
        }
        Mode::Online { you } => {
            let room = context.online.room().filter(|_| you.is_some() && !current.is_paused())?;
            Some(if room.is_unused() { Control::Withdraw } else { Control::Leave })
        }
    }
}

fn add_room(actions: &mut Actions, play: &Play, room: &Room, context: &Context) {
    actions.panel = panel(play, room, context);
    actions.may_rematch &= room.can_offer_rematch();
    if room.left_by().is_some() || room.seat().is_none() {
        return;
    }
    if matches!(room.opponent(), Some(Presence::NotJoined | Presence::Away)) {
        actions.notify = NotifySwitch::of(context);
    }
    if room.is_unused() {
        return;
    }
    actions.may_react = Some(room.may_react());
    // At a result it is there only to hide the link again.
    actions.link = if play.shows_link {
        Some(Control::HideLink)
    } else {
        play.shown.turn().map(|_| Control::ShowLink)
    };

    // The way on steps aside when something else is the likely next step.
    let demoted = |control| (control, Some(Picture::Step));
    if room.is_used_up() {
        actions.other = actions.way_on.replace(Control::NewLink).map(demoted);
    } else if room.waits_for_absent_friend() {
        let rematch = std::mem::take(&mut actions.may_rematch).then_some(Control::Rematch);
        actions.other = actions.way_on.replace(Control::TellThem).or(rematch).map(demoted);
    } else if actions.may_rematch && room.rematch_offered_by().is_some() {
        actions.other = Some((Control::Decline, None));
    }
    if actions.other.is_some() {
        actions.aside = None;
    }
    actions.waiting = waiting_friend(room, context);
    // It takes the place of "Tell them", or else of the one more.
    if actions.waiting.is_some() {
        let other = actions.other.take();
        if actions.way_on == Some(Control::TellThem) {
            (actions.way_on, actions.other) = (None, other.or(Some(demoted(Control::TellThem))));
        }
    }
}

/// The one who has waited longest for this player, when nothing here does.
fn waiting_friend(here: &Room, context: &Context) -> Option<Waiting> {
    let is_waiting =
        |room: &&Room| room.owner() == here.owner() && room.is_listed() && room.needs_player();
    let others = context.online.rooms().filter(|_| !here.needs_player());
    let room = others.filter(is_waiting).min_by_key(|room| room.since())?;
    Some(Waiting { room: room.id(), friend: room.person(!room.seat()?, &context.device)? })
}

fn panel(play: &Play, room: &Room, context: &Context) -> Option<Panel> {
    Some(match room.opponent() {
        _ if room.left_by().is_some() => Panel::Buttons(vec![Control::NewLink]),
        _ if room.is_asked_for_seat() => Panel::Petition,
        Some(friend) if room.is_unused() || play.shows_link => Panel::Invite {
            link: play.sharing.link(context),
            is_friend_away: friend == Presence::Away,
        },
        Some(_) => return None,
        None => Panel::Buttons(for_watcher(room)),
    })
}

/// A watcher may be a player in a new browser. If nobody is here to allow that, a new link helps.
fn for_watcher(room: &Room) -> Vec<Control> {
    let is_away = |mark: &Mark| room.presence(room.side_of(*mark)) == Presence::Away;
    let mut controls = match room.petition() {
        Some(OwnPetition::Wanted(_) | OwnPetition::Asked(_)) => vec![Control::Retract],
        Some(OwnPetition::Refused(_)) | None => {
            Mark::ALL.into_iter().filter(is_away).map(Control::Petition).collect()
        }
    };
    controls.extend(Mark::ALL.iter().all(is_away).then_some(Control::NewLink));
    controls
}
