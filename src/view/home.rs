//! The game page.

use super::words::{self, Named};
use super::{
    AskingView, BannerView, BarView, ButtonView, LinkView, SettingsView, Variant, bar, settings,
};
use crate::model::{
    Event, InstallOffer, Match, Mode, Model, OnlineEvent, PageEvent, Players, Presence, Question,
    RelayStatus, Room, Route,
};
use crate::text::{Language, Msg, Phrase};

/// How many cards are shown until the player asks for more.
const FEW_CARDS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub bar: BarView,
    /// The matches under way.
    pub cards: Vec<CardView>,
    pub more: Option<ButtonView>,
    pub install: Option<BannerView>,
    pub settings: SettingsView,
    pub start: StartView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardView {
    pub link: LinkView,
    pub withdraw: Option<AskingView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StartView {
    /// Why "Play" cannot work just now.
    pub fault: &'static str,
    pub play: AskingView,
    pub links: Vec<LinkView>,
}

pub(super) fn view(model: &Model) -> HomeView {
    let (language, (cards, hidden)) = (model.language(), cards(model));
    HomeView {
        bar: bar::view(model, language.get(Msg::AppName)),
        cards,
        more: (hidden > 0).then(|| {
            let label = language.say(Phrase::MoreCards { count: &language.number(hidden) });
            ButtonView::quiet(&label, OnlineEvent::ShowAllCards)
        }),
        install: install(model),
        settings: settings::view(model),
        start: start(model),
    }
}

/// The cards on show, and how many more there are.
fn cards(model: &Model) -> (Vec<CardView>, usize) {
    let (language, online) = (model.language(), model.online());
    let link = |to, headline, current: &Match| {
        LinkView::new(to, language.get(headline), &summary(language, current))
    };
    let local = model
        .local()
        .unfinished()
        .map(|played| CardView { link: link(Route::Play, Msg::Continue, played), withdraw: None });
    // Those that wait for the player come first, and unused invites last.
    let is_unused = |room: &Room| room.opponent() == Some(Presence::NotJoined);
    let (urgent, others): (Vec<_>, Vec<_>) = online.listed().partition(|room| room.needs_player());
    let (unused, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|room| is_unused(room));
    let rooms = [urgent, others, unused].concat();

    let room_for = FEW_CARDS - usize::from(local.is_some());
    let shown = if online.shows_all_cards() { rooms.len() } else { rooms.len().min(room_for) };
    let card = |room: &&Room| {
        let headline = words::online::headline(room);
        let withdraw = || AskingView::quiet(model, Msg::Withdraw, Question::Withdraw(room.id()));
        Some(CardView {
            link: link(Route::Room(room.id()), headline, room.current_match()?),
            withdraw: is_unused(room).then(withdraw),
        })
    };
    (local.into_iter().chain(rooms[..shown].iter().filter_map(card)).collect(), rooms.len() - shown)
}

fn summary(language: Language, current: &Match) -> String {
    let opponent = match current.mode() {
        Mode::Phone { .. } => language.get(Msg::OnThisPhone).into(),
        Mode::Online { .. } => language.get(Msg::FriendsOnline).into(),
        Mode::Bot { level, .. } | Mode::Watch { level } => words::play::bot(language, level),
    };
    language.say(Phrase::MatchSummary {
        opponent: &opponent,
        progress: &words::play::progress(language, current),
        score: &words::play::score(language, current),
    })
}

fn install(model: &Model) -> Option<BannerView> {
    let (language, settings) = (model.language(), model.settings());
    let is_welcome = settings.has_played && !settings.has_declined_install;
    let button = |label, event: PageEvent| ButtonView::plain(language.get(label), event);
    let decline = button(Msg::NoThanks, PageEvent::DeclineInstall);
    let (text, buttons) = match model.page().install_offer().filter(|_| is_welcome)? {
        InstallOffer::Prompt => {
            (Msg::InstallOffer, vec![decline, button(Msg::Install, PageEvent::Install)])
        }
        InstallOffer::ShareMenu => (Msg::InstallOnIos, vec![decline]),
    };
    Some(BannerView { text: language.get(text).into(), buttons })
}

fn start(model: &Model) -> StartView {
    let (language, relay) = (model.language(), model.online().relay());
    let is_unavailable = model.settings().players == Players::Online && relay != RelayStatus::Ready;
    let variant = if is_unavailable { Variant::Unavailable } else { Variant::Primary };
    let play = ButtonView::new(variant, language.get(Msg::Play), Event::Play);
    let link = |to, label| LinkView::new(to, language.get(label), "");
    StartView {
        fault: if is_unavailable { relay.name(language) } else { "" },
        play: AskingView::new(model, play, Question::Replace),
        links: vec![
            link(Route::Watch, Msg::WatchTheBots),
            link(Route::Learn(None), Msg::HowToPlay),
            link(Route::Puzzles, Msg::Puzzles),
            link(Route::Record, Msg::Record),
        ],
    }
}
