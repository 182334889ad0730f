//! Deleting a class: who goes, the gradebook to keep, and the last word.

use maud::{Html, html};

use crate::error::{Result, error};
use crate::i18n::{phrase, say};
use crate::store::Member;
use crate::text;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Outcome};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

pub async fn show(desk: Desk) -> Result<Page> {
    let class = desk.class().await?.name;
    let deletion = desk.arena().deletions.preview(&desk.actor, &class).await?;
    desk.pin_values(deletion.erased_accounts())?;
    let form = desk.form("delete-class");
    let name = form.text("name", "", "").labelled(say!(desk.lang, "desk-type-class-name", class = &class));
    let content = html! {
        section.card.medium {
            p { (desk.say(&deletion.summary())) }
            (names(desk.word("deletion-erased"), &deletion.erased))
            (names(desk.word("deletion-kept"), &deletion.kept))
            h2 { (desk.word("desk-keep-first")) }
            div.row {
                a.button.main href=(paths::of_class(&class, "grades/xlsx")) download { (desk.word("desk-download-gradebook")) }
                a.button href=(paths::of_class(&class, "code")) download { (desk.word("desk-download-code")) }
            }
        }
        section.card.medium {
            (form.post(html! { div.fields { (name) } button.danger { (desk.word("desk-delete-for-good")) } }))
        }
    };
    Ok(Page::new(say!(desk.lang, "title-delete-class", class = &class), content).under_class(&desk, &class))
}

fn names(heading: &str, members: &[Member]) -> Html {
    html! {
        @if !members.is_empty() {
            h2 { (heading) }
            p { (members.iter().map(Member::name).collect::<Vec<_>>().join(" · ")) }
        }
    }
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let arena = desk.arena();
    let class = desk.class().await?.name;
    let erased = arena.deletions.preview(&desk.actor, &class).await?.erased_accounts();
    desk.pin_values(&erased).at("name")?;
    if text::fold(sent.text("name")) != text::fold(&class) {
        return Err(error!(Invalid, "desk-type-class-name", class = &class)).at("name");
    }
    arena.deletions.delete(&desk.actor, &class, Some(erased)).await?;
    Ok(Outcome::done(phrase!("done-class-deleted", class = &class))
        .warning(arena.accounts.leftovers().await.notes())
        .then(paths::CLASSES.into()))
}
