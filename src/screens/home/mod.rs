//! The game page.

mod card_list;
mod cards;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub use cards::Card;

use leptos::prelude::{Callback, IntoView, ReadSignal};
use relay::Token;

use super::Screen;
use super::common::{NewMatch, class_news, open_pasted};
use crate::components::{AtStake, Rival};
use crate::context::{Context, Effect, InstallOffer, Report};
use crate::navigation::{Go, Picking, Route};
use crate::online::RelayStatus;
use crate::players::{Choice, Opponents, Player, Settings, Step};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg};
use crate::words::Named;

#[derive(Default)]
pub struct Home {
    question: Option<Question>,
    last_choice: Option<Choice>,
    bad_paste: Option<Msg>,
    shows_all_cards: bool,
    /// "Play" was tapped while the relay was thought to be away, and waits for a fresh answer.
    is_about_to_host: bool,
}

#[derive(Clone, Copy)]
enum Question {
    Replace(NewMatch),
    Withdraw(Token),
    /// How to install, where the browser has no prompt.
    InstallSteps,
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
    pub offers_install: bool,
    pub cards: Vec<Card>,
    /// How many there are in all, until the player has asked to see them.
    pub card_count: Option<usize>,
    /// A friend is waiting, so their card is the likely thing to tap, and "Play" is not.
    pub is_awaited: bool,
    pub shows_install_steps: bool,
    pub settings: Settings,
    /// The setting that was last changed.
    pub last_choice: Option<Choice>,
    /// What is wrong with the pasted text, or else with the relay.
    pub fault: Option<Msg>,
    /// "Play" cannot work just now.
    pub is_unavailable: bool,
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
            Event::Paste(text) => self.bad_paste = open_pasted(&text, Msg::NotAnInvite, context),
            Event::ShowAllCards => self.shows_all_cards = true,
            Event::Withdraw(room) => self.question = Some(Question::Withdraw(room)),
            Event::Answer(is_yes) => match self.question.take() {
                Some(Question::Replace(new)) => new.answer(is_yes, context),
                Some(Question::Withdraw(room)) if is_yes => {
                    context.online.leave(room, &mut context.device.saves)
                }
                _ => {}
            },
            Event::Install if context.page.install_offer() == Some(InstallOffer::ShareMenu) => {
                self.question = Some(Question::InstallSteps)
            }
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

    fn has_layer(&self) -> bool {
        self.question.is_some()
    }

    fn close_layer(&mut self, _: &mut Context) {
        self.question = None;
    }

    fn data(&self, context: &Context) -> Data {
        let settings = context.settings();
        let (at_stake, withdrawing) = match self.question {
            Some(Question::Replace(new)) => (new.at_stake(context), None),
            Some(Question::Withdraw(room)) => (None, Some(room)),
            Some(Question::InstallSteps) | None => (None, None),
        };
        let (cards, count) = cards::list(context, self.shows_all_cards, withdrawing);
        let phone = context.device.phone();
        let is_welcome = phone.has_played && !phone.has_declined_install && count < cards::FEW;
        let is_unavailable = is_online(context) && context.online.relay != RelayStatus::Ready;
        Data {
            rivals: rivals(context),
            offers_install: is_welcome && context.page.install_offer().is_some(),
            shows_install_steps: matches!(self.question, Some(Question::InstallSteps)),
            is_awaited: cards.iter().any(|card| card.is_urgent),
            cards,
            card_count: (!self.shows_all_cards).then_some(count),
            settings,
            last_choice: self.last_choice,
            fault: self
                .bad_paste
                .or(class_news(context))
                .or(is_unavailable.then(|| context.online.relay.message())),
            is_unavailable,
            at_stake,
            next_step: context.progress().next_step(),
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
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
            .and((data.card_count > Some(1)).then_some(Event::ShowAllCards))
            .and(data.cards.iter().filter_map(|card| card.unused_invite).map(Event::Withdraw))
            .and(
                [Event::Install, Event::DeclineInstall].into_iter().filter(|_| data.offers_install),
            )
            .ways(
                data.rivals
                    .iter()
                    .filter_map(|rival| Some(Go::Open(Route::Picker(rival.picking?)))),
            )
            .links(data.cards.iter().map(|card| card.to))
            .links([Route::Watch, Route::Path, Route::Lessons, Route::Puzzles, Route::Record])
            .answers(is_asking, Event::Answer)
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
