//! A debrief, as the contest's page shows it.

use maud::{Html, html};

use super::parts::board;
use crate::clock::Millis;
use crate::contests::{Beat, DebriefStep};
use crate::game::Direction;
use crate::i18n::{Lang, say};

pub fn stage(step: &DebriefStep, contest: &str, now: Millis, lang: Lang) -> Html {
    let Beat { view, caption } = step.beat(now);
    let position = &step.exhibit.position;
    html! {
        div.stage.debrief {
            section.summary {
                h1 { (lang.say(&step.headline())) " · " (contest) }
                p { (lang.say(&step.words())) }
            }
            figure { (board(&view)) figcaption.headline { (lang.say(&caption)) } }
            ul.moves {
                @for direction in Direction::ALL {
                    @let is_best = step.answer.is_some() && position.is_best(direction);
                    li.best[is_best] {
                        span.name {
                            (direction.arrow()) " " (lang.word(direction.label()))
                            @if is_best { " " small { (lang.word("note-best")) } }
                        }
                        @match (position.percent(direction), step.answer) {
                            (None, _) => span.dim { (lang.word("note-null")) },
                            (Some(percent), Some(answer)) => {
                                span.votes { (say!(lang, "debrief-votes", votes = answer.votes[direction as usize])) }
                                b { (percent) "%" }
                                progress max="100" value=(percent) {}
                            },
                            (Some(_), None) => {},
                        }
                    }
                }
            }
        }
    }
}
