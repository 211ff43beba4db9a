//! This browser's subscription to notices. Each room hands it to the relay.
//!
//! The switch must be true. So the subscription is checked whenever the app is shown, and if it cannot
//! be mended the switch goes off and says why.

use relay::{Reason, Subscription, Token};

use crate::players::{Device, fingerprint};

/// Why notices cannot work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoNotices {
    /// The page is on plain http.
    Insecure,
    /// On an iPhone only the installed app has them.
    NotInstalled,
    Unsupported,
    Refused,
    /// The browser's question was closed with no answer.
    Dismissed,
    /// The service worker, which shows them, could not be installed.
    NoWorker,
    /// The relay has no contact to give the push services.
    NoContact,
    /// The browser's push service, or the relay, would not have it this time.
    Failed,
}

/// For the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum NoticeCommand {
    /// Find or make a subscription for the relay's `key`. With none yet, only get permission.
    Subscribe {
        key: Option<String>,
        /// Only a tap on the switch may ask the player.
        may_ask: bool,
        /// The browser's present one is dead.
        afresh: bool,
    },
    Unsubscribe,
    /// The player has opened this match, so its notice can go.
    Close(Token),
}

/// The answers to [`NoticeCommand::Subscribe`], and one from the player.
#[derive(Clone, Debug, PartialEq)]
pub enum NoticeEvent {
    Subscribed(Subscription),
    Allowed,
    Failed(NoNotices),
    /// The player has read why the switch went off.
    LapseRead,
}

#[derive(Default)]
pub struct Notices {
    /// The relay's public key, once it has given one.
    key: Option<String>,
    /// The browser has been asked about that key since the app was last shown.
    is_checked: bool,
    /// The switch has been turned on, and the browser has yet to answer.
    is_switching_on: bool,
    /// The switch has been tapped since the app was last shown, so the player is looking at it.
    was_tapped: bool,
    /// It has been asked for a fresh subscription since the app was last shown.
    has_renewed: bool,
    subscription: Option<Subscription>,
    fault: Option<NoNotices>,
    /// That has turned the switch off by itself, and the player has yet to read so.
    has_lapsed: bool,
    commands: Vec<NoticeCommand>,
}

/// Tells one subscription from another, without keeping its address.
pub fn fingerprint_of(subscription: &Subscription) -> u32 {
    fingerprint(&[&subscription.endpoint, &subscription.p256dh, &subscription.auth])
}

impl Notices {
    pub fn fault(&self) -> Option<NoNotices> {
        self.fault
    }

    /// Why the switch has gone off by itself.
    pub fn lapse(&self) -> Option<NoNotices> {
        self.fault.filter(|_| self.has_lapsed)
    }

    /// Until a room has given the relay's key there is nothing to be told of.
    pub(super) fn is_on(&self, device: &Device) -> bool {
        device.phone().notifies && (self.subscription.is_some() || self.key.is_none())
    }

    pub(super) fn subscription(&self) -> Option<&Subscription> {
        self.subscription.as_ref()
    }

    pub(super) fn fingerprint(&self) -> Option<u32> {
        self.subscription.as_ref().map(fingerprint_of)
    }

    /// True if it is another.
    pub(super) fn set_key(&mut self, key: String) -> bool {
        let is_new = self.key.as_ref() != Some(&key);
        if is_new {
            (self.key, self.subscription, self.is_checked) = (Some(key), None, false);
        }
        is_new
    }

    pub(super) fn switch(&mut self, is_on: bool, device: &mut Device) {
        (self.fault, self.is_switching_on, self.has_renewed) = (None, is_on, false);
        self.was_tapped = true;
        if is_on {
            self.subscribe(true, false);
        } else {
            device.change_phone(|phone| phone.notifies = false);
            self.commands.push(NoticeCommand::Unsubscribe);
        }
    }

    pub(super) fn hear(&mut self, event: NoticeEvent, device: &mut Device) {
        if event == NoticeEvent::LapseRead {
            self.has_lapsed = false;
            return;
        }
        // It has been switched off meanwhile.
        if !std::mem::take(&mut self.is_switching_on) && !device.phone().notifies {
            return;
        }
        match event {
            NoticeEvent::Subscribed(to) if to.fits() => self.subscription = Some(to),
            NoticeEvent::Subscribed(_) => return self.give_up(NoNotices::Failed, device),
            NoticeEvent::Failed(why) => return self.give_up(why, device),
            NoticeEvent::Allowed | NoticeEvent::LapseRead => {}
        }
        device.change_phone(|phone| phone.notifies = true);
    }

    /// The relay will not take the subscription.
    pub(super) fn take_refusal(&mut self, reason: Reason, device: &mut Device) {
        self.subscription = None;
        match reason {
            Reason::PushGone if !self.has_renewed => {
                self.has_renewed = true;
                self.subscribe(false, true);
            }
            Reason::PushContact => self.give_up(NoNotices::NoContact, device),
            _ => self.give_up(NoNotices::Failed, device),
        }
    }

    pub(super) fn wake(&mut self) {
        // On a phone the browser's own question hides the page.
        if !self.is_switching_on {
            (self.is_checked, self.has_renewed, self.was_tapped) = (false, false, false);
        }
    }

    /// Follows every event.
    pub(super) fn sync(&mut self, device: &Device) -> Vec<NoticeCommand> {
        if !device.phone().notifies {
            self.subscription = None;
            self.is_checked = self.is_switching_on;
        } else if !self.is_checked && !device.is_hidden {
            self.subscribe(false, false);
        }
        std::mem::take(&mut self.commands)
    }

    fn subscribe(&mut self, may_ask: bool, afresh: bool) {
        self.is_checked = true;
        self.commands.push(NoticeCommand::Subscribe { key: self.key.clone(), may_ask, afresh });
    }

    fn give_up(&mut self, why: NoNotices, device: &mut Device) {
        (self.fault, self.subscription, self.has_lapsed) = (Some(why), None, !self.was_tapped);
        device.change_phone(|phone| phone.notifies = false);
    }
}
