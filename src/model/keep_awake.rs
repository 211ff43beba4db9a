//! Whether the screen is kept from sleeping, while somebody watches or waits for another's move.

use super::context::Context;
use super::{Delay, Effect, Match, Mode, Presence, Room};

#[derive(Default)]
pub struct KeepAwake {
    /// Nobody has moved for so long that they have probably gone.
    is_idle: bool,
}

impl KeepAwake {
    pub fn restart(&mut self, context: &mut Context) {
        self.is_idle = false;
        context.emit(Effect::Wait(Delay::Idle));
    }

    pub fn time_out(&mut self) {
        self.is_idle = true;
    }

    pub fn is_wanted(&self, current: &Match, room: Option<&Room>) -> bool {
        let thinker = current.mover().filter(|_| !self.is_idle);
        match current.mode() {
            Mode::Bot { .. } => false,
            Mode::Watch { .. } => current.timer().is_some(),
            Mode::Phone { .. } => thinker.is_some(),
            Mode::Online { you } => {
                let Some(room) = room else { return false };
                let is_here = |mark| room.presence(room.side_of(mark)) == Presence::Here;
                thinker != you && thinker.is_some_and(is_here)
            }
        }
    }
}
