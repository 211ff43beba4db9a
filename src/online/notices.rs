//! This browser's subscription to notices. Each room hands it to the relay.

use relay::Subscription;

use super::Command;
use crate::players::Device;

/// Why notices cannot work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoNotices {
    /// The page is on plain http.
    Insecure,
    /// On an iPhone only the installed app has them.
    NotInstalled,
    Unsupported,
    Refused,
    /// The browser's push service, or the relay, would not have it this time.
    Failed,
}

#[derive(Default)]
pub struct Notices {
    /// The relay's public key, once it has given one.
    key: Option<String>,
    /// The key that the browser was last asked about.
    asked: Option<String>,
    subscription: Option<Subscription>,
    fault: Option<NoNotices>,
}

impl Notices {
    /// Whether the relay sends any.
    pub fn are_offered(&self) -> bool {
        self.key.is_some()
    }

    pub fn fault(&self) -> Option<NoNotices> {
        self.fault
    }

    pub(super) fn subscription(&self) -> Option<&Subscription> {
        self.subscription.as_ref()
    }

    pub(super) fn set_key(&mut self, key: String) {
        self.key = Some(key);
    }

    /// The switch. It is the only thing that lets the browser ask the player.
    pub(super) fn switch(&mut self, is_on: bool, device: &mut Device) -> Option<Command> {
        self.fault = None;
        if is_on {
            return Some(Command::Subscribe { key: self.key.clone()?, may_ask: true });
        }
        device.change_settings(|settings| settings.notifies = false);
        Some(Command::Unsubscribe)
    }

    pub(super) fn take_answer(
        &mut self,
        answer: Result<Subscription, NoNotices>,
        was_asked_for: bool,
        device: &mut Device,
    ) {
        let answer = answer.and_then(|to| if to.fits() { Ok(to) } else { Err(NoNotices::Failed) });
        self.fault = answer.as_ref().err().copied();
        self.subscription = answer.ok();
        if was_asked_for && self.subscription.is_some() {
            self.asked = self.key.clone();
            device.change_settings(|settings| settings.notifies = true);
        }
    }

    pub(super) fn wake(&mut self) {
        if self.fault.is_some() {
            self.asked = None;
        }
    }

    /// Follows every event: finds the subscription again on each visit, and when the key changes.
    pub(super) fn sync(&mut self, device: &Device) -> Option<Command> {
        if !device.settings().notifies {
            self.subscription = None;
            self.asked = None;
            return None;
        }
        let key = self.key.clone().filter(|_| self.asked != self.key)?;
        self.asked = Some(key.clone());
        self.subscription = None;
        Some(Command::Subscribe { key, may_ask: false })
    }
}
