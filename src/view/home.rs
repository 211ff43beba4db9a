//! The game page.

use super::words::Named;
use super::{
    BannerView, BarView, ButtonView, CardsView, ConfirmButtonView, FaceView, LinkView, MatchupView,
    Picture, SettingsView, Variant, bar, cards, settings,
};
use crate::coach::Figure;
use crate::model::{
    Event, InstallOffer, Model, PageEvent, Picking, Player, Players, Question, RelayStatus, Route,
};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub bar: BarView,
    pub sign: SignView,
    pub cards: CardsView,
    pub settings: SettingsView,
    pub start: StartView,
    /// The other screens.
    pub places: Vec<LinkView>,
    pub install: Option<BannerView>,
}

/// What the plank shows under the name.
#[derive(Clone, Debug, PartialEq)]
pub struct SignView {
    pub tagline: &'static str,
    pub matchup: MatchupView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StartView {
    /// Why "Play" cannot work just now.
    pub fault: &'static str,
    pub play: ConfirmButtonView,
    pub watch: LinkView,
}

pub(super) fn view(model: &Model) -> HomeView {
    let language = model.language();
    let link =
        |to, label, picture| LinkView::new(to, language.get(label), "").with_picture(picture);
    let next_step = model.progress().next_step();
    HomeView {
        bar: bar::view(model, language.get(Msg::AppName)),
        sign: SignView { tagline: language.get(Msg::Tagline), matchup: matchup(model) },
        cards: cards::view(model),
        settings: settings::view(model),
        start: start(model),
        places: vec![
            link(Route::Path, Msg::MyPath, next_step.map_or(Picture::Path, Picture::Medal)),
            link(Route::Lessons, Msg::HowToPlay, Picture::Book),
            link(Route::Puzzles, Msg::Puzzles, Picture::Puzzle),
            link(Route::Record, Msg::Record, Picture::Trophy),
        ],
        install: install(model),
    }
}

/// The match that "Play" would start.
fn matchup(model: &Model) -> MatchupView {
    let language = model.language();
    let settings = model.settings();
    let [own, partner] = settings.faces;
    let mark = settings.mark;
    let opponent = match settings.players {
        Players::Bots => FaceView::new(language, Player::Bot(settings.level), !mark),
        Players::Phone => FaceView::changeable(language, partner, !mark, Picking::Other),
        Players::Online => FaceView::unknown(language, !mark),
    };
    let own = FaceView::changeable(language, own, mark, Picking::Own);
    MatchupView::new(language, own, &Figure::Sample.scene(), opponent)
}

fn install(model: &Model) -> Option<BannerView> {
    let language = model.language();
    let settings = model.settings();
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
    let language = model.language();
    let relay = model.online().relay();
    let is_unavailable = model.settings().players == Players::Online && relay != RelayStatus::Ready;
    let variant = if is_unavailable { Variant::Unavailable } else { Variant::Primary };
    let play =
        ButtonView::new(variant, language.get(Msg::Play), Event::Play).with_picture(Picture::Play);
    StartView {
        fault: if is_unavailable { relay.name(language) } else { "" },
        play: ConfirmButtonView::new(model, play, Question::Replace),
        watch: LinkView::new(Route::Watch, language.get(Msg::WatchTheBots), ""),
    }
}
