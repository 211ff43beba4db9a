use super::words::{Named, board, online, play};
use crate::model::{Model, News};
use crate::rules::Outcome;
use crate::text::{Msg, Phrase};

/// What a screen reader hears when something happens.
pub fn announcement(model: &Model, news: News) -> Option<String> {
    let language = model.language();
    let current = model.current_match();
    let friend = || Some(online::friend(language, current?));
    Some(match news {
        News::Copied => language.get(Msg::Copied).into(),
        News::FriendJoined => language.get(Msg::FriendJoined).into(),
        News::FriendArrived => language.say(Phrase::FriendArrived { name: &friend()? }),
        News::FriendReacted(reaction) => language
            .say(Phrase::FriendReacted { name: &friend()?, reaction: reaction.name(language) }),
        News::GameBegan if !model.is_playing_on() => {
            with_status(model, play::progress(language, current?).unwrap_or_default())?
        }
        News::GameBegan | News::Board => {
            with_status(model, board::rows(language, current?.game().position()))?
        }
        News::Placed(mark, square) => {
            let placed = Phrase::Placed { mark: mark.letter(), square: square.name(language) };
            with_status(model, language.say(placed))?
        }
    })
}

/// `news`, and then how play stands.
fn with_status(model: &Model, news: String) -> Option<String> {
    let language = model.language();
    let current = model.current_match()?;
    let mut sentences = vec![news];
    if let Some(Outcome::Won { mark, lines }) = current.game().outcome() {
        for line in lines.iter().map(|line| line.name(language)) {
            sentences.push(language.say(Phrase::LineMade { mark: mark.letter(), line }));
        }
    }
    if model.is_playing_on() || current.result().is_some() {
        sentences.push(play::game_status(language, current));
    }
    if !model.is_playing_on() {
        sentences.push(super::play::headline(model, current));
        sentences.extend(play::final_score(language, current));
        sentences.push(play::status_detail(language, current));
    }
    Some(language.sentences(&sentences))
}
