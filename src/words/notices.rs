//! The words from which the service worker makes a notice.

use std::collections::BTreeMap;

use serde::Serialize;

use super::play;
use crate::online::Online;
use crate::players::{Device, Friend, Slot};
use crate::text::{Language, Msg, Phrase, isolated};

/// As `web/noticeboard.js` has them.
#[derive(Serialize)]
struct Words {
    language: &'static str,
    friend: &'static str,
    news: BTreeMap<String, String>,
    names: BTreeMap<String, String>,
}

pub fn for_worker(language: Language, online: &Online, device: &Device) -> String {
    let name = "{name}";
    let news = [
        ("join", Phrase::NoticeJoined { name }),
        ("move", Phrase::NoticePlayed { name }),
        ("react", Phrase::NoticeReacted { name }),
        ("rematch", Phrase::RematchWanted { name }),
        ("offer", Phrase::RematchWanted { name }),
        ("decline", Phrase::RematchDeclined { name }),
        ("leave", Phrase::FriendLeft { name }),
        ("petition", Phrase::SeatWanted { name }),
        ("other", Phrase::NoticeOther { name }),
    ];
    let name_of = |friend: &Friend| isolated(&play::person(language, &friend.person()));
    let friends = Slot::all().flat_map(|slot| &device.roster.friends(slot).friends);
    let by_id = friends.map(|friend| (friend.id.0, name_of(friend)));
    let joined = online.rooms().filter(|room| !room.is_unused());
    let by_room = joined.filter_map(|room| Some((room.id(), name_of(room.friend(device)?))));
    let mut words = Words {
        language: language.id().code(),
        friend: language.get(Msg::YourFriend),
        news: BTreeMap::new(),
        names: BTreeMap::new(),
    };
    words.news.extend(news.map(|(kind, phrase)| (kind.into(), language.say(phrase))));
    words.names.extend(by_id.chain(by_room).map(|(id, name)| (id.to_string(), name)));
    serde_json::to_string(&words).expect("words are plain data")
}
