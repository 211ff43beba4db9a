//! The places from which a monkey starts.

use super::world::{FRIEND, GUEST, MONKEY, World};
use crate::tests::*;

pub type Start = fn(&mut World);

pub const STARTS: [(&str, Start); 18] = [
    ("against a bot", |world| play(world, MONKEY, Opponents::Bots, Length::Three)),
    ("on one phone", |world| play(world, MONKEY, Opponents::Phone, Length::Three)),
    ("watching", |world| open(world, "#/watch")),
    ("as a host", as_host),
    ("invited", invited),
    ("as a watcher", as_watcher),
    ("at a cut-off invite", |world| world.open(MONKEY, Route::CutInvite)),
    ("at a puzzle", |world| open(world, "#/puzzles/81")),
    ("on the path", |world| open(world, "#/path")),
    ("in the drill", |world| open(world, "#/path/keys")),
    ("in a lesson", |world| open(world, "#/learn/win")),
    ("at a shared lesson", |world| open(world, "#/learn/fork/share")),
    ("in the book", |world| open(world, "#/book/x---o----")),
    ("at the record", |world| open(world, "#/record")),
    ("after a loss", after_loss),
    ("at a finale", at_finale),
    ("as a teacher", |world| class(world, MONKEY, [FRIEND, GUEST])),
    ("as a pupil", |world| class(world, GUEST, [MONKEY, FRIEND])),
];

fn open(world: &mut World, fragment: &str) {
    world.open(MONKEY, Route::parse(fragment));
    assert_eq!(world.tab(MONKEY).route().fragment(), fragment);
}

fn play(world: &mut World, phone: usize, opponents: Opponents, length: Length) {
    for choice in [Choice::Opponents(opponents), Choice::Length(length), Choice::Level(Level::Easy)]
    {
        world.send(phone, choice);
    }
    world.send(phone, HomeEvent::Play);
    assert!(world.tab(phone).current_match().is_some());
}

/// Makes a room, and has `guest` open its link.
fn invite(world: &mut World, host: usize, guest: usize) {
    play(world, host, Opponents::Online, Length::Three);
    world.open(guest, world.tab(host).route());
}

fn join(world: &mut World, guest: usize) {
    world.send(guest, InvitationEvent::Join);
    assert_eq!(world.tab(guest).online.room().unwrap().seat(), Some(Side::Guest));
}

pub fn as_host(world: &mut World) {
    invite(world, MONKEY, FRIEND);
    join(world, FRIEND);
}

fn invited(world: &mut World) {
    invite(world, FRIEND, MONKEY);
}

fn as_watcher(world: &mut World) {
    invite(world, FRIEND, GUEST);
    join(world, GUEST);
    world.open(MONKEY, world.tab(FRIEND).route());
}

fn after_loss(world: &mut World) {
    world.browser(MONKEY).keep_match(
        Mode::Bot { level: Level::Hard, person: Mark::X },
        3,
        "048137",
        0,
    );
    open(world, "#/play");
    assert!(world.tab(MONKEY).shown().cause_of_loss().is_some());
}

fn at_finale(world: &mut World) {
    play(world, MONKEY, Opponents::Phone, Length::One);
    for square in read_moves("03142") {
        world.send(MONKEY, Action::Tap(square));
    }
    world.send(MONKEY, Report::Waited(Delay::Finale));
    assert!(play_screen(world.tab(MONKEY)).finale.is_some());
}

fn class(world: &mut World, teacher: usize, pupils: [usize; 2]) {
    world.open(teacher, Route::Teachers);
    world.send(teacher, StartClass);
    for pupil in pupils {
        world.open(pupil, world.tab(teacher).route());
        world.send(pupil, PupilEvent::Name("Asha".into()));
        world.send(pupil, PupilEvent::Join);
    }
    world.send(teacher, ProjectorEvent::Pairing(true));
    assert!(world.tab(pupils[0]).current_match().is_some());
}
