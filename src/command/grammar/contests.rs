//! `contest …`.

use clap::{ArgGroup, Args, Subcommand, ValueEnum};

use super::output::{Output, Platform};

#[derive(Args, Clone, Debug)]
pub struct OfContest {
    #[arg(value_name = "NAME")]
    pub contest: String,
}

#[derive(Args, Clone, Debug)]
pub struct ContestListing {
    #[arg(value_name = "NAME")]
    pub contest: String,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Subcommand, Clone, Debug)]
pub enum ContestCommand {
    #[command(after_help = "contest create final --class 1A --game desliza --rounds 3 --duration 5m")]
    Create(CreateArgs),
    #[command(after_help = "contest again final")]
    Again {
        #[command(flatten)]
        of: OfContest,
        #[arg(value_name = "NEW")]
        new_name: Option<String>,
        #[arg(long = "class", value_name = "C")]
        other_classes: Vec<String>,
        #[arg(long, value_name = "'YYYY-MM-DD HH:MM'")]
        opens: Option<String>,
        #[arg(long, value_name = "'YYYY-MM-DD HH:MM'")]
        due: Option<String>,
    },
    #[command(after_help = "contest edit 1A/final --scale 10 --min 5 --weight 2")]
    Edit(EditArgs),
    #[command(after_help = "contest delete final")]
    Delete {
        #[command(flatten)]
        of: OfContest,
        #[arg(long)]
        undo: bool,
    },
    #[command(after_help = "contest allow final a001 --extra-time 50%")]
    Allow(AllowArgs),
    #[command(after_help = "contest mark final a001 excused --reason 'Ausencia justificada'")]
    Mark(MarkArgs),
    #[command(after_help = "contest start final --countdown 10s")]
    Start {
        #[command(flatten)]
        of: OfContest,
        #[arg(long, value_name = "TIME")]
        countdown: Option<String>,
    },
    #[command(after_help = "contest pause final")]
    Pause(OfContest),
    #[command(after_help = "contest resume final")]
    Resume(OfContest),
    #[command(after_help = "contest extend final 5m")]
    Extend {
        #[command(flatten)]
        of: OfContest,
        time: String,
    },
    #[command(after_help = "contest next final")]
    Next(OfContest),
    #[command(after_help = "contest freeze final")]
    Freeze(OfContest),
    #[command(after_help = "contest end final")]
    End(OfContest),
    #[command(after_help = "contest reveal final")]
    Reveal(OfContest),
    #[command(after_help = "contest debrief final")]
    Debrief(OfContest),
    #[command(after_help = "contest list --class 1A")]
    List {
        #[arg(long, value_name = "C")]
        class: Option<String>,
        #[arg(long)]
        deleted: bool,
        #[arg(long = "limit", value_name = "N")]
        newest: Option<u32>,
        #[command(flatten)]
        output: Output,
    },
    #[command(after_help = "contest standings final --format json")]
    Standings {
        #[command(flatten)]
        listing: ContestListing,
        #[arg(long, value_name = "class", ignore_case = true)]
        by: Option<Grouping>,
    },
    #[command(after_help = "contest pairings final")]
    Pairings(ContestListing),
    #[command(after_help = "contest games final")]
    Games(ContestListing),
    #[command(after_help = "contest grades final --rule target --target 300 --for canvas > final.csv")]
    Grades(GradesArgs),
    #[command(after_help = "contest pair final LinceVeloz42")]
    Pair {
        #[command(flatten)]
        of: OfContest,
        #[arg(value_name = "ALIAS", required_unless_present = "undo", conflicts_with = "undo")]
        partner: Option<String>,
        #[arg(long)]
        undo: bool,
    },
}

#[derive(Args, Clone, Debug)]
#[command(group = ArgGroup::new("timing").required(true).args(["duration", "due"]))]
pub struct CreateArgs {
    #[arg(value_name = "NAME")]
    pub contest: String,
    #[arg(long = "class", value_name = "C", required = true)]
    pub classes: Vec<String>,
    #[arg(long, required_unless_present = "exercises")]
    pub game: Option<String>,
    #[arg(long, value_name = "A,B,…", conflicts_with_all = ["game", "size", "mode", "boards", "rounds", "bots", "attempts"])]
    pub exercises: Option<String>,
    #[arg(long, value_name = "RxC")]
    pub size: Option<String>,
    #[arg(long, value_name = "race|rescue|duel|puzzle")]
    pub mode: Option<String>,
    #[arg(long, value_name = "N")]
    pub boards: Option<u32>,
    #[arg(long, value_name = "N")]
    pub rounds: Option<u32>,
    #[arg(long)]
    pub bots: bool,
    #[arg(long, value_name = "TIME")]
    pub duration: Option<String>,
    #[arg(long, value_name = "'YYYY-MM-DD HH:MM'")]
    pub opens: Option<String>,
    #[arg(long, value_name = "'YYYY-MM-DD HH:MM'")]
    pub due: Option<String>,
    #[arg(long, value_name = "N")]
    pub attempts: Option<u32>,
    #[command(flatten)]
    pub grading: GradingArgs,
    #[arg(long, value_name = "N")]
    pub weight: Option<String>,
}

#[derive(Args, Clone, Debug)]
pub struct EditArgs {
    #[command(flatten)]
    pub of: OfContest,
    #[arg(long = "name", value_name = "NEW")]
    pub new_name: Option<String>,
    #[arg(long, value_name = "'YYYY-MM-DD HH:MM'")]
    pub opens: Option<String>,
    #[arg(long, value_name = "'YYYY-MM-DD HH:MM'")]
    pub due: Option<String>,
    #[arg(long, value_name = "N")]
    pub attempts: Option<u32>,
    #[arg(long, value_name = "N")]
    pub rounds: Option<u32>,
    #[arg(long, value_name = "TIME")]
    pub duration: Option<String>,
    #[command(flatten)]
    pub grading: GradingArgs,
    #[arg(long, value_name = "N")]
    pub weight: Option<String>,
    #[arg(long = "in", value_name = "C", requires = "weight")]
    #[arg(conflicts_with_all = ["new_name", "opens", "due", "attempts", "rounds", "duration", "scale", "rule", "target", "min"])]
    pub gradebook_class: Option<String>,
}

#[derive(Args, Clone, Debug)]
pub struct AllowArgs {
    #[command(flatten)]
    pub of: OfContest,
    pub login: String,
    #[arg(long, value_name = "'YYYY-MM-DD HH:MM'")]
    pub due: Option<String>,
    #[arg(long = "attempts", value_name = "N")]
    pub own_attempts: Option<u32>,
    #[arg(long, value_name = "N%")]
    pub extra_time: Option<String>,
    #[arg(long, conflicts_with_all = ["due", "own_attempts", "extra_time"])]
    pub undo: bool,
}

#[derive(Args, Clone, Debug)]
pub struct MarkArgs {
    #[command(flatten)]
    pub of: OfContest,
    pub login: String,
    #[arg(value_name = "GRADE|excused", required_unless_present = "undo")]
    pub grade: Option<String>,
    #[arg(long, value_name = "TEXT", required_unless_present = "undo")]
    pub reason: Option<String>,
    #[arg(long = "in", value_name = "C")]
    pub gradebook_class: Option<String>,
    #[arg(long)]
    pub undo: bool,
}

#[derive(ValueEnum, Clone, Copy, Debug)]
pub enum Grouping {
    Class,
}

#[derive(Args, Clone, Debug)]
pub struct GradesArgs {
    #[command(flatten)]
    pub listing: ContestListing,
    #[command(flatten)]
    pub grading: GradingArgs,
    #[arg(long = "for", value_name = "moodle|canvas|blackboard", ignore_case = true)]
    pub gradebook: Option<Platform>,
}

#[derive(Args, Clone, Debug)]
pub struct GradingArgs {
    #[arg(long, value_name = "N")]
    pub scale: Option<String>,
    #[arg(long, value_name = "best|target|part", ignore_case = true)]
    pub rule: Option<RuleName>,
    #[arg(long, value_name = "N")]
    pub target: Option<String>,
    #[arg(long, value_name = "N")]
    pub min: Option<String>,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq)]
pub enum RuleName {
    Best,
    Target,
    Part,
}
