//! Says and sounds a friend's arrival, and their reactions.

use crate::context::{Context, Effect, Sound};
use crate::online::{Moment, Presence, Reaction, Room};
use crate::players::Device;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

/// The friend, as the player last heard of them.
#[derive(Default)]
pub struct FriendNews {
    presence: Option<Presence>,
    reaction: Option<(Reaction, Moment)>,
}

impl FriendNews {
    /// True if the friend has just arrived.
    pub fn follow(&mut self, context: &mut Context) -> bool {
        let language = context.language();
        let Some(room) = context.online.room() else { return false };
        let arrival = self.arrival(language, room, &context.device);
        let has_arrived = arrival.is_some();
        for news in [arrival, self.reaction(language, room, &context.device)].into_iter().flatten()
        {
            context.emit(Effect::Announce(news));
            context.play_sound(Sound::Friend);
        }
        has_arrived
    }

    fn arrival(&mut self, language: Language, room: &Room, device: &Device) -> Option<String> {
        let now = room.opponent().filter(|&friend| friend != Presence::Unknown)?;
        match (self.presence.replace(now)?, now) {
            // Their face has yet to follow.
            (Presence::NotJoined, Presence::Here) => Some(language.get(Msg::FriendJoined).into()),
            (Presence::Away, Presence::Here) => {
                let name = &words::online::friend(language, &room.current_match(device)?);
                Some(language.say(Phrase::FriendArrived { name }))
            }
            _ => None,
        }
    }

    fn reaction(&mut self, language: Language, room: &Room, device: &Device) -> Option<String> {
        let latest = room.friends_reaction();
        let before = std::mem::replace(&mut self.reaction, latest);
        let (reaction, now) = latest.filter(|_| latest != before)?;
        let is_carried_into_rematch = now.moves == 0
            && before.is_some_and(|(told, then)| told == reaction && then.round < now.round);
        let name = &words::online::friend(language, &room.current_match(device)?);
        (!is_carried_into_rematch).then(|| {
            language.say(Phrase::FriendReacted { name, reaction: reaction.name(language) })
        })
    }
}
