//! What is remembered between runs.

mod store;

use std::path::PathBuf;

use toml::{Table, Value};

use crate::{
    document::{read_setup, write_setup},
    draw::Theme,
    export::{Answers, Content, Format, Options, Size},
    scene::Setup,
    text::Lang,
};
pub(super) use store::{Store, usual_folder};

const FORMAT: i64 = 1;
const VALID_ZOOM: std::ops::RangeInclusive<f64> = 0.5..=4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` follows the system.
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub zoom: f32,
    /// How each scene was left, ending with the one that was shown.
    pub setups: Vec<Setup>,
    /// Whatever the lesson player wants kept.
    pub lessons: Table,
    pub(super) export: Options,
    /// `None` until something has been exported.
    pub(super) export_format: Option<Format>,
    pub(super) folder: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            theme: Theme::default(),
            zoom: 1.0,
            setups: Vec::new(),
            lessons: Table::new(),
            export: Options::default(),
            export_format: None,
            folder: None,
        }
    }
}

impl Settings {
    /// An entry that makes no sense takes its default, and costs no other.
    fn from_table(table: &Table) -> Self {
        let export = table
            .get("export")
            .and_then(Value::as_table)
            .cloned()
            .unwrap_or_default();
        let setups = table
            .get("setups")
            .and_then(Value::as_array)
            .into_iter()
            .flatten();
        Self {
            lang: text(table, "language").and_then(Lang::from_tag),
            theme: named(table, "theme", Theme::ALL, Theme::name).unwrap_or_default(),
            zoom: number(table, "zoom")
                .filter(|it| VALID_ZOOM.contains(it))
                .unwrap_or(1.0) as f32,
            setups: setups
                .filter_map(|it| read_setup(it.as_str()?).ok())
                .collect(),
            lessons: table
                .get("lessons")
                .and_then(Value::as_table)
                .cloned()
                .unwrap_or_default(),
            export: read_options(&export),
            export_format: named(&export, "format", Format::ALL, Format::extension),
            folder: text(table, "folder").map(PathBuf::from),
        }
    }

    fn to_table(&self) -> Table {
        let options = &self.export;
        let export = entries([
            ("format", self.export_format.map(|it| it.extension().into())),
            ("size", Some(options.size.text().into())),
            ("dpi", Some(options.size.dpi.into())),
            ("theme", Some(options.theme.name().into())),
            ("answers", Some(options.answers.name().into())),
            ("transparent", Some(options.transparent.into())),
            match &options.content {
                Content::Figure(id) => ("figure", Some(id.as_str().into())),
                content => ("solution", Some((*content == Content::Solution).into())),
            },
        ]);
        let setups: Vec<_> = self.setups.iter().map(write_setup).collect();
        entries([
            ("format", Some(FORMAT.into())),
            ("language", self.lang.map(|it| it.code().into())),
            ("theme", Some(self.theme.name().into())),
            ("zoom", Some(f64::from(self.zoom).into())),
            (
                "folder",
                self.folder
                    .as_ref()
                    .and_then(|it| it.to_str())
                    .map(Value::from),
            ),
            ("setups", Some(setups.into())),
            ("export", Some(export.into())),
            ("lessons", Some(self.lessons.clone().into())),
        ])
    }
}

fn read_options(table: &Table) -> Options {
    let flag = |key| table.get(key).and_then(Value::as_bool).unwrap_or(false);
    let size = text(table, "size").and_then(|size| Size::read(size).ok());
    let size = size.map(|size| Size {
        dpi: number(table, "dpi").unwrap_or(size.dpi),
        ..size
    });
    Options {
        size: size
            .filter(|size| size.pixels().is_ok())
            .unwrap_or(Size::SLIDE),
        theme: named(table, "theme", Theme::ALL, Theme::name).unwrap_or_default(),
        content: match text(table, "figure") {
            Some(id) => Content::Figure(id.to_owned()),
            None if flag("solution") => Content::Solution,
            None => Content::Figures,
        },
        transparent: flag("transparent"),
        title: String::new(),
        answers: named(table, "answers", Answers::ALL, Answers::name).unwrap_or_default(),
    }
}

fn entries<const N: usize>(entries: [(&str, Option<Value>); N]) -> Table {
    entries
        .into_iter()
        .filter_map(|(key, value)| Some((key.to_owned(), value?)))
        .collect()
}

fn text<'a>(table: &'a Table, key: &str) -> Option<&'a str> {
    table.get(key)?.as_str()
}

fn number(table: &Table, key: &str) -> Option<f64> {
    let value = table.get(key)?;
    value
        .as_float()
        .or(value.as_integer().map(|whole| whole as f64))
}

fn named<T: Copy, const N: usize>(
    table: &Table,
    key: &str,
    all: [T; N],
    name: fn(T) -> &'static str,
) -> Option<T> {
    all.into_iter()
        .find(|&it| text(table, key) == Some(name(it)))
}
