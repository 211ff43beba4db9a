//! The game page.

mod cards;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub use cards::Card;

use leptos::prelude::{Callback, IntoView, Signal};
use relay::Token;

use super::Screen;
use super::common::NewMatch;
use crate::components::{AtStake, Rival};
use crate::context::{Context, Effect, InstallOffer, Report};
use crate::navigation::{Go, Picking, Route};
use crate::online::{BadInvite, RelayStatus, find_invite};
use crate::players::{Choice, Opponents, Player, Settings, Step};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg};
use crate::words::Named;

#[derive(Default)]
pub struct Home {
    question: Option<Question>,
    last_choice: Option<Choice>,
    bad_paste: Option<BadInvite>,
    shows_all_cards: bool,
    /// "Play" was tapped while the relay was thought to be away, and waits for a fresh answer.
    is_about_to_host: bool,
}

#[derive(Clone, Copy)]
enum Question {
    Replace(NewMatch),
    Withdraw(Token),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Choose(Choice),
    Play,
    /// The text in "Paste an invite".
    Paste(String),
    ShowAllCards,
    /// Take back an invite that nobody has accepted. It asks first.
    Withdraw(Token),
    Answer(bool),
    Install,
    DeclineInstall,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    /// Those of the match that "Play" would start.
    pub rivals: [Rival; 2],
    pub install: Option<InstallOffer>,
    pub cards: Vec<Card>,
    pub hidden_cards: usize,
    pub settings: Settings,
    /// The setting that was last changed.
    pub last_choice: Option<Choice>,
    pub bad_paste: Option<BadInvite>,
    /// Why "Play" cannot work just now.
    pub fault: Option<RelayStatus>,
    /// What "Play" has asked about.
    pub at_stake: Option<AtStake>,
    pub next_step: Option<Step>,
}

impl Home {
    pub fn open(context: &mut Context) -> Self {
        check_relay(context);
        Self::default()
    }

    fn play(&mut self, context: &mut Context) {
        let settings = context.settings();
        if let Some(mode) = settings.local_mode() {
            let new = NewMatch { mode, format: settings.format() };
            self.question = new.start_or_ask(context).map(Question::Replace);
        } else if context.online.relay == RelayStatus::Ready {
            let room = context.online.host(&mut context.device);
            context.go(Go::Open(Route::Room(room)));
        } else {
            self.is_about_to_host = true;
            check_relay(context);
        }
    }
}

impl Screen for Home {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Choose(choice) => {
                context.device.change_settings(|settings| settings.choose(choice));
                self.question = None;
                self.last_choice = Some(choice);
                if let Choice::Opponents(_) = choice {
                    self.is_about_to_host = false;
                    check_relay(context);
                }
            }
            Event::Play => self.play(context),
            Event::Paste(text) => match find_invite(&text) {
                Ok(room) => context.go(Go::Open(Route::Room(room))),
                Err(fault) => self.bad_paste = (!text.is_empty()).then_some(fault),
            },
            Event::ShowAllCards => self.shows_all_cards = true,
            Event::Withdraw(room) => self.question = Some(Question::Withdraw(room)),
            Event::Answer(is_yes) => match self.question.take() {
                Some(Question::Replace(new)) => new.answer(is_yes, context),
                Some(Question::Withdraw(room)) if is_yes => {
                    context.online.leave(room, &mut context.device.saves)
                }
                Some(Question::Withdraw(_)) | None => {}
            },
            Event::Install => context.emit(Effect::Install),
            Event::DeclineInstall => {
                context.device.change_phone(|phone| phone.has_declined_install = true)
            }
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        match report {
            Report::Woke => check_relay(context),
            Report::RelayChecked(status) => {
                context.online.relay = status;
                let is_wanted = std::mem::take(&mut self.is_about_to_host) && is_online(context);
                if is_wanted && status == RelayStatus::Ready {
                    self.play(context);
                }
            }
            _ => {}
        }
    }

    fn data(&self, context: &Context) -> Data {
        let settings = context.settings();
        let (at_stake, withdrawing) = match self.question {
            Some(Question::Replace(new)) => (new.at_stake(context), None),
            Some(Question::Withdraw(room)) => (None, Some(room)),
            None => (None, None),
        };
        let (cards, hidden_cards) = cards::list(context, self.shows_all_cards, withdrawing);
        let phone = context.device.phone();
        let is_welcome = phone.has_played && !phone.has_declined_install;
        Data {
            rivals: rivals(context),
            install: context.page.install_offer().filter(|_| is_welcome),
            cards,
            hidden_cards,
            settings,
            last_choice: self.last_choice,
            bad_paste: self.bad_paste,
            fault: Some(context.online.relay)
                .filter(|&relay| is_online(context) && relay != RelayStatus::Ready),
            at_stake,
            next_step: context.progress().next_step(),
        }
    }

    fn view(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
        view::home(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        let Some(step) = data.next_step else { return Vec::new() };
        vec![language.get(Msg::NextStep).into(), step.name(language).into()]
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        let is_asking =
            data.at_stake.is_some() || data.cards.iter().any(|card| card.is_withdrawing);
        Offers::likely([Event::Play])
            .and(
                settings::GROUPS.iter().flat_map(|group| group.choices).copied().map(Event::Choose),
            )
            .and(
                (data.settings.opponents == Opponents::Online)
                    .then(|| Event::Paste("#/room/0123".into())),
            )
            .and((data.hidden_cards > 0).then_some(Event::ShowAllCards))
            .and(data.cards.iter().filter_map(|card| card.unused_invite).map(Event::Withdraw))
            .and(data.install.iter().flat_map(|_| [Event::Install, Event::DeclineInstall]))
            .answers(is_asking, Event::Answer)
            .ways(
                data.rivals
                    .iter()
                    .filter_map(|rival| Some(Go::Open(Route::Picker(rival.picking?)))),
            )
            .links(data.cards.iter().map(|card| card.to))
            .links([Route::Watch, Route::Path, Route::Lessons, Route::Puzzles, Route::Record])
    }
}

fn is_online(context: &Context) -> bool {
    context.settings().opponents == Opponents::Online
}

fn check_relay(context: &mut Context) {
    if is_online(context) {
        context.emit(Effect::CheckRelay);
    }
}

fn rivals(context: &Context) -> [Rival; 2] {
    let (language, device) = (context.language(), &context.device);
    let Settings { opponents, level, mark, .. } = context.settings();
    let person =
        |slot, mark| Rival::new(language, &Player::Person(device.roster.person(slot)), mark);
    let opponent = match opponents {
        Opponents::Bots => Rival::new(language, &Player::Bot(level), !mark),
        Opponents::Phone => person(device.partner(), !mark).changeable(Picking::Other),
        Opponents::Online => Rival::unknown(language, !mark),
    };
    [person(device.player(), mark).changeable(Picking::Own), opponent]
}
