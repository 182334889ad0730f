//! The teacher's desk: ordinary pages, each with its address. It holds no rule, and asks the services for everything.
//!
//! A page's forms are sent to the page's own address. The answer is always to go to a page, which then shows what
//! came of the form.

mod answering;
mod caller;
mod charts;
mod forms;
mod frame;
mod outcome;
mod pages;
mod parts;
mod paths;
mod request;
mod sent;
mod trays;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use super::Site;
use answering::{Entry, file, page, page_with_forms};
use pages::{
    account, accounts, boards, class, class_deletion, classes, connecting, contest, course, downloads, game, games,
    gradebook, import, new_contest, part, scores, server, signing_in, slips, standings, student, today, tries,
};
use sent::{LARGEST_FORM, LARGEST_UPLOAD};
pub use trays::Trays;

pub fn routes() -> Router<Arc<Site>> {
    const CLASS: &str = "/desk/classes/{class}";
    const STUDENT: &str = "/desk/classes/{class}/students/{login}";
    const CONTEST: &str = "/desk/contests/{class}/{contest}";
    let with_uploads = Router::new()
        .route("/desk/sign-in", get(signing_in::form).post(signing_in::sign_in))
        .route(&format!("{CLASS}/import"), page_with_forms(Entry::SignedIn, import::show, import::act))
        .layer(DefaultBodyLimit::max(LARGEST_UPLOAD));
    Router::new()
        .route("/desk/enter/{secret}", get(signing_in::enter))
        .route("/desk/welcome/{code}", get(signing_in::welcome).post(signing_in::make_first_admin))
        .route("/desk/sign-out", post(signing_in::sign_out))
        .route("/desk/pulse", file(answering::pulse))
        .route("/desk", page_with_forms(Entry::SignedIn, today::show, today::act))
        .route("/desk/classes", page_with_forms(Entry::SignedIn, classes::show, classes::act))
        .route(CLASS, page_with_forms(Entry::SignedIn, class::show, class::act))
        .route(&format!("{CLASS}/grades"), page_with_forms(Entry::SignedIn, gradebook::show, gradebook::act))
        .route(&format!("{CLASS}/grades/{{shape}}"), file(downloads::term))
        .route(&format!("{CLASS}/list"), file(downloads::class_list))
        .route(&format!("{CLASS}/course"), page(course::show))
        .route(
            &format!("{CLASS}/course/{{exercise}}/{{login}}"),
            page_with_forms(Entry::SignedIn, tries::show, tries::act),
        )
        .route(&format!("{CLASS}/code"), file(downloads::code))
        .route(&format!("{CLASS}/delete"), page_with_forms(Entry::SignedIn, class_deletion::show, class_deletion::act))
        .route(&format!("{CLASS}/standings"), page(standings::show))
        .route(&format!("{CLASS}/boards"), page(boards::of_class))
        .route(&format!("{CLASS}/slips"), page(slips::show))
        .route(STUDENT, page_with_forms(Entry::SignedIn, student::show, student::act))
        .route(&format!("{STUDENT}/{{number}}"), page_with_forms(Entry::SignedIn, part::show, part::act))
        .route("/desk/contests/new", page_with_forms(Entry::SignedIn, new_contest::show, new_contest::act))
        .route(CONTEST, page_with_forms(Entry::OrLeftOpen, contest::show, contest::act))
        .route(&format!("{CONTEST}/games"), page(games::show))
        .route(&format!("{CONTEST}/grades/{{shape}}"), file(downloads::contest))
        .route("/desk/games/{number}", page_with_forms(Entry::SignedIn, game::show, game::act))
        .route("/desk/games/{number}/frames", file(game::frames))
        .route("/desk/scores", page(scores::show))
        .route("/desk/server", page_with_forms(Entry::SignedIn, server::show, server::act))
        .route("/desk/server/connecting", page(connecting::show))
        .route("/desk/server/backup", file(downloads::backup))
        .route("/desk/server/boards", page(boards::of_everyone))
        .route("/desk/accounts", page_with_forms(Entry::SignedIn, accounts::show, accounts::act))
        .route("/desk/accounts/{login}", page_with_forms(Entry::SignedIn, account::show, account::act))
        .route("/desk/accounts/{login}/export", file(downloads::account))
        .layer(DefaultBodyLimit::max(LARGEST_FORM))
        .merge(with_uploads)
        .layer(axum::middleware::map_response(caller::keep_private))
}
