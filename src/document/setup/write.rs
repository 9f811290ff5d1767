//! A setup as TOML, and its values as JSON.

use super::{FORMAT, tree::is_bare};
use crate::{
    scene::{Hidden, Param, Setup, Value, Values},
    text::Number,
};

/// Writes every value, so that a changed default never alters an old file.
pub fn write_setup(setup: &Setup) -> String {
    format!("format = {FORMAT}\n{}", write_embedded_setup(setup))
}

/// Without the `format` line.
pub fn write_embedded_setup(setup: &Setup) -> String {
    let Setup {
        scene,
        values,
        view,
    } = setup;
    let mut lines = vec![format!("scene = {}", quoted(scene.id))];
    let mut section = |name: &str, entries: Vec<String>| {
        if !entries.is_empty() {
            lines.push(format!("\n[{name}]"));
            lines.extend(entries);
        }
    };

    section("values", entries(values));
    let hidden = match &view.hidden {
        Hidden::Nothing => None,
        Hidden::Everything => Some("true".to_owned()),
        Hidden::Results(names) => Some(toml::Value::from(names.clone()).to_string()),
    };
    section(
        "view",
        hidden.iter().map(|it| format!("hidden = {it}")).collect(),
    );
    let zoom = view.zoom.iter().map(|(figure, bounds)| {
        let [left, right, low, high] = [bounds.min.x, bounds.max.x, bounds.min.y, bounds.max.y]
            .map(|end| Number::from_f64(end).text().to_owned());
        format!(
            "{} = {{ x = [{left}, {right}], y = [{low}, {high}] }}",
            key(figure)
        )
    });
    section("view.zoom", zoom.collect());
    section(
        "view.pinned",
        view.pinned.as_ref().map(entries).unwrap_or_default(),
    );
    lines.join("\n") + "\n"
}

fn entries(values: &Values) -> Vec<String> {
    let entry = |name: &str, value: &Value| {
        let value = match value {
            Value::Number(number) if number.is_plain() => number.text().to_owned(),
            Value::Number(number) => quoted(number.text()),
            Value::Word(word) => quoted(word),
            Value::Flag(flag) => flag.to_string(),
            Value::List(rows) => {
                let row = |row| format!("    {{ {} }},\n", entries(row).join(", "));
                format!("[\n{}]", rows.iter().map(row).collect::<String>())
            }
        };
        format!("{name} = {value}")
    };
    values
        .iter()
        .map(|(param, value)| entry(param.key, value))
        .collect()
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn key(name: &str) -> String {
    if is_bare(name) {
        name.to_owned()
    } else {
        serde_json::Value::from(name).to_string()
    }
}

pub fn values_as_json(values: &Values) -> serde_json::Value {
    let entry = |(param, value): (&Param, _)| (param.key, value_as_json(value));
    values.iter().map(entry).collect()
}

/// As a setup file would hold it.
pub fn value_as_json(value: &Value) -> serde_json::Value {
    match value {
        Value::Number(number) if number.is_plain() => match number.text().parse::<i64>() {
            Ok(whole) => whole.into(),
            Err(_) => number.value().into(),
        },
        Value::Number(number) => number.text().into(),
        Value::Word(word) => (*word).into(),
        Value::Flag(flag) => (*flag).into(),
        Value::List(rows) => rows.iter().map(values_as_json).collect(),
    }
}
