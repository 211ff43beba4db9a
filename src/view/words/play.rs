//! A match in words.

use super::{Named, coaching};
use crate::bots::Level;
use crate::coach::Remark;
use crate::model::{Ending, Match, Mode, Seat};
use crate::rules::{Game, Mark};
use crate::text::{Language, Msg, Phrase};

/// One thing to say of a player, in each way of speaking of them.
struct About {
    you: Msg,
    bot: Msg,
    friend: Msg,
    /// When nobody, or everybody, is "you".
    by_mark: fn(&'static str) -> Phrase<'static>,
}

const TURN: About = About {
    you: Msg::YourTurn,
    bot: Msg::BotsTurn,
    friend: Msg::FriendsTurn,
    by_mark: |mark| Phrase::MarksTurn { mark },
};
const GAME_WON: About = About {
    you: Msg::YouWinGame,
    bot: Msg::BotWinsGame,
    friend: Msg::FriendWinsGame,
    by_mark: |mark| Phrase::MarkWinsGame { mark },
};
const MATCH_WON: About = About {
    you: Msg::YouWinMatch,
    bot: Msg::BotWinsMatch,
    friend: Msg::FriendWinsMatch,
    by_mark: |mark| Phrase::MarkWinsMatch { mark },
};

impl About {
    fn say(&self, language: Language, mode: Mode, mark: Mark) -> String {
        match (mode.you(), mode.seat(mark)) {
            (None, _) => language.say((self.by_mark)(mark.letter())),
            (_, Seat::Here) => language.get(self.you).into(),
            (_, Seat::Bot(_)) => language.get(self.bot).into(),
            (_, Seat::Friend) => language.get(self.friend).into(),
        }
    }
}

pub fn bot(language: Language, level: Level) -> String {
    language.say(Phrase::BotName { level: level.name(language) })
}

pub fn player(language: Language, mode: Mode, mark: Mark) -> String {
    match (mode.seat(mark), mode.you()) {
        (Seat::Bot(level), _) => bot(language, level),
        (Seat::Here, Some(_)) => language.get(Msg::You).into(),
        (Seat::Friend, Some(_)) => language.get(Msg::Friend).into(),
        (_, None) => {
            let number = &language.number(if mark == mode.near() { 1 } else { 2 });
            language.say(Phrase::PlayerName { number })
        }
    }
}

/// "Game 2 of 5".
pub fn progress(language: Language, current: &Match) -> String {
    language.say(Phrase::GameOf {
        number: &language.number(current.showing() + 1),
        games: &language.number(current.series().format().length.games()),
    })
}

/// Both scores, the near player's first.
pub fn score(language: Language, current: &Match) -> String {
    let (wins, near) = (current.series().wins(), current.mode().near());
    format!("{}–{}", language.number(wins[near]), language.number(wins[!near]))
}

/// Whose turn it is, or who won the game or the match.
pub fn status(language: Language, current: &Match) -> String {
    let is_stopped = current.is_paused() && matches!(current.mode(), Mode::Online { .. });
    match current.result() {
        _ if current.is_unbeaten_against_hard() => language.get(Msg::Unbeaten).into(),
        Some(Ending::Won(winner)) => MATCH_WON.say(language, current.mode(), winner),
        Some(Ending::Drawn) => language.get(Msg::MatchDrawn).into(),
        None if is_stopped => language.get(Msg::MatchLeft).into(),
        None => game_status(language, current),
    }
}

/// The same, for the game on show alone.
pub fn game_status(language: Language, current: &Match) -> String {
    match current.turn() {
        Some(_) if current.is_paused() => language.get(Msg::Paused).into(),
        Some(mark) => TURN.say(language, current.mode(), mark),
        None => game_result(language, current.mode(), current.game()),
    }
}

/// The smaller line under [`status`]. For watched bots it names the latest move.
pub fn status_detail(language: Language, current: &Match) -> String {
    match (current.result(), current.mode()) {
        _ if current.is_unbeaten_against_hard() => language.get(Msg::UnbeatenDetail).into(),
        (Some(_), _) if current.showing() > 0 => {
            language.say(Phrase::FinalScore { score: &score(language, current) })
        }
        (_, Mode::Watch { .. }) => {
            let (mut remarks, _) = Remark::on_game(current.game());
            remarks.pop().map(|latest| coaching::describe(language, latest)).unwrap_or_default()
        }
        _ => String::new(),
    }
}

/// What one player is told on their own side of a phone that lies flat.
pub fn own_status(current: &Match, mark: Mark) -> Msg {
    let is_match_over = current.result().is_some();
    match current.ending() {
        None if current.turn() == Some(mark) => Msg::YourTurn,
        None => Msg::Wait,
        Some(Ending::Drawn) if is_match_over => Msg::MatchDrawn,
        Some(Ending::Drawn) => Msg::GameDrawn,
        Some(Ending::Won(winner)) if winner != mark => Msg::YouLose,
        Some(Ending::Won(_)) if is_match_over => Msg::YouWinMatch,
        Some(Ending::Won(_)) => Msg::YouWinGame,
    }
}

pub fn game_result(language: Language, mode: Mode, game: &Game) -> String {
    match Ending::of(game) {
        Some(Ending::Won(winner)) => GAME_WON.say(language, mode, winner),
        Some(Ending::Drawn) => language.get(Msg::GameDrawn).into(),
        None => String::new(),
    }
}
