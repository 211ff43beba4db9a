//! Friends online: each room's log replayed through the rules, and the socket that keeps it fresh.

mod action;
mod friend;
mod notices;
mod room;
mod rooms;
mod saved;
mod socket;
mod state;

pub use friend::Friend;
pub use notices::NoNotices;
pub use room::{Presence, Problem, Room, SeatRequest};
pub use saved::Claim;
#[cfg(test)]
pub use saved::SavedRoom;
pub use socket::{RelayStatus, SocketCommand, SocketEvent};

use super::context::Context;
use super::invite::{BadInvite, find_invite};
use super::saves::Saves;
use super::{Action, Effect, News, Players, Reaction, Route, Sound};
use action::Moment;
use notices::Notices;
use relay::{Subscription, Token};
use rooms::Rooms;
use state::Setup;

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineEvent {
    /// Make a room with the game page's settings.
    Host,
    /// Make another room like the one on screen.
    NewLink,
    /// The text in "Paste an invite".
    Pasted(String),
    Act(Action),
    React(Reaction),
    Seat(SeatRequest),
    /// No to the friend's offer of a rematch.
    Decline,
    Leave(Token),
    /// What the player has typed as that room's friend's name.
    Name(Token, String),
    /// A rematch in that room if it can have one, and otherwise a new link.
    PlayAgain(Token),
    Forget(Token),
    /// The switch.
    Notify(bool),
    /// The answer to [`Effect::Subscribe`].
    Subscribed {
        answer: Result<Subscription, NoNotices>,
        was_asked_for: bool,
    },
    /// A notice has named this room.
    Noticed(Token),
    ShowAllCards,
    Socket(Token, SocketEvent),
    /// The answer to [`Effect::CheckRelay`].
    RelayChecked(RelayStatus),
}

pub struct Online {
    rooms: Rooms,
    notices: Notices,
    count_letters: fn(&str) -> usize,
    /// The friend whose name, as it is typed, is too long.
    long_name: Option<Token>,
    /// "Play again" has led to this room, and waits to hear how it stands.
    playing_again: Option<Token>,
    relay: RelayStatus,
    /// "Play" was tapped while the relay was thought to be away, and waits for a fresh answer.
    is_about_to_host: bool,
    bad_paste: Option<BadInvite>,
    shows_all_cards: bool,
    /// The friend in the room on screen, as the player last heard of them.
    announced: Option<Presence>,
    announced_reaction: Option<(Reaction, Moment)>,
}

impl Online {
    pub(super) fn new(count_letters: fn(&str) -> usize) -> Self {
        Self {
            rooms: Rooms::default(),
            notices: Notices::default(),
            count_letters,
            long_name: None,
            playing_again: None,
            relay: RelayStatus::Ready,
            is_about_to_host: false,
            bad_paste: None,
            shows_all_cards: false,
            announced: None,
            announced_reaction: None,
        }
    }

    /// The room on screen, or behind a review.
    pub fn room(&self) -> Option<&Room> {
        self.rooms.on_screen()
    }

    /// The matches that the game page lists, most recently used first.
    pub fn listed(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().filter(|room| room.is_listed())
    }

    pub fn friends(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().filter(|room| room.has_friend())
    }

    pub fn long_name(&self) -> Option<Token> {
        self.long_name
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn shows_all_cards(&self) -> bool {
        self.shows_all_cards
    }

    pub fn relay(&self) -> RelayStatus {
        self.relay
    }

    pub fn bad_paste(&self) -> Option<BadInvite> {
        self.bad_paste
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        self.rooms.read_active_saves(saves);
    }

    /// Reads those of `keys` that are a room's.
    pub(super) fn take_up(&mut self, keys: &[String], saves: &mut Saves) {
        for key in keys {
            self.rooms.take_up(key, saves);
        }
    }

    pub(super) fn enter_screen(&mut self, context: &mut Context) {
        self.bad_paste = None;
        self.long_name = None;
        self.playing_again.take_if(|room| Some(*room) != context.route.room());
        self.announced = None;
        self.announced_reaction = None;
        self.is_about_to_host = false;
        self.shows_all_cards = false;
        self.rooms.show(context.route.room(), &mut context.saves);
        self.check_relay(context);
    }

    pub(super) fn wake(&mut self, context: &mut Context) {
        self.rooms.wake();
        self.notices.wake();
        self.check_relay(context);
    }

    /// Asks after the relay while the game page has "Friends online" chosen.
    pub(super) fn check_relay(&self, context: &mut Context) {
        if context.route == Route::Home && context.settings().players == Players::Online {
            context.emit(Effect::CheckRelay);
        }
    }

    /// Gives the room to go to, if `event` leads to one.
    pub(super) fn update(&mut self, event: OnlineEvent, context: &mut Context) -> Option<Token> {
        match event {
            OnlineEvent::Host if self.relay != RelayStatus::Ready => {
                self.is_about_to_host = true;
                self.check_relay(context);
            }
            OnlineEvent::Host | OnlineEvent::NewLink => return Some(self.create_room(context)),
            OnlineEvent::Pasted(text) => match find_invite(&text) {
                Ok(room) => return Some(room),
                Err(fault) => self.bad_paste = (!text.is_empty()).then_some(fault),
            },
            OnlineEvent::Act(action) => self.rooms.on_screen_mut()?.act(action),
            OnlineEvent::React(reaction) => self.rooms.on_screen_mut()?.react(reaction),
            OnlineEvent::Seat(request) => {
                let secret = context.new_token();
                context.keep_storage();
                self.rooms.on_screen_mut()?.request_seat(request, secret);
            }
            OnlineEvent::Leave(room) => {
                self.rooms.get_or_add(room, &mut context.saves).leave();
                if context.route == Route::Room(room) {
                    context.emit(Effect::Back(Route::Home));
                }
            }
            OnlineEvent::Decline => self.rooms.on_screen_mut()?.decline(),
            OnlineEvent::Name(room, typed) => {
                let name = friend::clean_name(&typed, self.count_letters);
                self.long_name = name.is_none().then_some(room);
                let name = name?;
                self.rooms.get_or_add(room, &mut context.saves).change_friend(|it| it.name = name);
            }
            OnlineEvent::PlayAgain(room) => {
                self.playing_again = Some(room);
                return Some(room);
            }
            OnlineEvent::Forget(room) => {
                let room = self.rooms.get_or_add(room, &mut context.saves);
                room.leave();
                room.forget();
            }
            OnlineEvent::Notify(is_on) => {
                self.notices.switch(is_on, context);
                self.rooms.renew_visits();
            }
            OnlineEvent::Subscribed { answer, was_asked_for } => {
                self.notices.take_answer(answer, was_asked_for, context);
                self.rooms.renew_visits();
            }
            OnlineEvent::Noticed(room) => {
                self.rooms.get_or_add(room, &mut context.saves).touch(context.now());
            }
            OnlineEvent::ShowAllCards => self.shows_all_cards = true,
            OnlineEvent::Socket(room, event) => {
                let room = self.rooms.get_or_add(room, &mut context.saves);
                room.on_socket(event, &mut self.notices, context);
                return self.play_again(context);
            }
            OnlineEvent::RelayChecked(status) => {
                self.relay = status;
                let is_wanted = std::mem::take(&mut self.is_about_to_host)
                    && context.settings().players == Players::Online;
                if is_wanted && status == RelayStatus::Ready {
                    return Some(self.create_room(context));
                }
            }
        }
        None
    }

    /// Follows every event: saves each room, and then sends what is due. True if the friend on
    /// screen has just arrived.
    pub(super) fn sync(&mut self, context: &mut Context) -> bool {
        self.notices.sync(context);
        self.rooms.sync(self.notices.subscription(), context);
        // The room behind a review keeps its news to itself.
        if context.route.room().is_none() {
            return false;
        }
        let arrival = self.arrival();
        if let Some(news) = arrival {
            context.emit(Effect::Announce(news));
            context.play_sound(Sound::Friend);
        }
        self.announce_reaction(context);
        arrival.is_some()
    }

    /// Goes on with "Play again", once the relay has said how the room on screen stands.
    fn play_again(&mut self, context: &mut Context) -> Option<Token> {
        let room =
            self.rooms.on_screen_mut().filter(|room| room.is_live() || room.is_dead_end())?;
        self.playing_again.take_if(|id| *id == room.id())?;
        room.derive();
        if room.is_spent() {
            return Some(self.create_room(context));
        }
        room.act(Action::Rematch);
        None
    }

    /// The new room is like the one on screen, whose friend it takes over, or else as the game page
    /// has it.
    fn create_room(&mut self, context: &mut Context) -> Token {
        let settings = context.settings();
        let chosen = Setup { host_mark: settings.mark, format: settings.format() };
        let setup = self.room().and_then(Room::setup).unwrap_or(chosen);
        let mut friend = Friend::default();
        if let Some(old) = self.rooms.on_screen_mut().filter(|old| old.has_friend()) {
            let earlier_wins = old.tally().unwrap_or_default();
            friend = Friend { earlier_wins, ..old.friend().cloned().unwrap_or_default() };
            old.forget();
        }
        let id = context.new_token();
        let secret = context.new_token();
        let now = context.now();
        self.rooms.get_or_add(id, &mut context.saves).create(secret, setup, friend, now);
        context.keep_storage();
        id
    }

    fn arrival(&mut self) -> Option<News> {
        let friend = self.room()?.opponent().filter(|&friend| friend != Presence::Unknown)?;
        let before = self.announced.replace(friend)?;
        if friend != Presence::Here {
            return None;
        }
        match before {
            Presence::NotJoined => Some(News::FriendJoined),
            Presence::Away => Some(News::FriendArrived),
            _ => None,
        }
    }

    fn announce_reaction(&mut self, context: &mut Context) {
        let latest = self.room().and_then(Room::friends_reaction);
        let before = std::mem::replace(&mut self.announced_reaction, latest);
        let Some((reaction, now)) = latest.filter(|_| latest != before) else { return };
        let is_carried_into_rematch = now.moves == 0
            && before.is_some_and(|(told, then)| told == reaction && then.round < now.round);
        if !is_carried_into_rematch {
            context.emit(Effect::Announce(News::FriendReacted(reaction)));
            context.play_sound(Sound::Friend);
        }
    }
}
