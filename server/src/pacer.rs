//! Spreads out the pages of long logs, which a few small requests can ask for.

use std::collections::HashMap;
use std::future::pending;
use std::time::Duration;

use relay::Token;
use tokio::sync::Mutex;
use tokio::task::yield_now;
use tokio::time::sleep_until;

use super::allowance::Allowance;
use super::clock;

/// An honest socket catches up on a room once, and again only after a restore.
const CATCH_UP_EVERY: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_secs(3);
/// Enough for 32 of the longest logs at once, and then for 4 a second.
const PAGES: u32 = 2_048;
const PAGES_PERIOD: Duration = Duration::from_secs(8);

/// Where all sockets wait for each page of a log after its first.
#[derive(Default)]
pub struct PageQueue(Mutex<()>);

/// One socket's pace.
#[derive(Default)]
pub struct Pacer {
    rooms: HashMap<Token, CatchUp>,
    pages: Allowance,
}

struct CatchUp {
    began: Duration,
    /// `None` once it has ended.
    next_page: Option<Duration>,
}

impl Pacer {
    /// Whether `room` waits for [`Pacer::next`] to name it.
    pub fn holds(&self, room: Token) -> bool {
        self.rooms.get(&room).is_some_and(|catch_up| catch_up.next_page.is_some())
    }

    /// Call it after each page, with whether more are to follow.
    pub fn after_page(&mut self, room: Token, is_behind: bool) {
        let now = clock::uptime();
        match self.rooms.get_mut(&room) {
            Some(CatchUp { next_page, .. }) if next_page.is_some() || !is_behind => {
                *next_page = is_behind.then_some(now);
            }
            Some(last) => {
                let began = now.max(last.began + CATCH_UP_EVERY);
                *last = CatchUp { began, next_page: Some(began) };
            }
            None if is_behind => {
                self.rooms.insert(room, CatchUp { began: now, next_page: Some(now) });
            }
            None => {}
        }
    }

    /// Call it when a page could not be read. A quiet socket would not ask again.
    pub fn after_failure(&mut self, room: Token) {
        let began = clock::uptime() + RETRY_AFTER;
        self.rooms.insert(room, CatchUp { began, next_page: Some(began) });
    }

    pub fn forget(&mut self, room: Token) {
        self.rooms.remove(&room);
    }

    /// Waits until a room may have its next page. Rooms take turns. It is safe to cancel.
    pub async fn next(&mut self, queue: &PageQueue) -> Token {
        let waiting = self.rooms.iter().filter_map(|(&room, one)| Some((one.next_page?, room)));
        let Some((due, room)) = waiting.min() else { return pending().await };
        let due = due.max(self.pages.next_at(PAGES, PAGES_PERIOD));
        // Boxed, or every socket would hold room for a timer that few need.
        Box::pin(queue.wait_for_turn(due)).await;
        self.pages.spend(clock::uptime(), PAGES, PAGES_PERIOD);
        room
    }
}

impl PageQueue {
    async fn wait_for_turn(&self, due: Duration) {
        if due > clock::uptime() {
            sleep_until(clock::instant(due)).await;
        }
        // However many sockets are catching up, everything else runs between any two pages.
        let _first_in_queue = self.0.lock().await;
        yield_now().await;
    }
}

#[tokio::test]
async fn rooms_take_turns_and_pages_past_the_burst_wait() {
    let (mut pacer, queue, began) = (Pacer::default(), PageQueue::default(), clock::uptime());
    let rooms = [1, 2].map(|digit| Token::from_fn(&mut || digit));
    rooms.iter().for_each(|&room| pacer.after_page(room, true));
    for &room in rooms.iter().cycle().take((PAGES + PAGES / 32) as usize) {
        assert_eq!(pacer.next(&queue).await, room);
        pacer.after_page(room, true);
    }
    assert!(clock::uptime() - began >= PAGES_PERIOD / 32);
}
