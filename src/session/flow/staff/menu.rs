//! The staff's menu.

use super::{audit, classes, contest_list, controls, people};
use crate::i18n::phrase;
use crate::session::flow::class_choice::open_classes;
use crate::session::flow::scores;
use crate::session::screen::Text;
use crate::session::ui::{Flow, Ui};

#[derive(Clone, Copy)]
enum Page {
    NewContest,
    Contests,
    Classes,
    Scores,
    Online,
    Accounts,
    Audit,
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    ui.actor().require_staff()?;
    loop {
        let pages = vec![
            (phrase!("title-new-contest"), Page::NewContest),
            (phrase!("title-contests"), Page::Contests),
            (phrase!("title-classes"), Page::Classes),
            (phrase!("title-named-scores"), Page::Scores),
            (phrase!("title-online"), Page::Online),
            (phrase!("title-accounts"), Page::Accounts),
            (phrase!("title-audit"), Page::Audit),
        ];
        let first_step = open_classes(ui).await?.is_empty().then(|| Text::Good(phrase!("staff-first-step")));
        let outcome = match ui.choose(phrase!("do-staff"), first_step.into_iter().collect(), pages).await? {
            Page::NewContest => Box::pin(controls::create(ui, None)).await,
            Page::Contests => Box::pin(contest_list::list(ui, None)).await,
            Page::Classes => Box::pin(classes::list(ui)).await,
            Page::Scores => Box::pin(scores::browse(ui, None, true)).await,
            Page::Online => Box::pin(people::online(ui)).await,
            Page::Accounts => Box::pin(people::accounts(ui)).await,
            Page::Audit => Box::pin(audit::log(ui)).await,
        };
        ui.recover(outcome)?;
    }
}
