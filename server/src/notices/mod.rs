//! Tells a player who is away what the other has done, by Web Push.
//!
//! The write that stores a move also queues the other seat, in the store. Each push service has a
//! worker, which takes the seats that are due and reads their rooms afresh. So nothing waits in
//! memory, and a post is always of the latest.

mod contact;
mod courier;
mod keeper;
mod message;
mod post;
pub mod queue;
mod services;
mod vapid;
mod worker;

use std::sync::Arc;

use anyhow::Result;
use relay::{Reason, Refusal, Subscription};
use tokio::sync::watch;
use url::Url;

use super::flags::Push;
use super::hub::Hub;
use super::store::Store;
use contact::Contacts;
pub use contact::of_page as contact_of_page;
use courier::Courier;
use keeper::KeyKeeper;
use message::Recipient;
use services::Services;

/// The operator's choices, checked before anything is opened.
pub struct Settings {
    services: Services,
    contacts: Contacts,
}

impl Settings {
    pub fn new(flags: &Push, site: Option<&Url>) -> Result<Self> {
        let contacts = Contacts::new(flags.push_contact.as_deref(), site)?;
        Ok(Self { services: Services::with(&flags.push_origin)?, contacts })
    }
}

pub struct Notices {
    settings: Settings,
    hub: Arc<Hub>,
    store: Arc<Store>,
    keeper: KeyKeeper,
    courier: Courier,
}

impl Notices {
    pub async fn start(
        settings: Settings,
        hub: Arc<Hub>,
        store: Arc<Store>,
        stopping: &watch::Sender<bool>,
    ) -> Result<Arc<Self>> {
        let keeper = KeyKeeper::start(store.clone()).await;
        let notices = Arc::new(Self { settings, hub, store, keeper, courier: Courier::start()? });
        for service in notices.settings.services.names() {
            tokio::spawn(worker::work(notices.clone(), service.into(), stopping.subscribe()));
        }
        Ok(notices)
    }

    /// The key that browsers subscribe with.
    pub async fn public_key(&self) -> Option<String> {
        self.keeper.key().await.map(|key| key.public.clone())
    }

    /// Refuses a subscription that could not, or must not, be posted to. `page` is the contact that
    /// its socket brings.
    pub fn check(&self, subscription: &Subscription, page: Option<&str>) -> Result<(), Refusal> {
        self.settings.contacts.choose(page).ok_or(Reason::PushContact)?;
        self.recipient(subscription).map(drop).ok_or(Reason::PushService.into())
    }

    fn recipient(&self, subscription: &Subscription) -> Option<Recipient> {
        Recipient::parse(subscription).filter(|to| self.settings.services.allow(&to.endpoint))
    }
}
