use super::words::{Named, board, online, play};
use crate::model::{Model, News, Route};
use crate::rules::Outcome;
use crate::text::{Msg, Phrase};

/// What a screen reader hears when something happens.
pub fn announcement(model: &Model, news: News) -> Option<String> {
    let (language, current) = (model.language(), model.current_match()?);
    // A retry from a review is one game, and no match.
    let is_match = model.route() != Route::Review;
    let name = &online::friend(language, current);
    let mut sentences = vec![match news {
        News::FriendJoined => return Some(language.get(Msg::FriendJoined).into()),
        News::FriendArrived => return Some(language.say(Phrase::FriendArrived { name })),
        News::FriendReacted(reaction) => {
            return Some(
                language.say(Phrase::FriendReacted { name, reaction: reaction.name(language) }),
            );
        }
        News::Copied => return Some(language.get(Msg::Copied).into()),
        News::GameBegan if is_match => play::progress(language, current).unwrap_or_default(),
        News::GameBegan | News::Board => board::rows(language, current.game().position()),
        News::Placed(mark, square) => {
            language.say(Phrase::Placed { mark: mark.letter(), square: square.name(language) })
        }
    }];
    if let Some(Outcome::Won { mark, lines }) = current.game().outcome() {
        for line in lines.iter().map(|line| line.name(language)) {
            sentences.push(language.say(Phrase::LineMade { mark: mark.letter(), line }));
        }
    }
    // A longer match's detail tells of its last game.
    if !is_match || (current.result().is_some() && current.showing() == 0) {
        sentences.push(play::game_status(language, current));
    }
    if is_match {
        sentences.push(super::play::headline(model, current));
        sentences.push(play::status_detail(language, current));
    }
    Some(language.sentences(&sentences))
}
