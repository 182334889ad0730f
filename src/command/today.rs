//! `today`.

use super::{Context, Output, Reply, Table, Value, row};
use crate::clock::Zone;
use crate::contests::ClassToday;
use crate::error::Result;
use crate::i18n::Lang;
use crate::store::{ContestId, Member};

/// One thing to attend to.
pub struct TodayLine<'a> {
    pub class: &'a str,
    pub kind: &'static str,
    pub contest: Option<(ContestId, &'a str)>,
    pub student: Option<&'a Member>,
    pub reason: String,
}

/// What is running comes first, in any class. Then comes the homework, and then the students.
pub fn today_lines(classes: &[ClassToday], lang: Lang, zone: Zone) -> Vec<TodayLine<'_>> {
    let [mut running, mut homework, mut attention] = [Vec::new(), Vec::new(), Vec::new()];
    for today in classes {
        let class = today.class.name.as_str();
        for (contest, headline) in &today.running {
            let contest = Some((contest.id, contest.name.as_str()));
            running.push(TodayLine { class, kind: "running", contest, student: None, reason: lang.say(headline) });
        }
        for open in &today.homework {
            let contest = Some((open.contest.id, open.contest.name.as_str()));
            let reason = lang.say(&open.summary(zone));
            homework.push(TodayLine { class, kind: "homework", contest, student: None, reason });
        }
        for (member, concern) in &today.attention {
            let contest = concern.contest().map(|contest| (contest.id, contest.name.as_str()));
            let reason = lang.say(&concern.words(lang));
            attention.push(TodayLine { class, kind: "attention", contest, student: Some(member), reason });
        }
    }
    [running, homework, attention].into_iter().flatten().collect()
}

pub async fn today(
    Context { arena, actor, lang, .. }: Context<'_>,
    class: Option<String>,
    output: Output,
) -> Result<Reply> {
    let classes = arena.today.of(actor, class).await?;
    let rows = today_lines(&classes, lang, arena.zone()).into_iter().map(|line| {
        let login = line.student.map(|member| member.account.login.as_str());
        row![line.class, Value::Word(line.kind), line.contest.map(|(_, name)| name), login, line.reason]
    });
    Ok(Reply::listing(Table::new("class kind contest login reason", rows), output))
}
