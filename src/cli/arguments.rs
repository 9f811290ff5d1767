//! The commands and their options, with help in the user's language.

use std::{ffi::OsString, path::PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, parser::ValueSource, value_parser};

use crate::text::Lang;

pub(super) const COMMANDS: [&str; 10] = [
    "list",
    "eval",
    "export",
    "code",
    "link",
    "practice",
    "worksheet",
    "results",
    "check",
    "help",
];

/// Found before parsing, since the parser's own help and errors need it.
pub(super) fn language(words: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let tag = words
        .iter()
        .enumerate()
        .rev()
        .find_map(|(at, word)| match word.as_ref() {
            "--lang" => words.get(at + 1).map(AsRef::as_ref),
            word => word.strip_prefix("--lang="),
        });
    Lang::from_locale(tag?)
}

/// A flag has a value even when it was not typed.
pub(super) fn is_given(matches: &ArgMatches, name: &str) -> bool {
    matches.value_source(name) == Some(ValueSource::CommandLine)
}

pub(super) fn command(lang: Lang) -> Command {
    let help = Help(lang);
    let json = help.flag("json");
    let files = help.argument("files").value_parser(value_parser!(PathBuf));
    let subcommands = [
        help.command("list").arg(help.argument("scene")).arg(&json),
        help.command("eval")
            .args(help.setup(true))
            .args([json.clone(), help.flag("parts").conflicts_with("json")]),
        help.command("export")
            .args(help.setup(true))
            .args(help.export())
            .arg(help.option("lesson-paper").long("paper")),
        help.command("code")
            .args(help.setup(true))
            .args(["language", "recipe", "answers"].map(|it| help.option(it)))
            .arg(help.flag("game").conflicts_with_all(["language", "recipe"])),
        help.command("link").args(help.setup(true)).args([
            help.option("base"),
            help.option("answers"),
            help.flag("no-tabs"),
        ]),
        help.command("practice").args([
            help.argument("skill").required_unless_present("list"),
            help.flag("list")
                .conflicts_with_all(["skill", "seed", "answer"]),
            help.option("seed"),
            help.option("answer").allow_hyphen_values(true),
            help.option("lesson").value_parser(value_parser!(PathBuf)),
            json,
        ]),
        help.command("worksheet").args(help.worksheet()),
        help.command("results").args(help.results()),
        help.command("check")
            .arg(files.num_args(1..).required(true)),
        Command::new("help").hide(true).arg(Arg::new("command")),
    ];
    help.command("mathslate")
        .bin_name("mathslate")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args(help.setup(false))
        .arg(help.option("lang").global(true))
        .arg(
            help.flag("help")
                .short('h')
                .action(ArgAction::Help)
                .global(true),
        )
        .arg(help.flag("version").short('V').action(ArgAction::Version))
        .subcommands(subcommands)
}

/// Builds each piece from the translation `cli-<name>` or `cli-arg-<name>`.
struct Help(Lang);

impl Help {
    fn command(&self, name: &'static str) -> Command {
        let words = |key: &str| self.0.text(&format!("cli-{key}"));
        let indented = |part: &str| words(&format!("{name}.{part}")).replace('\n', "\n  ");
        let mut sections = vec![
            "{about}".to_owned(),
            format!("{}\n  {}", words("heading-usage"), indented("usage")),
            format!("{}\n{{positionals}}", words("heading-arguments")),
            format!("{}\n{{options}}", words("heading-options")),
            format!("{}\n  {}", words("heading-examples"), indented("examples")),
        ];
        if name == "mathslate" {
            sections.insert(2, format!("{}\n{{subcommands}}", words("heading-commands")));
        }
        Command::new(name)
            .about(words(name))
            .help_template(sections.join("\n\n"))
            .disable_help_flag(true)
            .args_override_self(true)
    }

    fn described(&self, name: &'static str) -> Arg {
        Arg::new(name).help(self.0.text(&format!("cli-arg-{name}")))
    }

    fn flag(&self, name: &'static str) -> Arg {
        self.described(name).long(name).action(ArgAction::SetTrue)
    }

    fn argument(&self, name: &'static str) -> Arg {
        // The parser wants a name that lasts as long as the program.
        let shown: &str = self.0.text(&format!("cli-arg-{name}.value")).leak();
        self.described(name).value_name(shown)
    }

    fn option(&self, name: &'static str) -> Arg {
        self.argument(name).long(name).allow_negative_numbers(true)
    }

    fn setup(&self, required: bool) -> [Arg; 4] {
        [
            self.argument("source")
                .value_parser(value_parser!(PathBuf))
                .required(required),
            self.argument("values").action(ArgAction::Append),
            self.option("preset"),
            self.option("step"),
        ]
    }

    fn worksheet(&self) -> [Arg; 7] {
        let sources = self.argument("exercises").num_args(1..).required(true);
        let output = self.option("sheet").long("output").short('o');
        [
            sources.value_parser(value_parser!(PathBuf)),
            output.value_parser(value_parser!(PathBuf)).required(true),
            self.option("questions"),
            self.option("versions"),
            self.option("sheet-seed").long("seed"),
            self.option("paper"),
            (self.option("sheet-title").long("title")).allow_hyphen_values(true),
        ]
    }

    fn results(&self) -> [Arg; 2] {
        let output = self.option("class").long("output").short('o');
        [self.argument("results").num_args(1..), output]
            .map(|it| it.value_parser(value_parser!(PathBuf)).required(true))
    }

    fn export(&self) -> [Arg; 19] {
        [
            self.option("output")
                .short('o')
                .value_parser(value_parser!(PathBuf))
                .required(true),
            self.option("size"),
            self.option("dpi"),
            self.option("theme"),
            self.option("title").allow_hyphen_values(true),
            self.option("figure").conflicts_with("solution"),
            self.flag("solution"),
            self.flag("transparent"),
            self.flag("editable-text"),
            self.option("answers"),
            self.option("sweep"),
            self.option("from").allow_hyphen_values(true),
            self.option("to").allow_hyphen_values(true),
            self.option("seconds"),
            self.option("table"),
            self.option("format"),
            self.flag("no-tabs"),
            self.option("code"),
            self.flag("window")
                .conflicts_with_all(["title", "figure", "solution", "transparent"]),
        ]
    }
}
