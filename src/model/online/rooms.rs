use super::Room;
use crate::model::context::Context;
use crate::model::saves::Saves;
use crate::protocol::Token;

/// All of a device's rooms.
#[derive(Default)]
pub struct Rooms {
    rooms: Vec<Room>,
    on_screen: Option<Token>,
}

impl Rooms {
    pub fn iter(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter()
    }

    pub fn on_screen(&self) -> Option<&Room> {
        self.rooms.iter().find(|room| Some(room.id()) == self.on_screen)
    }

    pub fn on_screen_mut(&mut self) -> Option<&mut Room> {
        self.rooms.iter_mut().find(|room| Some(room.id()) == self.on_screen)
    }

    pub fn get_or_add(&mut self, id: Token, saves: &mut Saves) -> &mut Room {
        let index = self.rooms.iter().position(|room| room.id() == id).unwrap_or_else(|| {
            self.rooms.push(Room::new(id, saves));
            self.rooms.len() - 1
        });
        &mut self.rooms[index]
    }

    pub fn show(&mut self, id: Option<Token>, saves: &mut Saves) {
        self.on_screen = id;
        if let Some(id) = id {
            self.get_or_add(id, saves);
        }
    }

    /// Finds rooms that earlier visits and other tabs have saved.
    pub fn find_saved(&mut self, saves: &mut Saves) {
        for id in saves.keys().iter().filter_map(|key| Room::id_in(key)) {
            self.get_or_add(id, saves);
        }
    }

    pub fn read_saves(&mut self, saves: &mut Saves) {
        self.rooms.iter_mut().for_each(|room| room.read_save(saves));
    }

    pub fn wake(&mut self) {
        self.rooms.iter_mut().for_each(Room::wake);
    }

    pub fn sync(&mut self, context: &mut Context) {
        for room in &mut self.rooms {
            room.sync(Some(room.id()) == self.on_screen, context);
        }
    }
}
