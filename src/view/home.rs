//! The game page.

use super::words::{self, Named};
use super::{
    BannerView, BarView, ButtonOrQuestion, ButtonView, LinkView, SettingsView, Variant, bar,
    settings,
};
use crate::model::{
    Event, InstallOffer, Match, Mode, Model, PageEvent, Players, RelayStatus, Route,
};
use crate::text::{Language, Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub bar: BarView,
    /// The matches under way.
    pub cards: Vec<LinkView>,
    pub install: Option<BannerView>,
    pub settings: SettingsView,
    pub start: StartView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StartView {
    /// Why "Play" cannot work just now.
    pub fault: &'static str,
    pub play: ButtonOrQuestion,
    pub links: Vec<LinkView>,
}

pub(super) fn view(model: &Model) -> HomeView {
    HomeView {
        bar: bar::view(model, model.language().get(Msg::AppName)),
        cards: cards(model),
        install: install(model),
        settings: settings::view(model),
        start: start(model),
    }
}

fn cards(model: &Model) -> Vec<LinkView> {
    let language = model.language();
    let card = |to, headline, current| {
        LinkView::new(to, language.get(headline), &summary(language, current))
    };
    let local = model.local().unfinished().map(|played| card(Route::Play, Msg::Continue, played));
    let online = model.online().unfinished().filter_map(|room| {
        Some(card(Route::Room(room.id()), words::online::headline(room), room.current_match()?))
    });
    local.into_iter().chain(online).collect()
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
    let language = model.language();
    Some(match model.page().install_offer().filter(|_| model.settings().has_played)? {
        InstallOffer::Prompt => BannerView {
            text: language.get(Msg::InstallOffer),
            buttons: vec![ButtonView::plain(language.get(Msg::Install), PageEvent::Install)],
        },
        InstallOffer::ShareMenu => {
            BannerView { text: language.get(Msg::InstallOnIos), buttons: Vec::new() }
        }
    })
}

fn start(model: &Model) -> StartView {
    let (language, relay) = (model.language(), model.online().relay());
    let is_unavailable = model.settings().players == Players::Online && relay != RelayStatus::Ready;
    let variant = if is_unavailable { Variant::Unavailable } else { Variant::Primary };
    let play = ButtonView::new(variant, language.get(Msg::Play), Event::Play);
    let link = |to, label| LinkView::new(to, language.get(label), "");
    StartView {
        fault: if is_unavailable { relay.name(language) } else { "" },
        play: ButtonOrQuestion::new(model, play),
        links: vec![
            link(Route::Watch, Msg::WatchTheBots),
            link(Route::Learn(None), Msg::HowToPlay),
            link(Route::Puzzles, Msg::Puzzles),
            link(Route::Record, Msg::Record),
        ],
    }
}
