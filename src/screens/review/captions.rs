//! What the coach says of each move.

use super::Review;
use crate::coach::Remark;
use crate::players::Mode;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Caption, Named};

pub fn stepping(language: Language, review: &Review) -> Caption {
    let Some(remark) = review.remark() else {
        return Caption::new(language.get(Msg::EmptyBoard), "");
    };
    let played = review.played();
    let is_own = played.mode().you() == Some(remark.mover());
    let reply = &words::coaching::reply(language, remark);
    match (played.mode(), played.player(remark.mover())) {
        _ if review.playout.scene().shows_good() => words::coaching::better(language, remark),
        _ if review.highlight().is_none() && review.step() == review.length() => Caption::new(
            language.get(Msg::PlayedPerfectly),
            &words::coaching::describe(language, remark),
        ),
        _ if is_own && remark.is_sound() => own_move(language, remark),
        _ if is_own => Caption::new(words::coaching::own_error(language, remark), reply),
        (mode, _) if mode.you().is_some() && !remark.is_sound() => their_error(language, remark),
        // Both players are here, so it says which one is "you".
        (Mode::Phone { .. }, player) if !remark.is_sound() => {
            let name = &words::play::name(language, &player);
            let words = words::coaching::own_error(language, remark);
            Caption::new(&language.say(Phrase::LookHere { name, words }), reply)
        }
        _ => Caption::new(&words::coaching::judge(language, remark), reply),
    }
}

fn own_move(language: Language, remark: Remark) -> Caption {
    let played = language.say(Phrase::YouPlayed { square: remark.square.name(language) });
    Caption::new(&played, &words::coaching::reason(language, remark))
}

fn their_error(language: Language, remark: Remark) -> Caption {
    let chance = remark.reply().map_or(String::new(), |plan| {
        let could = language.say(Phrase::YouCould { square: plan.square().name(language) });
        let reply = Remark::on(remark.after(), plan.square());
        language.sentences(&[could, words::coaching::reason(language, reply)])
    });
    Caption::new(language.get(Msg::TheySlipped), &chance)
}

/// The words are of the move and not of the board, since Hard replies at once.
pub fn retrying(language: Language, review: &Review) -> Caption {
    match review.second_try() {
        None => Caption::new(language.get(Msg::PutItRight), ""),
        Some((remark, true)) => {
            let error = review.remark().unwrap_or(remark);
            Caption::new(
                language.get(Msg::YouPutItRight),
                &words::coaching::put_right(language, error, remark.square),
            )
        }
        Some((remark, false)) => {
            Caption::new(language.get(Msg::NotQuite), words::coaching::own_error(language, remark))
        }
    }
}
