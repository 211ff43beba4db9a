//! A control with no page.

use std::cell::RefCell;
use std::rc::Rc;

use crate::platform::controls::{Area, OnPage};

/// It is 100 by 40, and begins at the top left. Its clones are the same control.
#[derive(Clone, Debug, PartialEq)]
pub struct FakeControl(Rc<RefCell<State>>);

#[derive(Debug, Default, PartialEq)]
struct State {
    words: &'static str,
    top: f64,
    is_weighty: bool,
    is_removed: bool,
    times_measured: usize,
}

impl FakeControl {
    pub fn new(words: &'static str) -> Self {
        Self(Rc::new(State { words, ..State::default() }.into()))
    }

    pub fn weighty(words: &'static str) -> Self {
        Self(Rc::new(State { words, is_weighty: true, ..State::default() }.into()))
    }

    pub fn rename(&self, words: &'static str) {
        self.0.borrow_mut().words = words;
    }

    pub fn move_down(&self, pixels: f64) {
        self.0.borrow_mut().top += pixels;
    }

    pub fn remove(&self) {
        self.0.borrow_mut().is_removed = true;
    }

    pub fn times_measured(&self) -> usize {
        self.0.borrow().times_measured
    }
}

impl OnPage for FakeControl {
    fn is_on_page(&self) -> bool {
        !self.0.borrow().is_removed
    }

    fn is_weighty(&self) -> bool {
        self.0.borrow().is_weighty
    }

    fn words(&self) -> Option<String> {
        Some(self.0.borrow().words.into())
    }

    fn area(&self) -> Area {
        let mut state = self.0.borrow_mut();
        state.times_measured += 1;
        Area { left: 0.0, top: state.top, width: 100.0, height: 40.0 }
    }

    fn corner(&self) -> (i32, i32) {
        (0, self.area().top as i32)
    }
}
