//! The record: a player's medals, their games against each bot, their friends, and the matches
//! between faces on this phone.

#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::{Callback, IntoView, Signal};
use relay::Token;

use super::Screen;
use crate::bots::Level;
use crate::components::Medals;
use crate::context::Context;
use crate::navigation::{Go, Route};
use crate::online::Room;
use crate::players::{BadMovingLink, Face, MovingLink, Rivalry, Tally, clean_name};
use crate::slug::Slug;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

#[derive(Default)]
pub struct Record {
    /// The friend whom the player is being asked about.
    forgetting: Option<Token>,
    /// The friend whose name, as it is typed, is too long.
    long_name: Option<Token>,
    bad_paste: Option<BadMovingLink>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// What the player has typed in this friend's box.
    Name(Token, String),
    PlayAgain(Token),
    /// It asks first.
    Forget(Token),
    Answer(bool),
    /// The text in the box for a moving link.
    Paste(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub medals: Medals,
    pub has_certificate: bool,
    /// In the order of [`Level::ALL`].
    pub bots: [Tally; 3],
    pub friends: Vec<FriendRow>,
    pub rivalries: Vec<Rivalry>,
    pub bad_paste: Option<BadMovingLink>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FriendRow {
    pub room: Token,
    pub face: Face,
    /// Tells apart friends with the same face.
    pub number: u32,
    /// What they are called until they are given a name.
    pub animal: String,
    /// The name that they have been given, or nothing.
    pub name: String,
    /// The matches that each has won, or what is wrong with the name.
    pub detail: String,
    /// Whether to forget them, while that is being asked.
    pub question: Option<String>,
}

impl Screen for Record {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Name(room, typed) => {
                let name = clean_name(&typed, context.count_letters);
                self.long_name = name.is_none().then_some(room);
                if let Some(name) = name {
                    context.online.name_friend(room, name, &mut context.device.saves);
                }
            }
            Event::PlayAgain(room) => {
                context.online.play_again(room);
                context.go(Go::Open(Route::Room(room)));
            }
            Event::Forget(room) => self.forgetting = Some(room),
            Event::Answer(is_yes) => {
                if let Some(room) = self.forgetting.take().filter(|_| is_yes) {
                    context.online.forget_friend(room, &mut context.device.saves);
                }
            }
            Event::Paste(text) => match MovingLink::find(&text) {
                Ok(link) => context.go(Go::Replace(Route::MovingLink(Ok(link)))),
                Err(fault) => self.bad_paste = (!text.is_empty()).then_some(fault),
            },
        }
    }

    fn data(&self, context: &Context) -> Data {
        let progress = context.progress();
        let row = |room| self.friend_row(context.language(), room);
        let mut friends = Vec::from_iter(context.online.friends().filter_map(row));
        // Not by latest use, so that nobody's move shifts a box that is being typed in.
        friends.sort_by_key(|friend| (friend.face.slug(), friend.number));
        Data {
            medals: Medals::of(context.device.player(), progress),
            has_certificate: progress.next_step().is_none(),
            bots: Level::ALL.map(|level| progress.tally(level)),
            friends,
            rivalries: context.device.roster.rivalries().all().into(),
            bad_paste: self.bad_paste,
        }
    }

    fn view(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
        view::record(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        vec![data.medals.title(language), data.medals.count(language)]
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        use crate::navigation::{Picking, Shared};

        let rooms = data.friends.iter().map(|friend| friend.room);
        Offers::none()
            .and(rooms.flat_map(|room| {
                [Event::Name(room, "Aama".into()), Event::PlayAgain(room), Event::Forget(room)]
            }))
            .answers(data.friends.iter().any(|friend| friend.question.is_some()), Event::Answer)
            .ways(
                [Route::Picker(Picking::Unused), Route::Clear, Route::Share(Shared::Player)]
                    .map(Go::Open),
            )
            .ways(data.has_certificate.then_some(Go::Open(Route::Certificate)))
    }
}

impl Record {
    fn friend_row(&self, language: Language, room: &Room) -> Option<FriendRow> {
        let friend = room.friend()?;
        let face = friend.face?;
        let name = &words::play::friend_name(language, face, friend);
        let [own, theirs] = &room.tally()?.map(|wins| language.number(wins as usize));
        Some(FriendRow {
            room: room.id(),
            face,
            number: friend.number,
            animal: words::play::numbered(language, face.name(language), friend.number),
            name: friend.name.clone(),
            detail: if self.long_name == Some(room.id()) {
                language.get(Msg::LongName).into()
            } else {
                language.say(Phrase::FriendTally { own, name, theirs })
            },
            question: (self.forgetting == Some(room.id()))
                .then(|| language.say(Phrase::ForgetQuestion { name })),
        })
    }
}
