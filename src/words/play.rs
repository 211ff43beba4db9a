//! A match in words.

use super::{Named, coaching};
use crate::coach::Remark;
use crate::players::{Ending, Match, Mode, Move, Person, Player};
use crate::rules::{Game, Length, Line, Mark, Outcome};
use crate::text::{Language, Msg, Phrase};

/// One thing to say of a player, in each way of speaking of them.
struct About {
    you: Msg,
    bot: Msg,
    person: fn(&str) -> Phrase<'_>,
    /// Two bots of one level are told apart by their marks.
    mark: fn(&'static str) -> Phrase<'static>,
}

const TURN: About = About {
    you: Msg::YourTurn,
    bot: Msg::BotsTurn,
    person: |name| Phrase::PersonsTurn { name },
    mark: |mark| Phrase::MarksTurn { mark },
};
const GAME_WON: About = About {
    you: Msg::YouWinGame,
    bot: Msg::BotWinsGame,
    person: |name| Phrase::PersonWinsGame { name },
    mark: |mark| Phrase::MarkWinsGame { mark },
};
const LAST_GAME_WON: About = About {
    you: Msg::YouWonLast,
    bot: Msg::BotWonLast,
    person: |name| Phrase::PersonWonLast { name },
    mark: |mark| Phrase::MarkWonLast { mark },
};
const MATCH_WON: About = About {
    you: Msg::YouWinMatch,
    bot: Msg::BotWinsMatch,
    person: |name| Phrase::PersonWinsMatch { name },
    mark: |mark| Phrase::MarkWinsMatch { mark },
};

impl About {
    fn say(&self, language: Language, current: &Match, mark: Mark) -> String {
        match (current.mode().you(), current.player(mark)) {
            (Some(you), _) if you == mark => language.get(self.you).into(),
            (_, Player::Person(_)) => {
                language.say((self.person)(&name_in(language, current, mark)))
            }
            (Some(_), Player::Bot(_)) => language.get(self.bot).into(),
            (None, Player::Bot(_)) => language.say((self.mark)(mark.letter())),
        }
    }
}

pub fn name(language: Language, player: &Player) -> String {
    match player {
        Player::Person(who) => person(language, who),
        Player::Bot(level) => language.say(Phrase::BotName { level: level.name(language) }),
    }
}

/// The name of whoever has `mark`, as this phone knows them.
pub fn name_in(language: Language, current: &Match, mark: Mark) -> String {
    name(language, &current.player(mark))
}

/// Their name, or else "Tiger", and then "Tiger 2".
pub fn person(language: Language, person: &Person) -> String {
    let animal = person.face.name(language);
    match person.number {
        _ if !person.name.is_empty() => person.name.clone(),
        0 | 1 => animal.into(),
        number => format!("{animal}\u{a0}{}", language.number(number as usize)),
    }
}

/// "Game 2 of 5". A match of one game has no need of it.
pub fn progress(language: Language, current: &Match) -> Option<String> {
    game_of(language, current, current.showing())
}

fn game_of(language: Language, current: &Match, index: usize) -> Option<String> {
    let length = current.series().format().length;
    (length != Length::One).then(|| {
        let number = index + 1;
        let games = length.games();
        language.say(Phrase::GameOf {
            number: &language.number(number),
            games: &language.number(games),
        })
    })
}

/// "Game 2 of 5 · 1–0", of the latest board.
pub fn standing(language: Language, current: &Match) -> Option<String> {
    let game = game_of(language, current, current.latest_game())?;
    Some(format!("{game} · {}", score(language, current, current.mode().near())))
}

/// Both scores, that of `first` first.
pub fn score(language: Language, current: &Match, first: Mark) -> String {
    let wins = current.series().wins();
    format!("{}–{}", language.number(wins[first]), language.number(wins[!first]))
}

/// Whose turn it is, or who won the game or the match.
pub fn status(language: Language, current: &Match) -> String {
    let is_stopped = current.is_paused() && matches!(current.mode(), Mode::Online { .. });
    match current.result() {
        _ if current.is_unbeaten_against_hard() => language.get(Msg::Unbeaten).into(),
        Some(Ending::Won(winner)) => MATCH_WON.say(language, current, winner),
        Some(Ending::Drawn) => language.get(Msg::MatchDrawn).into(),
        None if is_stopped => language.get(Msg::MatchLeft).into(),
        None => game_status(language, current),
    }
}

/// The same, for the game on show alone.
pub fn game_status(language: Language, current: &Match) -> String {
    match current.turn() {
        Some(_) if current.is_paused() => language.get(Msg::Paused).into(),
        Some(mark) => TURN.say(language, current, mark),
        None => game_result(language, current, current.game()),
    }
}

/// The smaller line under [`status`], which never repeats it. Against a bot it says what went
/// wrong, and for watched bots it names the latest move.
pub fn status_detail(language: Language, current: &Match) -> String {
    let is_over = current.result().is_some();
    let mistake = match (current.commonest_mistake(), current.cause_of_loss()) {
        (Some(mistake), _) if current.showing() > 0 => Some(coaching::commonest(language, mistake)),
        // A match that is not lost ends with no scolding.
        (None, _) if is_over => None,
        (mistake, cause) => mistake.or(cause).map(|cause| cause.name(language).into()),
    };
    if current.is_unbeaten_against_hard() {
        language.get(Msg::UnbeatenDetail).into()
    } else if current.is_near_medal() {
        language.get(Msg::NearMedal).into()
    } else if let Some(mistake) = mistake {
        mistake
    } else if is_over && current.result() != Ending::of(current.game()) {
        // The board on show would seem to say otherwise.
        last_game(language, current)
    } else if let Mode::Watch { .. } = current.mode() {
        let (mut remarks, _) = Remark::on_game(current.game());
        remarks.pop().map(|latest| coaching::describe(language, latest)).unwrap_or_default()
    } else {
        String::new()
    }
}

/// For the start of a rematch, said of whoever has `mark` now.
pub fn swapped(language: Language, current: &Match, mark: Mark, is_you: bool) -> String {
    let (name, mark) = (&name_in(language, current, mark), mark.letter());
    language.say(if is_you {
        Phrase::YouSwapped { mark }
    } else {
        Phrase::PersonSwapped { name, mark }
    })
}

fn last_game(language: Language, current: &Match) -> String {
    match Ending::of(current.game()).and_then(Ending::winner) {
        Some(winner) => LAST_GAME_WON.say(language, current, winner),
        None => language.get(Msg::LastDrawn).into(),
    }
}

/// What the scoreboard shows at the end of a longer match, for a screen reader.
pub fn final_score(language: Language, current: &Match) -> Option<String> {
    let result = current.result().filter(|_| current.showing() > 0)?;
    let first = current.mode().you().or(result.winner()).unwrap_or(current.mode().near());
    Some(language.say(Phrase::FinalScore { score: &score(language, current, first) }))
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

pub fn game_result(language: Language, current: &Match, game: &Game) -> String {
    match Ending::of(game) {
        Some(Ending::Won(winner)) => GAME_WON.say(language, current, winner),
        Some(Ending::Drawn) => language.get(Msg::GameDrawn).into(),
        None => String::new(),
    }
}

/// "X takes the top right".
pub fn placed(language: Language, placed: Move) -> String {
    language
        .say(Phrase::Placed { mark: placed.mark().letter(), square: placed.square.name(language) })
}

/// The lines that have won `game`, if any have.
pub fn lines_made(language: Language, game: &Game) -> String {
    let Some(Outcome::Won { mark, lines }) = game.outcome() else { return String::new() };
    let made = |line: Line| {
        language.say(Phrase::LineMade { mark: mark.letter(), line: line.name(language) })
    };
    language.sentences(&Vec::from_iter(lines.iter().map(made)))
}
