//! Three phones on a network. Whatever is done here is followed to its end, with each effect
//! answered as a browser would.

use crate::tests::*;
use crate::text::LanguageId;

pub const MONKEY: usize = 0;
pub const FRIEND: usize = 1;
/// The friend's opponent, when the monkey only watches.
pub const GUEST: usize = 2;
pub const PHONES: usize = 3;

pub struct World {
    network: Network,
    /// The waits that are running on each phone.
    waits: [Vec<Delay>; PHONES],
}

impl World {
    /// Each phone has the game page open.
    pub fn new(seed: u64) -> Self {
        let mut network = Network::new(seed);
        (0..PHONES).for_each(|_| _ = network.open_link(Browser::default()));
        Self { network, waits: Default::default() }
    }

    pub fn tab(&self, phone: usize) -> &Tab {
        &self.network.phones[phone].tab
    }

    pub fn browser(&self, phone: usize) -> &Browser {
        &self.network.phones[phone].browser
    }

    pub fn waits(&self, phone: usize) -> &[Delay] {
        &self.waits[phone]
    }

    pub fn pass(&mut self, seconds: u32) {
        self.network.pass(seconds);
        self.answer_effects();
    }

    pub fn send(&mut self, phone: usize, input: impl Into<Input>) {
        let input = input.into();
        self.waits[phone].retain(|&running| input != Report::Waited(running).into());
        self.network.act(phone, input);
        assert!(!self.tab(phone).has_left_app, "the way back has left the app");
        self.answer_effects();
    }

    pub fn open(&mut self, phone: usize, route: Route) {
        self.network.open(phone, route);
        self.finish_loading(phone);
    }

    pub fn reload(&mut self, phone: usize) {
        self.network.reload(phone);
        self.finish_loading(phone);
    }

    /// At the bottom of the history it would leave the app, and so is not pressed.
    pub fn go_back(&mut self, phone: usize) {
        if self.tab(phone).parent().is_some() {
            self.send(phone, Input::Back);
        }
    }

    pub fn switch_network(&mut self, phone: usize) {
        self.network.phones[phone].is_offline ^= true;
        self.network.hang_up(phone);
        self.send(phone, Report::Woke);
    }

    fn finish_loading(&mut self, phone: usize) {
        self.waits[phone].clear();
        self.send(phone, PageEvent::Voices(LanguageId::all().collect()));
    }

    fn answer_effects(&mut self) {
        for phone in 0..PHONES {
            for effect in std::mem::take(&mut self.network.phones[phone].effects) {
                if let Some(answer) = self.answer(phone, effect) {
                    self.send(phone, answer);
                }
            }
        }
    }

    fn answer(&mut self, phone: usize, effect: Effect) -> Option<Input> {
        let is_offline = self.network.phones[phone].is_offline;
        Some(match effect {
            Effect::CheckRelay if is_offline => Report::RelayChecked(RelayStatus::Offline).into(),
            Effect::CheckRelay => Report::RelayChecked(RelayStatus::Ready).into(),
            Effect::Copy(_) => Report::Copied.into(),
            Effect::DrawQr(link) => Report::QrDrawn { link, image: "data:,".into() }.into(),
            Effect::LoadLanguage(id) => {
                PageEvent::LanguageLoaded(id, (!is_offline).then(|| Language::built(id.code())))
                    .into()
            }
            Effect::Online(Command::Notices(NoticeCommand::Subscribe { .. })) => subscribed("1"),
            Effect::Wait(delay) => {
                self.waits[phone].retain(|&running| running != delay);
                self.waits[phone].push(delay);
                return None;
            }
            _ => return None,
        })
    }
}
