use leptos::prelude::*;

/// A `<div>` that has only a class.
///
/// Leptos compiles each shape of markup anew, at about 250 bytes of download a shape. Whatever
/// their children, all of these are one.
#[component]
pub fn Div(class: &'static str, children: ChildrenFragment) -> AnyView {
    view! { <div class=class>{Vec::from(children().nodes)}</div> }.into_any()
}
