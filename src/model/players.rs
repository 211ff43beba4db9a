//! Choosing who plays, and moving a player to another animal or another phone.

use super::{BadParcel, Face, Model, Parcel, Progress, Roster, Route};

/// What an animal is being picked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picking {
    /// To be the present player.
    Own,
    /// To share the phone with them.
    Other,
    /// To take over all that they have.
    Unused,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayerEvent {
    /// On the picker.
    Pick(Face),
    /// Give this animal what the moving link on screen holds.
    Bring(Face),
    /// The text in the record's box.
    Pasted(String),
}

impl Model {
    /// The animal of whoever is holding the phone.
    pub fn player(&self) -> Face {
        self.context.player()
    }

    pub fn progress(&self) -> &Progress {
        self.context.progress()
    }

    pub fn roster(&self) -> &Roster {
        &self.context.roster
    }

    /// What is wrong with the text in the record's box.
    pub fn bad_parcel(&self) -> Option<BadParcel> {
        self.bad_parcel
    }

    /// Whether somebody on this phone has progress or a match as this animal.
    pub fn is_used(&self, face: Face) -> bool {
        self.roster().is_used(face) || self.local.of(face).any(|(_, it)| it.has_moves_to_lose())
    }

    /// The animals that the present player could take everything to.
    pub fn unused(&self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(|&face| face != self.player() && !self.is_used(face))
    }

    pub(super) fn update_players(&mut self, event: PlayerEvent) {
        match (event, self.route()) {
            (PlayerEvent::Pick(face), Route::Picker(picking)) => {
                match picking {
                    Picking::Own => self.choose_face(0, face),
                    Picking::Other => self.choose_face(1, face),
                    Picking::Unused => self.become_animal(face),
                }
                self.go_up();
            }
            (PlayerEvent::Bring(face), Route::Bring(Ok(parcel))) => self.bring(parcel, face),
            (PlayerEvent::Pasted(text), _) => match Parcel::find(&text) {
                Ok(parcel) => self.redirect(Route::Bring(Ok(parcel))),
                Err(fault) => self.bad_parcel = (!text.is_empty()).then_some(fault),
            },
            // A second tap, after the screen has gone.
            (PlayerEvent::Pick(_) | PlayerEvent::Bring(_), _) => {}
        }
    }

    pub(super) fn choose_face(&mut self, person: usize, face: Face) {
        self.context.change_settings(|settings| settings.choose_face(person, face));
    }

    fn become_animal(&mut self, new: Face) {
        let old = self.player();
        if self.unused().any(|face| face == new) {
            let saves = &mut self.context.saves;
            self.context.roster.rename(old, new, saves);
            self.local.rename(old, new, saves);
            self.context.change_settings(|settings| settings.rename(old, new));
        }
    }

    fn bring(&mut self, parcel: Parcel, face: Face) {
        let Some((_, brought)) = parcel.unpack() else { return };
        self.context.change_progress(face, |progress| progress.unite(&brought));
        self.choose_face(0, face);
        self.redirect(Route::Record);
    }
}
