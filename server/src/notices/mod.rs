//! Tells a player who is away what the other has done, by Web Push.
//!
//! A move only marks a seat as owed a notice. That seat's own task then reads the room afresh for
//! each post, so a run of moves needs no queue, and the last post is always of the latest.

mod contact;
mod courier;
mod keeper;
mod message;
mod owed;
mod services;
mod vapid;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;
use url::Url;

use super::flags::Push;
use super::hub::Hub;
use super::store::Store;
use courier::{Answer, Courier};
use keeper::KeyKeeper;
use message::{Notice, Recipient};
use owed::{Added, Owed};
use relay::{Reason, Refusal, Room, Side, Subscription, Token};
use services::{Service, Services};

/// The least time between two posts to one seat.
const PAUSE: Duration = Duration::from_secs(10);
/// How often a post that failed is tried again, each time after twice as long.
const RETRIES: u32 = 4;
/// Notices for any more seats than this are dropped.
const WAITING_SEATS: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seat {
    pub room: Token,
    pub side: Side,
}

/// The operator's choices, checked before anything is opened.
pub struct Settings {
    services: Services,
    contact: Option<String>,
}

impl Settings {
    pub fn new(flags: &Push, site: Option<&Url>) -> Result<Self> {
        let contact = contact::choose(flags.push_contact.as_deref(), site)?;
        Ok(Self { services: Services::with(&flags.push_origin)?, contact })
    }
}

pub struct Notices {
    settings: Settings,
    hub: Arc<Hub>,
    store: Arc<Store>,
    keeper: KeyKeeper,
    courier: Courier,
    owed: Owed,
}

/// What came of trying to tell a seat.
enum Attempt {
    /// The player is back, has been told, or has no subscription any more.
    Needless,
    /// Another server has just posted to this seat, and this much of its pause is left.
    TooSoon(Duration),
    Posted,
    /// Worth trying again, but not within this time.
    Failed(Duration),
}

impl Notices {
    pub async fn start(settings: Settings, hub: Arc<Hub>, store: Arc<Store>) -> Result<Arc<Self>> {
        let keeper = KeyKeeper::start(store.clone()).await;
        let (courier, owed) = (Courier::start()?, Owed::new(WAITING_SEATS));
        Ok(Arc::new(Self { settings, hub, store, keeper, courier, owed }))
    }

    /// The key that browsers subscribe with.
    pub async fn public_key(&self) -> Option<String> {
        self.keeper.key().await.map(|key| key.public.clone())
    }

    /// Refuses a subscription that could not, or must not, be posted to.
    pub fn check(&self, subscription: &Subscription) -> Result<(), Refusal> {
        self.route(subscription).map(drop).ok_or(Reason::PushService.into())
    }

    /// Has `seat` told of its news in `room`, if it has asked to be. It waits for nothing.
    pub fn owe(self: &Arc<Self>, seat: Seat, room: &Room) {
        if room.subscription(seat.side).is_none() {
            return;
        }
        match self.owed.add(seat) {
            Added::First => _ = tokio::spawn(self.clone().keep_telling(seat)),
            Added::Again => {}
            Added::Full => tracing::warn!(limit = WAITING_SEATS, "dropped a notice"),
        }
    }

    /// Drops any notice that waits for `seat`, whose player has come to see for themselves.
    pub fn cancel(&self, seat: Seat) {
        self.owed.set(seat, false);
    }

    async fn keep_telling(self: Arc<Self>, seat: Seat) {
        let (mut told, mut failures) = (None, 0);
        while self.owed.take(seat) {
            // Boxed, so that a seat that only waits takes little memory.
            let pause = match Box::pin(self.tell(seat, &mut told)).await {
                Attempt::Needless => continue,
                Attempt::TooSoon(left) => {
                    self.owed.set(seat, true);
                    left
                }
                Attempt::Posted => {
                    failures = 0;
                    PAUSE
                }
                Attempt::Failed(wait) => {
                    if failures < RETRIES {
                        self.owed.set(seat, true);
                    }
                    failures += 1;
                    wait.max(PAUSE * (1 << (failures.min(RETRIES) - 1)))
                }
            };
            sleep(pause).await;
        }
    }

    /// `told` is the news that the last post carried.
    async fn tell(&self, seat: Seat, told: &mut Option<u32>) -> Attempt {
        let Ok(snapshot) = self.hub.enter(seat.room).read().await else {
            return Attempt::Failed(PAUSE);
        };
        let Some(room) = snapshot.room else { return Attempt::Needless };
        let news = Some(room.news_for(seat.side));
        let is_wanted = !snapshot.present[seat.side.index()] && news != *told;
        // It is checked again, since the operator may have taken an origin away.
        if is_wanted
            && let Some(subscription) = room.subscription(seat.side)
            && let Some((service, to)) = self.route(subscription)
        {
            let notice = Notice { seat, body: room.latest(!seat.side).map(String::from), to };
            let attempt = self.post(service, notice, subscription).await;
            if matches!(attempt, Attempt::Posted) {
                *told = news;
            }
            attempt
        } else {
            Attempt::Needless
        }
    }

    async fn post(
        &self,
        service: &Service,
        notice: Notice,
        subscription: &Subscription,
    ) -> Attempt {
        let seat = notice.seat;
        let Some(key) = self.keeper.key().await else { return Attempt::Failed(PAUSE) };
        match self.store.take_turn(seat.room, seat.side, PAUSE).await {
            Ok(None) => {}
            Ok(Some(left)) => return Attempt::TooSoon(left),
            Err(_) => return Attempt::Failed(PAUSE),
        }
        let contact = self.settings.contact.clone();
        match self.courier.post(service, move || notice.seal(&key, contact.as_deref())).await {
            Answer::Taken | Answer::Refused => Attempt::Posted,
            Answer::Later(wait) => Attempt::Failed(wait),
            Answer::Gone => {
                // If this fails, the next post is answered in the same way.
                _ = self.forget(seat, subscription).await;
                Attempt::Posted
            }
        }
    }

    async fn forget(&self, seat: Seat, ended: &Subscription) -> Result<(), Refusal> {
        let live = self.hub.enter(seat.room);
        let lock = live.lock().await;
        lock.load(None).await?;
        if let Some(room) = lock.snapshot().room.and_then(|room| room.without(seat.side, ended)) {
            lock.write(room).await?;
        }
        Ok(())
    }

    fn route(&self, subscription: &Subscription) -> Option<(&Service, Recipient)> {
        let recipient = Recipient::parse(subscription)?;
        Some((self.settings.services.of(&recipient.endpoint)?, recipient))
    }
}
