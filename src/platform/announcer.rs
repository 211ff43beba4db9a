//! The page's live log, `#announcer` in `index.html`, which screen readers read out.

use leptos::prelude::document;

const KEPT_LINES: u32 = 6;

/// Adds a line. Screen readers queue added lines, where replacing the text would cut off the line
/// that they are reading.
pub fn say(text: &str) {
    let Some(log) = document().get_element_by_id("announcer") else { return };
    let Ok(line) = document().create_element("p") else { return };
    line.set_text_content(Some(text));
    _ = log.append_child(&line);
    if let Some(oldest) = log.first_element_child()
        && log.child_element_count() > KEPT_LINES
    {
        oldest.remove();
    }
}

/// Empties the log.
pub fn clear() {
    if let Some(log) = document().get_element_by_id("announcer") {
        log.set_text_content(None);
    }
}
