//! Help and usage errors in the reader's language. clap only parses, and never prints or exits.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};

use super::Cli;
use crate::i18n::{Lang, Phrase, phrase};

/// Parsing ended without a command to run.
pub enum Stop {
    Help(String),
    Usage(String),
}

/// The language that `--lang` asks for, found before parsing so that a usage error can be said in it.
pub fn asked_language<T: AsRef<std::ffi::OsStr>>(words: &[T]) -> Option<Lang> {
    Lang::parse(&value_of("--lang", words)?)
}

pub fn asks_for_workbook(words: &[String]) -> bool {
    value_of("--format", words).is_some_and(|format| format.eq_ignore_ascii_case("xlsx"))
}

pub fn asks_for_zip(words: &[String]) -> bool {
    value_of("--format", words).is_some_and(|format| format.eq_ignore_ascii_case("zip"))
}

fn value_of<T: AsRef<std::ffi::OsStr>>(flag: &str, words: &[T]) -> Option<String> {
    let words: Vec<_> = words.iter().map(|word| word.as_ref().to_string_lossy()).collect();
    let apart = words.windows(2).find(|pair| pair[0] == flag).map(|pair| &*pair[1]);
    apart.or_else(|| words.iter().find_map(|word| word.strip_prefix(flag)?.strip_prefix('='))).map(Into::into)
}

/// `words` doesn't include the program's name.
pub fn parse<T: Clone + Into<OsString>>(words: &[T], lang: Lang) -> Result<Cli, Stop> {
    let mut words: Vec<OsString> =
        std::iter::once("recreo".into()).chain(words.iter().cloned().map(Into::into)).collect();
    // clap's own `help` command can't be translated.
    if words.get(1).is_some_and(|first| first == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    let parsed = grammar(lang).try_get_matches_from(words).and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => Stop::Help(error.render().to_string()),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Stop::Usage(error.render().to_string().trim_end().into())
        }
        _ => Stop::Usage(explain(&error, lang).iter().map(|line| lang.say(line)).collect::<Vec<_>>().join("\n")),
    })
}

pub fn grammar(lang: Lang) -> clap::Command {
    let flag = |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let root = Cli::command().disable_help_flag(true).disable_version_flag(true);
    translate(
        root.arg(flag("help", 'h', ArgAction::Help).global(true)).arg(flag("version", 'V', ArgAction::Version)),
        "help",
        lang,
    )
}

/// One man page: the summary, then every command's help.
pub fn manual(lang: Lang, out: &mut Vec<u8>) {
    fn describe(command: &mut clap::Command, out: &mut Vec<u8>) {
        for inner in command.get_subcommands_mut() {
            let help = inner.render_help().to_string().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&");
            out.extend(format!(".SS {}\n.nf\n{help}\n.fi\n", inner.get_bin_name().unwrap_or_default()).bytes());
            describe(inner, out);
        }
    }
    let mut root = grammar(lang);
    root.build();
    let page = clap_mangen::Man::new(root.clone());
    // Writing to memory can't fail.
    let _ = page.render_title(out).and(page.render_name_section(out)).and(page.render_synopsis_section(out));
    let _ = page.render_options_section(out);
    out.extend(format!(".SH {}\n", lang.word("heading-commands").to_uppercase()).bytes());
    describe(&mut root, out);
}

fn translate(command: clap::Command, key: &str, lang: Lang) -> clap::Command {
    let example = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let describe = |arg: Arg| {
        let heading = match &arg {
            arg if arg.is_global_set() => lang.word("heading-global-options"),
            arg if arg.is_positional() => lang.word("heading-arguments"),
            _ => lang.word("heading-options"),
        };
        let words = lang.word(&format!("arg-{}", arg.get_id().as_str().replace('_', "-"))).to_owned();
        let takes_values = arg.get_action().takes_values();
        arg.help(words)
            .long_help(None)
            .help_heading(heading)
            .hide_possible_values(takes_values)
            .hide_default_value(takes_values)
    };
    command
        .about(lang.word(key).to_owned())
        .disable_help_subcommand(true)
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", lang.word("heading-usage")))
        .after_help(format!("{}:\n  recreo {example}", lang.word("heading-example")))
        .subcommand_help_heading(lang.word("heading-commands"))
        .mut_args(describe)
        .mut_subcommands(|inner| {
            let key = format!("{key}-{}", inner.get_name());
            translate(inner, &key, lang)
        })
}

fn explain(error: &clap::Error, lang: Lang) -> Vec<Phrase> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let [arg, value, command, other] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand, ContextKind::PriorArg]
            .map(|kind| context(kind).unwrap_or_default());
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => phrase!("usage-unknown-command", command = command),
        ErrorKind::MissingSubcommand => phrase!("usage-missing", arg = lang.word("heading-commands")),
        ErrorKind::UnknownArgument => phrase!("usage-unknown-argument", arg = arg),
        ErrorKind::MissingRequiredArgument => phrase!("usage-missing", arg = arg),
        ErrorKind::ArgumentConflict if arg != other => phrase!("usage-conflict", arg = arg, other = other),
        ErrorKind::InvalidValue if value.is_empty() => phrase!("usage-needs-value", arg = arg),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => phrase!("usage-bad-value", arg = arg, value = value),
        _ => phrase!("usage-other", arg = arg),
    };
    let suggestion = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::ValidValue]
        .into_iter()
        .find_map(context);
    let usage =
        context(ContextKind::Usage).map(|usage| phrase!("usage-line", usage = usage.trim_start_matches("Usage:")));
    let suggestion = suggestion.map(|words| phrase!("usage-suggestion", words = words));
    [Some(cause), suggestion, usage, Some(phrase!("usage-see-help"))].into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(command: &clap::Command, lang: Lang) {
        let help = command.clone().render_help().to_string();
        assert!(!help.contains("help-") && !help.contains(" arg-"), "missing from the catalogue:\n{help}");
        let example = command.get_after_help().unwrap().to_string();
        let typed = example.rsplit_once("recreo ").unwrap().1.split(['<', '>']).next().unwrap();
        assert!(parse(&shlex::split(typed).unwrap(), lang).is_ok(), "{typed}");
        command.get_subcommands().for_each(|inner| check(inner, lang));
    }

    #[test]
    fn every_command_has_help_in_both_languages_with_an_example_that_parses() {
        for lang in [Lang::Es, Lang::En] {
            grammar(lang).debug_assert();
            check(&grammar(lang), lang);
        }
    }
}
