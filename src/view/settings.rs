//! The game page's five settings.

use super::words::Named;
use super::{Picture, face};
use crate::bots::Level;
use crate::model::{Choice, Event, Model, Player, Players, Slug};
use crate::rules::{Length, Mark, Opening};
use crate::text::{Language, Msg};

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsView {
    pub players: SettingView,
    /// The box for a pasted invite, if it is there, with what is wrong with its text.
    pub paste: Option<&'static str>,
    pub mark: SettingView,
    pub length: SettingView,
    pub level: SettingView,
    pub opening: SettingView,
    /// What the latest choice means. Screen readers have each setting's own.
    pub caption: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SettingView {
    pub name: &'static str,
    pub legend: &'static str,
    pub choices: Vec<ChoiceView>,
    pub hint: &'static str,
    /// It would not change what "Play" does.
    pub is_dimmed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceView {
    pub slug: &'static str,
    pub label: &'static str,
    pub picture: Option<Picture>,
    pub is_chosen: bool,
    pub event: Event,
}

/// The type of one setting's values.
trait Setting: Slug + Named {
    const NAME: &'static str;
    const LEGEND: Msg;

    fn choice(self) -> Choice;
    fn hint(self) -> Msg;

    fn picture(self) -> Option<Picture> {
        None
    }
}

pub(super) fn view(model: &Model) -> SettingsView {
    let language = model.language();
    let settings = model.settings();
    let fault = model.online().bad_paste().map_or("", |fault| fault.name(language));
    let dimmed = |is_dimmed, setting| SettingView { is_dimmed, ..setting };
    SettingsView {
        players: setting(language, settings.players),
        paste: (settings.players == Players::Online).then_some(fault),
        mark: setting(language, settings.mark),
        length: setting(language, settings.length),
        level: dimmed(settings.players != Players::Bots, setting(language, settings.level)),
        opening: dimmed(settings.length == Length::One, setting(language, settings.opening)),
        caption: model.last_choice().and_then(hint).map_or("", |hint| language.get(hint)),
    }
}

fn hint(choice: Choice) -> Option<Msg> {
    Some(match choice {
        Choice::Players(players) => players.hint(),
        Choice::Mark(mark) => mark.hint(),
        Choice::Length(length) => length.hint(),
        Choice::Level(level) => level.hint(),
        Choice::Opening(opening) => opening.hint(),
        Choice::Sound(_) | Choice::ReadAloud(_) | Choice::Flat(_) => return None,
    })
}

fn setting<T: Setting>(language: Language, chosen: T) -> SettingView {
    let choice = |&(value, slug): &(T, &'static str)| ChoiceView {
        slug,
        label: value.name(language),
        picture: value.picture(),
        is_chosen: value == chosen,
        event: value.choice().into(),
    };
    SettingView {
        name: T::NAME,
        legend: language.get(T::LEGEND),
        choices: T::SLUGS.iter().map(choice).collect(),
        hint: language.get(chosen.hint()),
        is_dimmed: false,
    }
}

impl Setting for Players {
    const NAME: &'static str = "players";
    const LEGEND: Msg = Msg::WhoIsPlaying;

    fn choice(self) -> Choice {
        Choice::Players(self)
    }

    fn hint(self) -> Msg {
        match self {
            Self::Bots => Msg::WithBotsHint,
            Self::Phone => Msg::OnThisPhoneHint,
            Self::Online => Msg::FriendsOnlineHint,
        }
    }

    fn picture(self) -> Option<Picture> {
        Some(match self {
            Self::Bots => face::picture(Player::Bot(Level::Medium)),
            Self::Phone => Picture::Phone,
            Self::Online => Picture::Online,
        })
    }
}

impl Setting for Mark {
    const NAME: &'static str = "mark";
    const LEGEND: Msg = Msg::YourMark;

    fn choice(self) -> Choice {
        Choice::Mark(self)
    }

    fn hint(self) -> Msg {
        match self {
            Self::X => Msg::MarkXHint,
            Self::O => Msg::MarkOHint,
        }
    }
}

impl Setting for Length {
    const NAME: &'static str = "games";
    const LEGEND: Msg = Msg::Games;

    fn choice(self) -> Choice {
        Choice::Length(self)
    }

    fn hint(self) -> Msg {
        match self {
            Self::One => Msg::OneGameHint,
            Self::Three | Self::Five => Msg::ManyGamesHint,
        }
    }
}

impl Setting for Level {
    const NAME: &'static str = "level";
    const LEGEND: Msg = Msg::Difficulty;

    fn choice(self) -> Choice {
        Choice::Level(self)
    }

    fn hint(self) -> Msg {
        match self {
            Self::Easy => Msg::EasyHint,
            Self::Medium => Msg::MediumHint,
            Self::Hard => Msg::HardHint,
        }
    }

    fn picture(self) -> Option<Picture> {
        Some(face::picture(Player::Bot(self)))
    }
}

impl Setting for Opening {
    const NAME: &'static str = "opening";
    const LEGEND: Msg = Msg::WhoOpens;

    fn choice(self) -> Choice {
        Choice::Opening(self)
    }

    fn hint(self) -> Msg {
        match self {
            Self::EachInTurn => Msg::EachInTurnHint,
            Self::WhoeverLost => Msg::WhoeverLostHint,
        }
    }
}
