//! Keeps the focus from going astray when the screen changes under it.

use crate::platform::controls::{Landmarks, OnPage};

/// Remembers the open question, from one redraw to the next.
pub struct Focus<C> {
    /// Its safe answer.
    question: Option<C>,
    /// The button that asked it.
    asker: Option<C>,
}

impl<C> Default for Focus<C> {
    fn default() -> Self {
        Self { question: None, asker: None }
    }
}

impl<C: OnPage> Focus<C> {
    /// The control that should take the focus now, if one should. `had_focus` had it before the redraw.
    pub fn after_redraw(&mut self, had_focus: Option<C>, page: &Landmarks<C>) -> Option<C> {
        let question = page.safe_answer.clone().filter(|_| page.asker.is_some());
        let before = std::mem::replace(&mut self.question, question.clone());
        if question.is_some() && question != before {
            self.asker = page.asker.clone();
            return question;
        }
        let had_focus = had_focus?;
        if had_focus.is_on_page() {
            // A row that moves in its list loses the focus on the way.
            return page.focused.is_none().then_some(had_focus);
        }
        let asker = self.asker.take().filter(C::is_on_page);
        page.safe_answer.clone().or(asker).or_else(|| page.start.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::FakeControl;

    fn page(focused: Option<&FakeControl>) -> Landmarks<FakeControl> {
        Landmarks {
            focused: focused.cloned(),
            safe_answer: None,
            asker: None,
            start: Some(FakeControl::new("board")),
        }
    }

    #[test]
    fn a_question_takes_the_focus_once_and_gives_it_back_to_its_button() {
        let [forget, keep, yes] = ["Forget", "Keep it", "Yes"].map(FakeControl::new);
        let asking = |focused| Landmarks {
            safe_answer: Some(keep.clone()),
            asker: Some(forget.clone()),
            ..page(Some(focused))
        };
        let mut focus = Focus::default();
        assert_eq!(focus.after_redraw(Some(forget.clone()), &asking(&forget)), Some(keep.clone()));
        assert_eq!(focus.after_redraw(Some(yes.clone()), &asking(&yes)), None);
        yes.remove();
        assert_eq!(focus.after_redraw(Some(yes), &page(None)), Some(forget));
    }

    #[test]
    fn when_the_button_has_gone_too_the_screen_s_start_takes_it() {
        let [play, keep] = ["Play", "Keep playing"].map(FakeControl::new);
        let mut focus = Focus::default();
        focus.after_redraw(
            None,
            &Landmarks { safe_answer: Some(keep.clone()), asker: Some(play.clone()), ..page(None) },
        );
        play.remove();
        keep.remove();
        let next = page(None);
        assert_eq!(focus.after_redraw(Some(keep), &next), next.start);
    }

    #[test]
    fn a_friend_s_question_takes_no_focus_that_is_in_use() {
        let [square, no] = ["middle", "No"].map(FakeControl::new);
        let asked = Landmarks { safe_answer: Some(no), ..page(Some(&square)) };
        assert_eq!(Focus::default().after_redraw(Some(square), &asked), None);
    }

    #[test]
    fn a_row_that_moves_keeps_the_focus_and_a_page_without_one_gains_none() {
        let card = FakeControl::new("Your turn");
        assert_eq!(Focus::default().after_redraw(Some(card.clone()), &page(None)), Some(card));
        assert_eq!(Focus::default().after_redraw(None, &page(None)), None);
    }
}
