use leptos::prelude::*;

/// All of the app's text is drawn by this.
#[component]
pub fn Text(
    class: &'static str,
    #[prop(into)] text: String,
    /// Screen readers say it whenever it changes.
    #[prop(optional)]
    is_live: bool,
) -> AnyView {
    view! { <span class=class aria-live=is_live.then_some("polite") inner_html=escape(&text) /> }
        .into_any()
}

/// A page translator swaps text nodes for its own, and Leptos would go on writing to the old ones.
/// So text is given as an element's whole content, which each change replaces.
fn escape(text: &str) -> String {
    let mut html = String::new();
    for letter in text.chars() {
        match letter {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            _ => html.push(letter),
        }
    }
    html
}

#[component]
pub fn Heading(children: ChildrenFragment) -> AnyView {
    view! { <h2>{Vec::from(children().nodes)}</h2> }.into_any()
}
