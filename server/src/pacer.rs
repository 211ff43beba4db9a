//! Spreads out the pages of a long log, which one small request can ask for.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until};

/// An honest socket catches up once, and again only after a restore.
const CATCH_UP_EVERY: Duration = Duration::from_secs(1);

/// Where all sockets wait for each page after their first.
#[derive(Default)]
pub struct PageQueue(Mutex<()>);

/// One socket's pace.
pub struct Pacer<'a> {
    queue: &'a PageQueue,
    is_catching_up: bool,
    last_began: Option<Instant>,
}

impl<'a> Pacer<'a> {
    pub fn new(queue: &'a PageQueue) -> Self {
        Self { queue, is_catching_up: false, last_began: None }
    }

    /// Call it after each page. If `is_behind`, it waits until the next may be sent.
    pub async fn after_page(&mut self, is_behind: bool) {
        let was_behind = std::mem::replace(&mut self.is_catching_up, is_behind);
        if !is_behind {
            return;
        }
        if !was_behind {
            if let Some(began) = self.last_began {
                // Boxed, or every socket would hold room for a timer that few need.
                Box::pin(sleep_until(began + CATCH_UP_EVERY)).await;
            }
            self.last_began = Some(Instant::now());
        }
        // However many sockets are catching up, everything else runs between any two pages.
        let _first_in_queue = self.queue.0.lock().await;
        yield_now().await;
    }
}
