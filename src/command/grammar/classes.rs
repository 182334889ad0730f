//! `class …`.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand, ValueEnum};

use super::output::{Output, Platform};
use crate::command::Format;

#[derive(Args, Clone, Debug)]
pub struct OfClass {
    #[arg(value_name = "C")]
    pub class: String,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args, Clone, Debug)]
pub struct Enrolment {
    #[arg(value_name = "C")]
    pub class: String,
    #[arg(required = true, value_name = "LOGIN")]
    pub logins: Vec<String>,
}

#[derive(Args, Clone, Debug)]
pub struct TermArgs {
    #[command(flatten)]
    pub of: OfClass,
    #[arg(long = "scale", value_name = "N")]
    pub total_scale: Option<String>,
    #[arg(long = "for", value_name = "moodle|canvas|blackboard", ignore_case = true)]
    pub gradebook: Option<Platform>,
}

#[derive(Subcommand, Clone, Debug)]
pub enum ClassCommand {
    #[command(after_help = "class create 1A --teacher prof")]
    Create {
        #[arg(value_name = "C")]
        class: String,
        #[arg(long, value_name = "LOGIN")]
        teacher: Option<String>,
    },
    #[command(after_help = "class add 1A a001 a002")]
    Add(Enrolment),
    #[command(after_help = "class remove 1A a001")]
    Remove(Enrolment),
    #[command(after_help = "class move 1A a001 --to 1B")]
    Move {
        #[arg(value_name = "C")]
        class: String,
        login: String,
        #[arg(long = "to", value_name = "C2")]
        new_class: String,
    },
    #[command(after_help = "class list")]
    List(Output),
    #[command(after_help = "class import 1A --dry-run < 1A.csv")]
    Import {
        #[command(flatten)]
        of: OfClass,
        file: Option<PathBuf>,
        #[arg(long, value_name = "id|name|given|family|email=HEADER|NUMBER")]
        column: Vec<String>,
        #[arg(long, value_name = "NAME")]
        sheet: Option<String>,
        #[arg(long, value_name = "NAME")]
        encoding: Option<String>,
        #[arg(long)]
        dry_run: bool,
    },
    #[command(after_help = "class members 1A --format csv")]
    Members(OfClass),
    #[command(after_help = "class slips 1A --format html > 1A.html")]
    Slips {
        #[arg(value_name = "C")]
        class: String,
        #[arg(value_name = "LOGIN")]
        logins: Vec<String>,
        #[arg(long = "new")]
        new_slips: bool,
        #[arg(long = "format", value_name = "text|html|csv|json", default_value = "text", ignore_case = true)]
        paper: Paper,
    },
    #[command(after_help = "class pass 1A a001")]
    Pass {
        #[arg(value_name = "C")]
        class: String,
        login: String,
    },
    #[command(after_help = "class code 1A")]
    Code {
        #[arg(value_name = "C")]
        class: String,
        #[arg(long)]
        close: bool,
    },
    #[command(after_help = "class standings 1A")]
    Standings(OfClass),
    #[command(after_help = "class grades 1A --scale 10 --format xlsx > 1A.xlsx")]
    Grades(TermArgs),
    #[command(after_help = "class report 1A a001")]
    Report {
        #[command(flatten)]
        of: OfClass,
        login: String,
    },
    #[command(after_help = "class settings 1A --scale 10 --show-grades yes")]
    Settings {
        #[command(flatten)]
        of: OfClass,
        #[arg(long = "scale", value_name = "N")]
        class_scale: Option<String>,
        #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new())]
        show_grades: Option<bool>,
    },
    #[command(after_help = "class rename 1A 1B")]
    Rename {
        #[arg(value_name = "C")]
        class: String,
        #[arg(value_name = "NEW")]
        new_name: String,
    },
    #[command(after_help = "class teacher 1A --add prof2")]
    #[command(group = ArgGroup::new("change").required(true).multiple(true).args(["new_teacher", "old_teacher"]))]
    Teacher {
        #[arg(value_name = "C")]
        class: String,
        #[arg(long = "add", value_name = "LOGIN")]
        new_teacher: Option<String>,
        #[arg(long = "remove", value_name = "LOGIN")]
        old_teacher: Option<String>,
        #[arg(long, requires = "new_teacher")]
        assistant: bool,
    },
    #[command(after_help = "class edit 1A a001 --name 'Paz Ríos, Ana'")]
    Edit {
        #[arg(value_name = "C")]
        class: String,
        login: String,
        #[arg(long = "name", value_name = "NAME")]
        real_name: Option<String>,
        #[arg(long = "id", value_name = "ID")]
        student_id: Option<String>,
        #[arg(long)]
        email: Option<String>,
    },
    #[command(after_help = "class aliases 1A --reset --lock")]
    #[command(group = ArgGroup::new("order").required(true).multiple(true).args(["lock", "unlock", "reset"]))]
    Aliases {
        #[arg(value_name = "C")]
        class: String,
        #[arg(long, conflicts_with = "unlock")]
        lock: bool,
        #[arg(long)]
        unlock: bool,
        #[arg(long)]
        reset: bool,
    },
    #[command(after_help = "class progress 1A")]
    Progress(OfClass),
    #[command(after_help = "class tries 1A --format zip > 1A.zip")]
    Tries {
        #[arg(value_name = "C")]
        class: String,
        #[arg(value_name = "LOGIN")]
        student: Option<String>,
        #[arg(long, value_name = "E")]
        exercise: Option<String>,
        #[arg(long = "format", value_name = "table|csv|json|semicolon|xlsx|zip", ignore_case = true, value_parser = TriesFormat::parse)]
        tries_format: Option<TriesFormat>,
    },
    #[command(after_help = "class reset-exercise 1A a001 move-row")]
    ResetExercise {
        #[arg(value_name = "C")]
        class: String,
        login: String,
        exercise: String,
        #[arg(long = "reason", value_name = "TEXT", conflicts_with = "undo")]
        revocation_reason: Option<String>,
        #[arg(long)]
        undo: bool,
    },
    #[command(after_help = "class copy 1A 1A-otoño --starts 2027-08-09")]
    Copy {
        #[arg(value_name = "C")]
        class: String,
        #[arg(value_name = "NEW")]
        new_name: String,
        #[arg(long, value_name = "YYYY-MM-DD")]
        starts: String,
    },
    #[command(after_help = "class delete 1A --yes")]
    Delete {
        #[arg(value_name = "C")]
        class: String,
        #[arg(long = "yes")]
        is_sure: bool,
    },
    #[command(after_help = "class archive 1A")]
    Archive {
        #[arg(value_name = "C")]
        class: String,
        #[arg(long)]
        undo: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TriesFormat {
    List(Format),
    Zip,
}

impl TriesFormat {
    fn parse(typed: &str) -> Result<Self, String> {
        if typed.eq_ignore_ascii_case("zip") { Ok(Self::Zip) } else { Format::from_str(typed, true).map(Self::List) }
    }
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    #[value(alias = "table")]
    Text,
    Html,
    Csv,
    Json,
}
