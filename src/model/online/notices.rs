//! This browser's subscription to notices. Each room hands it to the relay.

use relay::Subscription;

use crate::model::Effect;
use crate::model::context::Context;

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
    pub(super) fn switch(&mut self, is_on: bool, context: &mut Context) {
        self.fault = None;
        if !is_on {
            context.change_settings(|settings| settings.notifies = false);
            context.emit(Effect::Unsubscribe);
        } else if let Some(key) = self.key.clone() {
            context.emit(Effect::Subscribe { key, may_ask: true });
        }
    }

    pub(super) fn take_answer(
        &mut self,
        answer: Result<Subscription, NoNotices>,
        was_asked_for: bool,
        context: &mut Context,
    ) {
        let answer = answer.and_then(|to| if to.fits() { Ok(to) } else { Err(NoNotices::Failed) });
        self.fault = answer.as_ref().err().copied();
        self.subscription = answer.ok();
        if was_asked_for && self.subscription.is_some() {
            self.asked = self.key.clone();
            context.change_settings(|settings| settings.notifies = true);
        }
    }

    pub(super) fn wake(&mut self) {
        if self.fault.is_some() {
            self.asked = None;
        }
    }

    /// Follows every event: finds the subscription again on each visit, and when the key changes.
    pub(super) fn sync(&mut self, context: &mut Context) {
        if !context.settings().notifies {
            self.subscription = None;
            self.asked = None;
        } else if let Some(key) = self.key.clone().filter(|_| self.asked != self.key) {
            self.asked = Some(key.clone());
            self.subscription = None;
            context.emit(Effect::Subscribe { key, may_ask: false });
        }
    }
}
