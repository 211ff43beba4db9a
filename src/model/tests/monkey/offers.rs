//! All that can be pressed on a screen, as the events that it would send.

use crate::model::{Action, Event, OnlineEvent, Route};
use crate::view::{
    AppView, BarView, BoardView, ButtonView, ConfirmButtonView, HomeView, InvitationView,
    InviteView, ItemView, LinkView, ListView, MatchupView, PanelView, PlayView, Screen,
    SettingsView, StudyView, Variant,
};

#[derive(Default)]
pub struct Offers {
    /// What takes a player onward: playable squares, primary buttons and the game page's cards.
    pub likely: Vec<Event>,
    pub others: Vec<Event>,
}

impl Offers {
    pub fn of(view: AppView) -> Self {
        let mut offers = Self::default();
        offers.buttons(view.notice.into_iter().flat_map(|notice| notice.buttons));
        match view.screen {
            Screen::Home(home) => offers.home(*home),
            Screen::Play(play) => offers.play(*play),
            Screen::Invitation(invitation) => offers.invitation(*invitation),
            Screen::Study(study) => offers.study(*study),
            Screen::List(list) => offers.list(*list),
            Screen::Share(share) => {
                offers.bar(share.bar);
                offers.invite(share.link);
            }
            Screen::Blank => {}
        }
        offers
    }

    fn home(&mut self, home: HomeView) {
        self.bar(home.bar);
        self.matchup(home.sign.matchup);
        self.others.extend(home.places.into_iter().chain([home.start.watch]).map(follow));
        for card in home.cards.cards {
            self.likely.push(follow(card.link));
            if let Some(withdraw) = card.withdraw {
                self.confirm_button(withdraw);
            }
        }
        self.buttons(home.cards.more);
        let SettingsView { players, paste, mark, length, level, opening, .. } = home.settings;
        for setting in [players, mark, length, level, opening] {
            self.others.extend(setting.choices.into_iter().map(|choice| choice.event));
        }
        if paste.is_some() {
            self.others.push(OnlineEvent::Pasted("#/room/0123".into()).into());
        }
        self.confirm_button(home.start.play);
        self.buttons(home.install.into_iter().flat_map(|banner| banner.buttons));
    }

    fn play(&mut self, play: PlayView) {
        self.bar(play.bar);
        self.buttons(play.slots.into_iter().filter_map(|slot| Some(slot.miniature?.review)));
        self.board(play.board);
        let actions = play.actions;
        let row = [actions.next, actions.rematch, actions.review, actions.suggestion, actions.step];
        self.buttons(row.into_iter().flatten());
        self.buttons(actions.reactions);
        self.buttons(actions.link.into_iter().chain(actions.notify));
        self.buttons([actions.read_board]);
        if let Some(aside) = actions.aside {
            self.confirm_button(aside);
        }
        match actions.panel {
            Some(PanelView::Question(question)) => self.buttons([question.no, question.yes]),
            Some(PanelView::Invite(invite)) => self.invite(invite),
            Some(PanelView::Buttons(buttons)) => self.buttons(buttons),
            None => {}
        }
    }

    fn invitation(&mut self, invitation: InvitationView) {
        self.bar(invitation.bar);
        self.matchup(invitation.matchup);
        self.buttons(invitation.buttons);
    }

    fn study(&mut self, study: StudyView) {
        let StudyView { bar, head, board, is_diagram, words, step, .. } = study;
        self.bar(bar);
        if !is_diagram {
            self.board(board);
        }
        let buttons = [head.earlier, head.later, words.primary, words.secondary, step];
        self.buttons(buttons.into_iter().flatten().chain(words.switches).chain(words.asides));
    }

    fn list(&mut self, list: ListView) {
        self.bar(list.bar);
        for section in list.sections {
            for item in section.items {
                match item {
                    ItemView::Step(step) => self.confirm_button(step.button),
                    ItemView::Tile(tile) => self.others.extend(tile.link.map(follow)),
                    ItemView::Animal(animal) => self.likely.push(animal.event),
                    ItemView::Friend(friend) => {
                        self.others.push(friend.naming("Aama".into()));
                        self.buttons([friend.again]);
                        self.confirm_button(friend.forget);
                    }
                    ItemView::Tally(_) => {}
                }
            }
            if let Some(button) = section.button {
                self.confirm_button(button);
            }
        }
    }

    fn bar(&mut self, bar: BarView) {
        self.buttons([bar.back, bar.update, bar.speech].into_iter().flatten());
        self.buttons([bar.language, bar.sound]);
    }

    /// A square that cannot be played can still be tapped.
    fn board(&mut self, board: BoardView) {
        for square in board.squares {
            self.add(Action::Tap(square.place).into(), square.is_playable);
        }
    }

    fn matchup(&mut self, matchup: MatchupView) {
        self.buttons([matchup.left, matchup.right].into_iter().filter_map(|face| face.change));
    }

    fn invite(&mut self, invite: InviteView) {
        self.buttons(invite.share.into_iter().chain([invite.copy]));
    }

    fn confirm_button(&mut self, view: ConfirmButtonView) {
        self.buttons([view.button]);
        self.buttons(view.question.into_iter().flat_map(|question| [question.no, question.yes]));
    }

    fn buttons(&mut self, buttons: impl IntoIterator<Item = ButtonView>) {
        for button in buttons {
            self.add(button.event, button.variant == Variant::Primary);
        }
    }

    fn add(&mut self, event: Event, is_likely: bool) {
        if is_likely { self.likely.push(event) } else { self.others.push(event) }
    }
}

fn follow(link: LinkView) -> Event {
    Event::Followed(Route::parse(&link.href))
}
