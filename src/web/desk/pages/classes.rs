//! All of a teacher's classes, and making one.

use maud::{Html, html};

use crate::classes::ClassSummary;
use crate::error::Result;
use crate::i18n::phrase;
use crate::people::Label;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Halt, Outcome};
use crate::web::desk::parts::{card, empty, head, number_head};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

pub async fn show(desk: Desk) -> Result<Page> {
    let classes = desk.arena().classes.list(&desk.actor).await?;
    let title = desk.word("title-classes");
    let rows = html! {
        thead {
            tr {
                (head(desk.word("field-class")))
                (number_head(desk.word("field-students")))
                (head(desk.word("field-teachers")))
            }
        }
        tbody {
            @for ClassSummary { class, teachers, students, .. } in &classes {
                tr {
                    th scope="row" {
                        a href=(paths::class(&class.name)) { (class.name) }
                        @if class.archived { " " span.status.not-member { (desk.word("field-archived")) } }
                    }
                    td.number { (students) }
                    td { (teachers.join(", ")) }
                }
            }
        }
    };
    let content = html! {
        div.columns {
            section.card {
                @if classes.is_empty() {
                    (empty(desk.word("desk-no-classes")))
                } @else {
                    (desk.table("classes", title, classes.len(), rows))
                }
            }
            (card(desk.word("do-new-class"), new_class_form(&desk)))
        }
    };
    Ok(Page::new(title, content))
}

pub fn new_class_form(desk: &Desk) -> Html {
    let form = desk.form("new-class");
    form.with(html! { (form.text("name", "ask-class-name", "").focused()) }, "desk-make-class")
}

pub async fn create(desk: &Desk, sent: &Sent) -> Acted {
    let classes = &desk.arena().classes;
    let name = Label::parse(sent.text("name")).at("name")?;
    if let Some(question) = classes.question_before_naming(&desk.actor, &name, None).await? {
        sent.confirm(question, "desk-make-class")?;
    }
    let (class, archived) = classes.create(&desk.actor, name, None).await.at("name")?;
    Ok(Outcome::done(phrase!("done-class-created", class = &class.name))
        .warning(archived.map(|class| phrase!("archived-class-renamed", class = class)))
        .then(paths::of_class(&class.name, "import")))
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    match sent.action() {
        "new-class" => create(&desk, &sent).await,
        _ => Err(Halt::unknown_action()),
    }
}
