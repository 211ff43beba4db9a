//! The words from which the service worker makes a notice.

use super::play;
use crate::online::Online;
use crate::text::{Language, Msg, Phrase};

/// As `web/noticeboard.js` has them.
pub fn for_worker(language: Language, online: &Online) -> String {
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
    for room in online.friends() {
        if let Some((friend, face)) = room.friend().and_then(|it| Some((it, it.face?))) {
            words +=
                &format!("\n{} {}", room.id().as_str(), play::friend_name(language, face, friend));
        }
    }
    words
}
