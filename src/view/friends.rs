//! The record's list of friends online, and the words that the service worker has for them.

use relay::Token;

use super::words::{self, Named};
use super::{ButtonView, ConfirmButtonView, Picture};
use crate::model::{Event, Model, OnlineEvent, Question, Room};
use crate::text::{Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct FriendView {
    pub room: Token,
    pub picture: Picture,
    /// Chooses the colour round the picture, as on their card.
    pub number: u32,
    /// What they are called until they are given a name.
    pub animal: String,
    pub name: String,
    pub name_label: String,
    /// The matches that each has won, or what is wrong with the name.
    pub detail: String,
    pub again: ButtonView,
    pub forget: ConfirmButtonView,
}

/// By animal, and not by latest use, so that nobody's move shifts a box that is being typed in.
pub(super) fn all(model: &Model) -> Vec<FriendView> {
    let place = |friend: &FriendView| (friend.picture.name(), friend.number);
    let mut friends = Vec::new();
    for friend in model.online().friends().filter_map(|room| view(model, room)) {
        friends.insert(friends.partition_point(|other| place(other) < place(&friend)), friend);
    }
    friends
}

fn view(model: &Model, room: &Room) -> Option<FriendView> {
    let language = model.language();
    let friend = room.friend()?;
    let face = friend.face?;
    let animal = words::play::numbered(language, face.name(language), friend.number);
    let [own, theirs] = room.tally()?.map(|wins| language.number(wins as usize));
    let detail = if model.online().long_name() == Some(room.id()) {
        language.get(Msg::LongName).into()
    } else {
        let name = &words::play::friend_name(language, face, friend);
        language.say(Phrase::FriendTally { own: &own, name, theirs: &theirs })
    };
    Some(FriendView {
        room: room.id(),
        picture: Picture::Animal(face),
        number: friend.number,
        name: friend.name.clone(),
        name_label: language.say(Phrase::NameFor { name: &animal }),
        animal,
        detail,
        again: ButtonView::plain(language.get(Msg::PlayAgain), OnlineEvent::PlayAgain(room.id())),
        forget: ConfirmButtonView::quiet(model, Msg::Forget, Question::Forget(room.id())),
    })
}

/// What the player calls the friend in this room.
pub(super) fn name(model: &Model, id: Token) -> Option<String> {
    let friend = model.online().friends().find(|room| room.id() == id)?.friend()?;
    Some(words::play::friend_name(model.language(), friend.face?, friend))
}

impl FriendView {
    /// What typing `name` in their box does.
    pub fn naming(&self, name: String) -> Event {
        OnlineEvent::Name(self.room, name).into()
    }
}

/// As `web/noticeboard.js` has them. There are none while notices are off.
pub(super) fn notice_words(model: &Model) -> String {
    if !model.settings().notifies {
        return String::new();
    }
    let language = model.language();
    let name = "{name}";
    let mut words =
        format!("lang {}\nfriend {}", language.id().code(), language.get(Msg::YourFriend));
    for (deed, phrase) in [
        ("face", Phrase::NoticeJoined { name }),
        ("move", Phrase::NoticePlayed { name }),
        ("react", Phrase::NoticeReacted { name }),
        ("rematch", Phrase::RematchWanted { name }),
        ("decline", Phrase::RematchDeclined { name }),
        ("leave", Phrase::FriendLeft { name }),
        ("", Phrase::NoticeOther { name }),
    ] {
        words += &format!("\ndid:{deed} {}", language.say(phrase));
    }
    for room in model.online().friends() {
        if let Some((friend, face)) = room.friend().and_then(|it| Some((it, it.face?))) {
            words += &format!(
                "\n{} {}",
                room.id().as_str(),
                words::play::friend_name(language, face, friend)
            );
        }
    }
    words
}
