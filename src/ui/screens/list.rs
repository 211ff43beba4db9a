use leptos::prelude::*;

use crate::ui::components::{
    Animal, Art, Bar, ConfirmButton, Diagram, Friend, Link, Paste, Step, standing_name,
};
use crate::ui::memos::{kept, text};
use crate::view::{
    ItemView, ListView, Msg, Picture, PlayerEvent, SectionKind, SectionView, TallyView, TileView,
};

/// Sections of things: the path, the record, the puzzles, the lessons, or a round's summary.
#[component]
pub fn List(view: Memo<ListView>) -> impl IntoView {
    view! {
        <div class="page" data-keys-known=move || view.read().keys_known>
            <Bar view=Memo::new(move |_| view.read().bar.clone()) />
            <For each=move || 0..view.read().sections.len() key=|&index| index let:index>
                <Section index view=kept(move || view.read().sections.get(index).cloned()) />
            </For>
            <Paste
                name=Msg::PasteParcel
                event=|text| PlayerEvent::Pasted(text).into()
                fault=move || view.read().paste
            />
        </div>
    }
}

#[component]
fn Section(index: usize, view: Memo<SectionView>) -> impl IntoView {
    let class = move || match view.read().kind {
        SectionKind::Rows => "rows",
        SectionKind::Trail => "trail",
        SectionKind::Shelf => "shelf",
        SectionKind::Animals => "animals",
        SectionKind::Certificate => "honours",
        SectionKind::Sheet => "sheet",
        SectionKind::Lessons => "lessons",
        SectionKind::Puzzles => "boards chips",
        SectionKind::Wall => "boards wall",
        SectionKind::Round => "boards round",
    };
    let friends =
        move || Vec::from_iter(view.read().items.iter().filter_map(ItemView::friend).cloned());
    let others = move || view.read().items.iter().filter(|item| item.friend().is_none()).count();
    // Near the top of the screen there is no room for a question above its button.
    let opens = if index < 2 { "below" } else { "" };
    view! {
        <section
            class="section"
            class:untitled=move || view.read().heading.is_empty()
            class:certificate=move || view.read().kind == SectionKind::Certificate
            data-paper=move || view.read().kind == SectionKind::Sheet
        >
            <Show when=move || !view.read().heading.is_empty()>
                <h2 data-picture=move || view.read().picture.map(Picture::name)>
                    <span prop:textContent=text(move || view.read().heading.clone()) />
                    <small prop:textContent=text(move || view.read().count.clone()) />
                </h2>
            </Show>
            <p prop:textContent=text(move || view.read().note.clone()) />
            <ul class=class>
                <For each=move || 0..others() key=|&index| index let:index>
                    <Item index view=kept(move || view.read().items.get(index).cloned()) />
                </For>
                <For each=friends key=|friend| friend.room let:row>
                    <Friend view=kept(move || friends().into_iter().find(|it| it.room == row.room)) />
                </For>
            </ul>
            <Show when=move || view.read().button.is_some()>
                <ConfirmButton view=kept(move || view.read().button.clone()) class=opens />
            </Show>
        </section>
    }
}

#[component]
fn Item(index: usize, view: Memo<ItemView>) -> impl IntoView {
    let step = move || view.read().step().cloned();
    // A step has controls, which must keep the focus as a question comes and goes.
    let other = move || match view.get() {
        ItemView::Step(_) | ItemView::Friend(_) => None,
        ItemView::Tile(view) => Some(view! { <Tile view /> }.into_any()),
        ItemView::Tally(view) => Some(view! { <Tally view /> }.into_any()),
        ItemView::Animal(view) => Some(view! { <Animal view /> }.into_any()),
    };
    view! {
        <Show when=move || step().is_some() fallback=move || other>
            <li>
                <Step view=kept(step) number=index />
            </li>
        </Show>
    }
}

#[component]
fn Tile(view: TileView) -> impl IntoView {
    view! {
        <li class="tile" data-standing=standing_name(view.standing)>
            {view.board.map(|view| view! { <Diagram view class="plain" /> })}
            {view.picture.map(|picture| view! { <Art picture /> })}
            {view.link.map(|view| view! { <Link view /> })}
            <p prop:textContent=view.name />
            <span class="unseen" prop:textContent=view.remark />
        </li>
    }
}

#[component]
fn Tally(view: TallyView) -> impl IntoView {
    let face = |picture: Picture| view! { <Art picture /> };
    let count = |(name, value): (&'static str, String)| {
        view! {
            <div>
                <dt prop:textContent=name />
                <dd prop:textContent=value />
            </div>
        }
    };
    view! {
        <li class="tally">
            <p>
                {view.pictures.into_iter().map(face).collect_view()}
                <span prop:textContent=view.name />
            </p>
            <dl>{view.counts.into_iter().map(count).collect_view()}</dl>
        </li>
    }
}
