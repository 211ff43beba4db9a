use leptos::prelude::*;

use super::{Diagram, Link, Picture, Wood};
use crate::coach::Scene;
use crate::navigation::Route;
use crate::text::Msg;

pub enum Thumbnail {
    Board(Scene),
    Picture(Picture),
}

/// A link with a picture of where it leads, in a list of class `thumbnails`.
#[component]
pub fn ThumbnailLink(to: Route, label: Msg, thumbnail: Thumbnail) -> impl IntoView {
    let thumbnail = match thumbnail {
        Thumbnail::Board(scene) => view! { <Diagram scene wood=Wood::Plain /> }.into_any(),
        Thumbnail::Picture(picture) => picture.draw("").into_any(),
    };
    view! { <li>{thumbnail} <Link to label /></li> }
}
