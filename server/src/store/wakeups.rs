//! How a store says that another server has changed a room.

use std::sync::Arc;

use relay::Token;
use tokio::sync::{Notify, mpsc};

/// Any more count as missed.
const WAITING_WAKEUPS: usize = 4096;

pub struct Wakeups {
    pub rooms: mpsc::Receiver<Token>,
    /// Any room may have changed.
    pub missed: Arc<Notify>,
}

#[derive(Clone)]
pub struct Waker {
    rooms: mpsc::Sender<Token>,
    missed: Arc<Notify>,
}

pub fn channel() -> (Waker, Wakeups) {
    let ((sender, rooms), missed) = (mpsc::channel(WAITING_WAKEUPS), Arc::new(Notify::new()));
    (Waker { rooms: sender, missed: missed.clone() }, Wakeups { rooms, missed })
}

impl Waker {
    pub fn wake(&self, room: Token) {
        if self.rooms.try_send(room).is_err() {
            self.wake_all();
        }
    }

    pub fn wake_all(&self) {
        self.missed.notify_one();
    }
}

#[test]
fn a_wakeup_with_no_place_to_wait_counts_as_missed() {
    use futures_util::FutureExt;

    let (waker, wakeups) = channel();
    let is_missed_after = |count| {
        (0..count).for_each(|_| waker.wake(Token::from_fn(&mut || 1)));
        wakeups.missed.notified().now_or_never().is_some()
    };
    assert_eq!([WAITING_WAKEUPS, 1].map(is_missed_after), [false, true]);
}
