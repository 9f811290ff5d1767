//! From the text of a setup file to a setup, or to all that is wrong with it.

use super::{
    FORMAT,
    tree::{Data, Node, parse_document},
    values::{about, fill, same_name},
};
use crate::{
    document::Problem,
    scene::{Bounds, Cache, Hidden, Scene, Setup, find_by_name},
    text::{Message, Notation, Number, Unit},
    topics,
};

type Entries = [(String, Node)];

const TOP_KEYS: [&str; 4] = ["format", "scene", "values", "view"];

/// # Errors
/// Every problem found, in the order of the lines. There is at least one.
pub fn read_setup(text: &str) -> Result<Setup, Vec<Problem>> {
    read(text, true)
}

/// For a setup inside a file that states the format itself.
///
/// # Errors
/// As [`read_setup`].
pub fn read_embedded_setup(text: &str) -> Result<Setup, Vec<Problem>> {
    read(text, false)
}

/// Hides the results with these names, in any letter case.
fn hide(scene: &Scene, names: Vec<&str>) -> Result<Hidden, Message> {
    let results = scene
        .page_so_far(&scene.defaults(), &mut Cache::default())
        .results;
    let find = |name: &str| {
        let known = || results.keys().map(String::as_str);
        find_by_name(name, known(), |name| name, "setup-unknown-result").map(str::to_owned)
    };
    let names: Vec<_> = names.into_iter().map(find).collect::<Result<_, _>>()?;
    Ok(if names.is_empty() {
        Hidden::Nothing
    } else {
        Hidden::Results(names)
    })
}

fn read(text: &str, needs_format: bool) -> Result<Setup, Vec<Problem>> {
    let entries = parse_document(text).map_err(|problem| vec![problem])?;
    let mut reader = Reader::default();
    let [format, scene, values, view] = reader.named(&entries, TOP_KEYS);
    match format {
        // A newer file may differ in any way, so nothing else is worth reporting.
        Some(node) => check_format(node).map_err(|cause| vec![node.problem(cause)])?,
        None if needs_format && scene.is_none() => {
            return Err(vec![Problem::new(1, Message::new("setup-not-a-setup"))]);
        }
        None if needs_format => reader.note(1, Message::new("setup-no-format")),
        None => {}
    }

    let setup = reader.scene(scene).map(|scene| {
        let mut setup = Setup::new(scene);
        reader.point_out_strays(&entries, &setup);
        let values = reader.table("values", values);
        fill(&mut setup.values, values, &mut reader.problems);
        let view = reader.table("view", view);
        reader.view(view, &mut setup);
        setup
    });
    reader.problems.sort_by_key(|problem| problem.line);
    setup
        .filter(|_| reader.problems.is_empty())
        .ok_or(reader.problems)
}

fn check_format(node: &Node) -> Result<(), Message> {
    match node
        .text()
        .and_then(|text| text.replace(',', ".").parse::<f64>().ok())
    {
        Some(format) if format == f64::from(FORMAT) => Ok(()),
        Some(format) if format > f64::from(FORMAT) && format.is_finite() => {
            Err(Message::new("setup-newer").with("format", Number::from_f64(format).text()))
        }
        _ => Err(Message::new("setup-no-format")),
    }
}

#[derive(Default)]
struct Reader {
    problems: Vec<Problem>,
}

impl Reader {
    fn note(&mut self, line: usize, cause: Message) {
        self.problems.push(Problem::new(line, cause));
    }

    /// The entries with these names. Any other is a problem.
    fn named<'a, const N: usize>(
        &mut self,
        entries: &'a Entries,
        names: [&'static str; N],
    ) -> [Option<&'a Node>; N] {
        let mut found = [None; N];
        for (key, node) in entries {
            match find_by_name(key, 0..N, |index| names[index], "unknown-key") {
                Ok(index) if found[index].replace(node).is_none() => {}
                Ok(index) => self.note(
                    node.line,
                    Message::new("setup-twice").with("key", names[index]),
                ),
                Err(unknown) => self.note(node.line, unknown),
            }
        }
        found
    }

    fn table<'a>(&mut self, name: &str, node: Option<&'a Node>) -> &'a Entries {
        match node.map(|node| (node.line, &node.data)) {
            Some((_, Data::Table(entries))) => return entries,
            Some((line, _)) => self.note(line, Message::new("setup-not-table").with("key", name)),
            None => {}
        }
        &[]
    }

    fn scene(&mut self, node: Option<&Node>) -> Option<&'static Scene> {
        let line = node.map_or(1, |node| node.line);
        node.and_then(Node::text)
            .ok_or_else(|| Message::new("setup-no-scene"))
            .and_then(topics::scene)
            .map_err(|cause| self.note(line, cause))
            .ok()
    }

    /// A value above `[values]` is no misspelling, so it gets a better message than that.
    fn point_out_strays(&mut self, entries: &Entries, setup: &Setup) {
        let params = setup.scene.params.iter();
        for param in params.filter(|param| !TOP_KEYS.contains(&param.key)) {
            if let Some((_, node)) = entries.iter().find(|(key, _)| same_name(key, param.key)) {
                self.problems.retain(|problem| problem.line != node.line);
                self.note(
                    node.line,
                    Message::new("setup-stray-value").with("key", param.key),
                );
            }
        }
    }

    fn view(&mut self, entries: &Entries, setup: &mut Setup) {
        let [hidden, zoom, pinned] = self.named(entries, ["hidden", "zoom", "pinned"]);
        if let Some(node) = hidden {
            match read_hidden(setup.scene, node) {
                Ok(hidden) => setup.view.hidden = hidden,
                Err(cause) => self.note(node.line, about("hidden", cause)),
            }
        }
        for (figure, node) in self.table("view.zoom", zoom) {
            match read_bounds(node) {
                Some(bounds) => _ = setup.view.zoom.insert(figure.to_lowercase(), bounds),
                None => self.note(node.line, about(figure, Message::new("setup-bad-zoom"))),
            }
        }
        if pinned.is_some() {
            let mut values = setup.values.clone();
            fill(
                &mut values,
                self.table("view.pinned", pinned),
                &mut self.problems,
            );
            setup.view.pinned = Some(values);
        }
    }
}

fn read_hidden(scene: &Scene, node: &Node) -> Result<Hidden, Message> {
    let names = match &node.data {
        Data::Text(text) if same_name(text, "true") => return Ok(Hidden::Everything),
        Data::Text(text) if same_name(text, "false") => return Ok(Hidden::Nothing),
        Data::List(items) => items.iter().map(Node::text).collect(),
        _ => node.text().map(|name| vec![name]),
    };
    hide(
        scene,
        names.ok_or_else(|| Message::new("setup-bad-hidden"))?,
    )
}

fn read_bounds(node: &Node) -> Option<Bounds> {
    let Data::Table(axes) = &node.data else {
        return None;
    };
    let range = |name: &str| {
        let (_, axis) = axes.iter().find(|(key, _)| same_name(key, name))?;
        let Data::List(ends) = &axis.data else {
            return None;
        };
        let number = |end: &Node| Number::read(end.text()?, Notation::File, Unit::Plain).ok();
        let ends: Option<Vec<_>> = ends.iter().map(|end| Some(number(end)?.value())).collect();
        let [from, to]: [f64; 2] = ends?.try_into().ok()?;
        (to - from).is_normal().then_some([from, to])
    };
    (axes.len() == 2).then_some(Bounds::new(range("x")?, range("y")?))
}
