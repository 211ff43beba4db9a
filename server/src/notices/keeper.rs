//! Keeps this server's key the same as the store's.

use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::vapid::Key;
use crate::locked::Locked;
use crate::store::Store;

pub struct KeyKeeper {
    store: Arc<Store>,
    /// The key last seen in the store, or else a new one.
    latest: Mutex<Arc<Key>>,
}

impl KeyKeeper {
    pub async fn start(store: Arc<Store>) -> Self {
        let keeper = Self { store, latest: Mutex::new(Arc::new(Key::generate())) };
        // A server starts even on a full disk. The key is then stored when it is first needed.
        _ = keeper.agree().await;
        keeper
    }

    /// Asks the store each time. So all servers agree, and a store that has lost the key gets it
    /// back from the first of them to ask.
    pub async fn key(&self) -> Option<Arc<Key>> {
        self.agree().await.inspect_err(|error| tracing::warn!(%error, "there is no push key")).ok()
    }

    async fn agree(&self) -> Result<Arc<Key>> {
        let own = self.latest.locked().clone();
        let stored = self.store.push_key_or(own.secret()).await?;
        if stored == own.secret() {
            return Ok(own);
        }
        let key = Arc::new(Key::from_secret(&stored)?);
        *self.latest.locked() = key.clone();
        Ok(key)
    }
}
