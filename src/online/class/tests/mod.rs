mod faults;
mod joining;
mod lesson;
mod pairing;

use relay::SeatNumber;

use crate::tests::*;

const PAIR_UP: ProjectorEvent = ProjectorEvent::Pairing(true);

/// Each pupil on the projector, as "P1 2".
fn points(network: &Network) -> Vec<String> {
    network
        .projector()
        .pupils
        .iter()
        .map(|pupil| format!("{} {}", pupil.label, pupil.points))
        .collect()
}

fn headline(network: &Network, phone: usize) -> Msg {
    pupil_screen(&network.phones[phone].tab).headline
}

fn remove(network: &mut Network, seat: u8) {
    network.act(TEACHER, ProjectorEvent::Open(Layer::Removing(SeatNumber(seat))));
    network.act(TEACHER, ProjectorEvent::Answer(true));
}
