//! `choices`, version 4, and `settings` before it.

use serde::Deserialize;

use super::{Old, pair, slot_of};
use crate::players::{Phone, Present, Settings, Slot};
use crate::slug::Slug;

pub struct Choices {
    pub is_saved: bool,
    pub settings: Settings,
    pub phone: Phone,
    /// Who is given the saves from when a phone had one player.
    pub heir: Slot,
    pub last_partners: [Option<Slot>; Slot::COUNT],
}

#[derive(Deserialize)]
struct Record {
    players: String,
    mark: String,
    games: String,
    level: String,
    opening: String,
    sound: bool,
    flat: bool,
    played: bool,
    // Version 1 ends here.
    declined: Option<bool>,
    faces: Option<[String; 2]>,
    aloud: Option<bool>,
    // Version 3 ends here.
    tables: Option<String>,
    heir: Option<String>,
    notify: Option<bool>,
}

pub fn take(old: &mut Old) -> Choices {
    let [choices, settings] = ["choices", "settings"].map(|key| old.take(key, 4, convert));
    choices.or(settings).unwrap_or(Choices {
        is_saved: false,
        settings: Settings::default(),
        phone: Phone::default(),
        heir: Phone::default().present.player,
        last_partners: [None; Slot::COUNT],
    })
}

fn convert(record: Record) -> Option<Choices> {
    let [player, partner] = pair(record.faces)?;
    let mut last_partners = [None; Slot::COUNT];
    let tables = record.tables.unwrap_or_default();
    for (slot, table) in Slot::all().zip(tables.split(' ')) {
        last_partners[slot.index()] =
            table.split('-').filter_map(slot_of).find(|&other| other != slot);
    }
    Some(Choices {
        is_saved: true,
        settings: Settings {
            opponents: Slug::from_slug(&record.players)?,
            mark: Slug::from_slug(&record.mark)?,
            length: Slug::from_slug(&record.games)?,
            level: Slug::from_slug(&record.level)?,
            opening: Slug::from_slug(&record.opening)?,
            reads_aloud: record.aloud.unwrap_or_default(),
        },
        phone: Phone {
            present: Present { player, partner },
            sound: record.sound,
            notifies: record.notify.unwrap_or_default(),
            flat: record.flat,
            has_played: record.played,
            has_declined_install: record.declined.unwrap_or_default(),
        },
        heir: record.heir.and_then(|heir| slot_of(&heir)).unwrap_or(player),
        last_partners,
    })
}
