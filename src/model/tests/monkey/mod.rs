//! A seeded monkey presses whatever the screen offers, amid Back, reloads, waits, loss of network
//! and a friend's moves. `MONKEY_RUNS` sends out more monkeys from each start.
//!
//! Each step is printed, so a failure comes with the way to it.

mod offers;
mod phone;
mod relay;
mod saves;
mod starts;
mod world;

use fastrand::Rng;

use crate::model::{Event, Model, Question, Route};
use crate::view::{self, Screen};
use offers::Offers;
use saves::Snapshot;
use starts::{STARTS, Start};
use world::{FRIEND, MONKEY, PHONES, World};

/// Several short runs cover more than a long one, which settles among the puzzles.
const RUNS: u64 = 4;
const STEPS: usize = 150;

#[derive(Clone, Debug, PartialEq)]
enum Step {
    /// The monkey does something on its screen, or some time passes there.
    Send(Event),
    /// Somebody does something on another phone.
    Other(usize, Event),
    /// The friend opens the room that is on the monkey's screen.
    Invite(Route),
    /// The alarm of each of the monkey's sockets rings.
    Alarms,
    SwitchNetwork,
    Reload,
    Back,
}

struct Monkey {
    world: World,
    random: Rng,
    /// What is on its screen now.
    offers: Offers,
}

impl Monkey {
    fn new(start: Start, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut world = World::new(random.fork());
        start(&mut world);
        Self { offers: look_at(world.model(MONKEY)), world, random }
    }

    /// Takes one step, and checks what it has done to the screen and to the saves.
    fn step(&mut self) -> Step {
        let step = loop {
            if let Some(step) = self.choose() {
                break step;
            }
        };
        let model = self.world.model(MONKEY);
        println!("{}: {step:?}", model.route().fragment());
        let agrees_to_replace = step == Step::Send(Event::Answer(true))
            && matches!(
                model.question(),
                Some(Question::Replace | Question::ReplaceFor(_) | Question::Forget(_))
            );
        let before = self.saves();
        self.take(step.clone());
        for (before, after) in before.iter().zip(&self.saves()) {
            before.assert_kept_in(after, agrees_to_replace);
        }
        self.offers = look_at(self.world.model(MONKEY));
        step
    }

    /// `None` if the kind of step that luck picks cannot be taken now.
    fn choose(&mut self) -> Option<Step> {
        let model = self.world.model(MONKEY);
        Some(match self.random.u8(..100) {
            0..30 => Step::Send(self.random.choice(&self.offers.likely)?.clone()),
            30..45 => Step::Send(self.random.choice(&self.offers.others)?.clone()),
            45..60 => Step::Send(Event::Elapsed(model.timer()?)),
            60..68 => Step::Send(Event::Waited(*self.random.choice(self.world.waits(MONKEY))?)),
            68..88 => self.choose_for_another()?,
            88..90 => Step::Invite(Route::Room(model.route().room()?)),
            90..93 => Step::Alarms,
            93..95 => Step::SwitchNetwork,
            95 => Step::Send(Event::Hid),
            96 => Step::Send(Event::Woke),
            97..99 => Step::Reload,
            _ => Step::Back,
        })
    }

    /// The others only play on, in whatever room they have open.
    fn choose_for_another(&mut self) -> Option<Step> {
        let phone = self.random.usize(FRIEND..PHONES);
        let model = self.world.model(phone);
        model.route().room()?;
        Some(Step::Other(phone, self.random.choice(look_at(model).likely)?))
    }

    fn take(&mut self, step: Step) {
        self.world.pass_a_second();
        match step {
            Step::Send(event) => self.world.send(MONKEY, event),
            Step::Other(phone, event) => self.world.send(phone, event),
            Step::Invite(room) => self.world.open(FRIEND, room),
            Step::Alarms => self.world.ring_alarms(MONKEY),
            Step::SwitchNetwork => self.world.switch_network(MONKEY),
            Step::Reload => self.world.reload(MONKEY),
            Step::Back => self.world.go_back(MONKEY),
        }
    }

    fn saves(&self) -> [Snapshot; PHONES] {
        std::array::from_fn(|phone| Snapshot::of(self.world.browser(phone)))
    }
}

fn look_at(model: &Model) -> Offers {
    let view = view::app(model);
    assert_ne!(view.screen, Screen::Blank, "nothing is shown at {:?}", model.route());
    Offers::of(view)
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
