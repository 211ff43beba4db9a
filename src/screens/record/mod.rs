//! The record: a player's name and friends, their medals, their games against each bot, and the
//! matches between players on this phone.

#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::{Callback, IntoView, ReadSignal};

use super::Screen;
use super::common::{NotifySwitch, class_news, open_pasted};
use crate::bots::Level;
use crate::components::{Medals, Picture};
use crate::context::{Context, Effect, InstallOffer};
use crate::navigation::{Go, Route};
use crate::players::{Friend, Person, PlayerId, Rivalry, Slot, Tally, Wins, clean_name};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words;

#[derive(Default)]
pub struct Record {
    /// The friend whom the player is being asked about.
    forgetting: Option<PlayerId>,
    /// The box whose name, as it is typed, is too long.
    long_name: Option<Whose>,
    bad_paste: Option<Msg>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    Own,
    Friend(PlayerId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// What the player has typed in a box for a name.
    Name(Whose, String),
    PlayAgain(PlayerId),
    /// It asks first.
    Forget(PlayerId),
    Answer(bool),
    Notify(bool),
    /// The text in the box for a moving link.
    Paste(String),
    Install,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub medals: Medals,
    pub is_name_too_long: bool,
    pub has_certificate: bool,
    /// In the order of [`Level::ALL`].
    pub bots: [Tally; 3],
    pub friends: Vec<FriendRow>,
    pub notify: NotifySwitch,
    pub rivalries: Vec<PairRow>,
    pub install: Option<InstallOffer>,
    pub bad_paste: Option<Msg>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FriendRow {
    pub id: PlayerId,
    pub person: Person,
    pub picture: Picture,
    /// What they are called unless the player gives them a name.
    pub own_name: String,
    pub nickname: String,
    pub is_name_too_long: bool,
    pub tally: Wins,
    /// Whether to forget them, while that is being asked.
    pub question: Option<String>,
}

/// The matches between two players on this phone.
#[derive(Clone, Debug, PartialEq)]
pub struct PairRow {
    pub players: [Slot; 2],
    pub people: [Person; 2],
    /// Won by the first, drawn, and won by the second.
    pub counts: [u32; 3],
}

impl Screen for Record {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        let Context { device, online, .. } = context;
        match event {
            Event::Name(whose, typed) => {
                let name = clean_name(&typed);
                self.long_name = name.is_none().then_some(whose);
                match (whose, name) {
                    (_, None) => {}
                    (Whose::Own, Some(name)) => device.change_profile(|own| own.name = name),
                    (Whose::Friend(id), Some(name)) => {
                        device.change_friends(device.player(), |all| all.set_nickname(id, name))
                    }
                }
            }
            Event::PlayAgain(friend) => {
                let room = online.play_again(friend, device);
                context.go(Go::Open(Route::Room(room)));
            }
            Event::Forget(friend) => self.forgetting = Some(friend),
            Event::Answer(is_yes) => {
                if let Some(friend) = self.forgetting.take().filter(|_| is_yes) {
                    online.forget_friend(friend, device);
                }
            }
            Event::Notify(is_on) => online.switch_notices(is_on, device),
            Event::Paste(text) => self.bad_paste = open_pasted(&text, Msg::NotAMovingLink, context),
            Event::Install => context.emit(Effect::Install),
        }
    }

    fn has_layer(&self) -> bool {
        self.forgetting.is_some()
    }

    fn close_layer(&mut self, _: &mut Context) {
        self.forgetting = None;
    }

    fn data(&self, context: &Context) -> Data {
        let (device, progress) = (&context.device, context.progress());
        let friend_row = |friend| self.friend_row(context, friend);
        let pair_row = |&Rivalry { players, wins: [first, second], draws }: &Rivalry| PairRow {
            players,
            people: players.map(|slot| device.roster.person(slot)),
            counts: [first, draws, second],
        };
        Data {
            medals: Medals::of(device.person(), progress),
            is_name_too_long: self.long_name == Some(Whose::Own),
            has_certificate: progress.next_step().is_none(),
            bots: Level::ALL.map(|level| progress.tally(level)),
            friends: device.friends().friends.iter().map(friend_row).collect(),
            notify: NotifySwitch::of(context),
            rivalries: device.roster.rivalries().all().iter().map(pair_row).collect(),
            install: context.page.install_offer(),
            bad_paste: self.bad_paste.or(class_news(context)),
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::record(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        vec![data.medals.title(language), data.medals.count(language)]
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        use crate::navigation::Shared;

        let friends = data.friends.iter().map(|friend| friend.id);
        Offers::none()
            .and([Event::Name(Whose::Own, "Asha".into())])
            .and(friends.flat_map(|id| {
                [
                    Event::Name(Whose::Friend(id), "Aama".into()),
                    Event::PlayAgain(id),
                    Event::Forget(id),
                ]
            }))
            .and(data.notify.is_on.map(|is_on| Event::Notify(!is_on)))
            .ways([Route::Clear, Route::Share(Shared::Player)].map(Go::Open))
            .ways(data.has_certificate.then_some(Go::Open(Route::Certificate)))
            .answers(data.friends.iter().any(|friend| friend.question.is_some()), Event::Answer)
    }
}

impl Record {
    fn friend_row(&self, context: &Context, friend: &Friend) -> FriendRow {
        let (language, person) = (context.language(), friend.person());
        let name = &words::play::person(language, &person);
        FriendRow {
            id: friend.id,
            picture: if friend.face == context.device.face() {
                Picture::Namesake(friend.face)
            } else {
                Picture::Animal(friend.face)
            },
            own_name: words::play::person(
                language,
                &Person { name: friend.name.clone(), ..person },
            ),
            nickname: friend.nickname.clone(),
            is_name_too_long: self.long_name == Some(Whose::Friend(friend.id)),
            tally: friend.tally(),
            question: (self.forgetting == Some(friend.id))
                .then(|| language.say(Phrase::ForgetQuestion { name })),
            person,
        }
    }
}
