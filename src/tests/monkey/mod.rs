//! A seeded monkey presses whatever the screen offers, amid Back, reloads, waits, loss of network
//! and a friend's moves. `MONKEY_RUNS` sends out more monkeys from each start.
//!
//! Each step is printed, so a failure comes with the way to it.

mod saves;
mod starts;
mod world;

use fastrand::Rng;
use saves::Snapshot;
use starts::{STARTS, Start};
use world::{FRIEND, MONKEY, PHONES, World};

use super::*;
use crate::app::AnyEvent;
use crate::text::LanguageId;

/// Several short runs cover more than a long one, which settles among the puzzles.
const RUNS: u64 = 4;
const STEPS: usize = 150;

#[derive(Clone, Debug, PartialEq)]
enum Step {
    /// The monkey does something on its screen, or some time passes there.
    Send(Input),
    /// Somebody does something on another phone.
    Other(usize, Input),
    /// The friend opens the room that is on the monkey's screen.
    Invite(Route),
    /// Long enough for a heartbeat.
    Wait,
    SwitchNetwork,
    Reload,
    Back,
}

struct Monkey {
    world: World,
    random: Rng,
    /// What is on its screen now.
    offers: Offers<Input>,
}

impl Monkey {
    fn new(start: Start, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut world = World::new(random.u64(..));
        start(&mut world);
        Self { offers: look_at(world.tab(MONKEY)), world, random }
    }

    /// Takes one step, and checks what it has done to the screen and to the saves.
    fn step(&mut self) -> Step {
        let step = loop {
            if let Some(step) = self.choose() {
                break step;
            }
        };
        let tab = self.world.tab(MONKEY);
        println!("{}: {step:?}", tab.route().fragment());
        let agrees_to_replace = matches!(
            step,
            Step::Send(Input::Send(Event::Screen(
                AnyEvent::Home(HomeEvent::Answer(true))
                    | AnyEvent::Path(PathEvent::Answer(true))
                    | AnyEvent::Play(PlayEvent::Answer(true))
                    | AnyEvent::Record(RecordEvent::Answer(true))
            )))
        );
        let before = self.saves();
        self.take(step.clone());
        for (before, after) in before.iter().zip(&self.saves()) {
            before.assert_kept_in(after, agrees_to_replace);
        }
        self.offers = look_at(self.world.tab(MONKEY));
        step
    }

    /// `None` if the kind of step that luck picks cannot be taken now.
    fn choose(&mut self) -> Option<Step> {
        let tab = self.world.tab(MONKEY);
        Some(match self.random.u8(..100) {
            0..30 => Step::Send(self.random.choice(&self.offers.likely)?.clone()),
            30..45 => Step::Send(self.random.choice(&self.offers.others)?.clone()),
            45..60 => Step::Send(Report::Elapsed(tab.timer()?).into()),
            60..68 => {
                Step::Send(Report::Waited(*self.random.choice(self.world.waits(MONKEY))?).into())
            }
            68..88 => self.choose_for_another()?,
            88..90 => Step::Invite(Route::Room(tab.route().room()?)),
            90..93 => Step::Wait,
            93..95 => Step::SwitchNetwork,
            95 => Step::Send(Event::Hid.into()),
            96 => Step::Send(Report::Woke.into()),
            97..99 => Step::Reload,
            _ => Step::Back,
        })
    }

    /// The others only play on, in whatever room they have open.
    fn choose_for_another(&mut self) -> Option<Step> {
        let phone = self.random.usize(FRIEND..PHONES);
        let tab = self.world.tab(phone);
        tab.route().room().map(drop).or(tab.history.class().map(drop))?;
        Some(Step::Other(phone, self.random.choice(look_at(tab).likely)?))
    }

    fn take(&mut self, step: Step) {
        self.world.pass(1);
        match step {
            Step::Send(event) => self.world.send(MONKEY, event),
            Step::Other(phone, event) => self.world.send(phone, event),
            Step::Invite(room) => self.world.open(FRIEND, room),
            Step::Wait => self.world.pass(5),
            Step::SwitchNetwork => self.world.switch_network(MONKEY),
            Step::Reload => self.world.reload(MONKEY),
            Step::Back => self.world.go_back(MONKEY),
        }
    }

    fn saves(&self) -> [Snapshot; PHONES] {
        std::array::from_fn(|phone| Snapshot::of(self.world.browser(phone)))
    }
}

/// All that can be pressed, on the screen and around it.
fn look_at(tab: &Tab) -> Offers<Input> {
    let (screen, frame) = tab.data();
    let screen = screen.unwrap_or_else(|| panic!("nothing is shown at {:?}", tab.route()));
    let Offers { mut likely, others, ways, links } = screen.offers().map(Input::from);
    let ways = Vec::from_iter(
        ways.into_iter().map(Input::from).chain(links.into_iter().map(Input::Follow)),
    );
    // A card is the likely way on from the game page, as any way is from a screen with no other.
    if let AnyData::Home(home) = screen {
        likely.extend(home.cards.iter().map(|card| Input::Follow(card.to)));
    } else if likely.is_empty() && tab.route().room().is_none() {
        likely.extend(ways.iter().cloned());
    }
    let bar = frame.bar;
    Offers::likely(likely)
        .and(others)
        .and(ways)
        .and(frame.warning.map(|(_, dismiss)| dismiss.into()))
        .and(frame.left_class.into_iter().flat_map(|go| [go.into(), Event::StayAway.into()]))
        .and(bar.back.map(|_| Go::Back.into()))
        .and(bar.has_update.then(|| BarEvent::Update.into()))
        .and(bar.reads_aloud.map(|is_on| BarEvent::ReadAloud(!is_on).into()))
        .and([
            BarEvent::Sound(!bar.has_sound).into(),
            BarEvent::Language(LanguageId::next(frame.language.id())).into(),
        ])
}

#[test]
fn from_any_start_a_monkey_always_sees_a_screen_and_loses_no_match() {
    let runs = std::env::var("MONKEY_RUNS").map_or(RUNS, |runs| runs.parse().unwrap());
    let starts = (0..runs).flat_map(|_| STARTS);
    for (seed, (name, start)) in (1..).zip(starts) {
        println!("Monkey {seed} starts {name}.");
        let mut monkey = Monkey::new(start, seed);
        for _ in 0..STEPS {
            monkey.step();
        }
    }
}

#[test]
fn a_monkey_with_the_same_seed_does_the_same_again() {
    let run = || {
        let mut monkey = Monkey::new(starts::as_host, 0);
        let steps: Vec<_> = (0..STEPS).map(|_| monkey.step()).collect();
        (steps, monkey.saves())
    };
    assert_eq!(run(), run());
}
