//! The accessibility tree as HTML elements, which the page lays unseen over the canvas.

use std::collections::{BTreeMap, HashMap, HashSet};

use egui::Context;
use egui::accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use serde::Serialize;

#[derive(Serialize)]
pub struct Mirror {
    elements: Vec<Element>,
    focus: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Element {
    /// As text, since JavaScript's numbers are too short.
    id: String,
    tag: &'static str,
    attributes: BTreeMap<&'static str, String>,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
    /// A label's words, or an input's value.
    text: String,
    /// For a text field: its first run of text, and the two ends of its selection, in characters
    /// from the start of that.
    selection: Option<(String, [usize; 2])>,
    /// Whether to say it as soon as it appears or changes.
    is_live: bool,
    children: Vec<Element>,
}

struct Tree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    /// Out of reach while a dialog is open.
    covered: HashSet<NodeId>,
    zoom: f64,
}

pub fn mirror(ctx: &Context, update: &TreeUpdate, zoom: f32) -> Mirror {
    let tree = Tree {
        nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(),
        covered: covered(ctx),
        zoom: zoom.into(),
    };
    let root = tree.nodes.get(&egui::accesskit_root_id().accesskit_id());
    Mirror {
        elements: root.map(|root| tree.children(root)).unwrap_or_default(),
        focus: update.focus.0.to_string(),
    }
}

fn covered(ctx: &Context) -> HashSet<NodeId> {
    let mut layers: Vec<_> = ctx.viewport(|it| it.prev_pass.widgets.layer_ids().collect());
    layers.retain(|layer| !ctx.memory(|memory| memory.is_above_modal_layer(*layer)));
    ctx.viewport(|viewport| {
        let widgets = &viewport.prev_pass.widgets;
        let widgets = layers.iter().flat_map(|layer| widgets.get_layer(*layer));
        widgets.map(|it| it.id.accesskit_id()).collect()
    })
}

impl Tree<'_> {
    /// A node that only holds others gives way to them.
    fn children(&self, parent: &Node) -> Vec<Element> {
        let mut elements = Vec::new();
        for id in parent.children() {
            let Some(node) = self.nodes.get(id) else {
                continue;
            };
            let children = self.children(node);
            let role = node.role();
            match self.element(*id, node, role) {
                // A dialog has covered its tabs.
                Some(_) if role == Role::TabList && children.is_empty() => {}
                Some(holder) if holds_others(role) => elements.push(Element { children, ..holder }),
                leaf => elements.extend(leaf.into_iter().chain(children)),
            }
        }
        elements
    }

    fn element(&self, id: NodeId, node: &Node, role: Role) -> Option<Element> {
        let (name, value) = (self.name(node), node.value().unwrap_or_default());
        let is_silent = match role {
            Role::Label => value.trim().is_empty(),
            Role::TextRun => true,
            _ => aria_role(role).is_none() && name.is_empty(),
        };
        if is_silent || self.covered.contains(&id) {
            return None;
        }
        let number = node.numeric_value().map(|it| it.to_string());
        let place = node.bounds().unwrap_or_default();
        let place = [place.x0, place.y0, place.width(), place.height()];
        Some(Element {
            id: id.0.to_string(),
            tag: tag(role),
            attributes: attributes(node, role, &name),
            place: place.map(|length| (length * self.zoom).round() as i32),
            text: match role {
                Role::Slider => number.unwrap_or_default(),
                _ => value.to_owned(),
            },
            selection: self.selection(node).filter(|_| tag(role) != "div"),
            is_live: node.live().is_some_and(|it| it != Live::Off),
            children: Vec::new(),
        })
    }

    /// A field has a run for each row, and counts a place from the start of its own.
    fn selection(&self, field: &Node) -> Option<(String, [usize; 2])> {
        let (selection, runs) = (field.text_selection()?, field.children());
        let length = |run: &NodeId| Some(self.nodes.get(run)?.character_lengths().len());
        let ends = [selection.anchor, selection.focus].map(|end| {
            let before = runs.iter().take_while(|run| **run != end.node);
            before.filter_map(length).sum::<usize>() + end.character_index
        });
        let is_run = |id: &&NodeId| {
            self.nodes
                .get(id)
                .is_some_and(|it| it.role() == Role::TextRun)
        };
        Some((runs.iter().find(is_run)?.0.to_string(), ends))
    }

    fn name(&self, node: &Node) -> String {
        let labels = node.labelled_by().iter();
        let labels = labels.filter_map(|id| self.nodes.get(id));
        let labels: Vec<_> = labels.filter_map(|it| it.label().or(it.value())).collect();
        node.label().map_or_else(|| labels.join(" "), str::to_owned)
    }
}

fn tag(role: Role) -> &'static str {
    match role {
        Role::Slider | Role::TextInput => "input",
        Role::MultilineTextInput => "textarea",
        _ => "div",
    }
}

fn attributes(node: &Node, role: Role, name: &str) -> BTreeMap<&'static str, String> {
    let text = |text: Option<&str>| text.filter(|it| !it.is_empty()).map(str::to_owned);
    let when = |is_so: bool, value: &str| is_so.then(|| value.to_owned());
    let number = |number: Option<f64>| number.map(|it| it.to_string());
    let is_slider = role == Role::Slider;
    let [least, most] = match role {
        Role::Slider => ["min", "max"],
        _ => ["aria-valuemin", "aria-valuemax"],
    };
    let state = match role {
        Role::Tab => "aria-selected",
        Role::CheckBox | Role::RadioButton | Role::Switch => "aria-checked",
        _ => "aria-pressed",
    };
    let toggled = node.toggled().map(|it| it == Toggled::True);
    let is_on = node.is_selected().or(toggled);
    let aria = aria_role(role).or((role != Role::Label).then_some("group"));
    // The app moves the focus itself, so no element is a stop for the browser's own Tab.
    let takes_focus = node.supports_action(Action::Focus) && role != Role::Label;
    let is_input = tag(role) != "div";
    [
        ("role", text(aria).filter(|_| !is_input)),
        ("type", when(is_slider, "range")),
        ("tabindex", when(takes_focus || is_input, "-1")),
        ("aria-label", text(Some(name))),
        ("aria-description", text(node.description())),
        ("aria-disabled", when(node.is_disabled(), "true")),
        ("aria-expanded", node.is_expanded().map(|it| it.to_string())),
        (state, is_on.map(|it| it.to_string())),
        ("lang", text(node.language())),
        ("placeholder", text(node.placeholder())),
        (least, number(node.min_numeric_value())),
        (most, number(node.max_numeric_value())),
        ("step", number(node.numeric_value_step())),
        ("aria-valuenow", number(node.numeric_value())),
        // A browser would keep the number within the slider's ends, as the app does not.
        (
            "aria-valuetext",
            text(node.value().filter(|_| is_slider)).or(number(node.numeric_value())),
        ),
    ]
    .into_iter()
    .filter_map(|(name, value)| Some((name, value?)))
    .collect()
}

fn aria_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Alert => "alert",
        Role::Button | Role::DisclosureTriangle => "button",
        Role::CheckBox => "checkbox",
        Role::ComboBox => "combobox",
        Role::Dialog => "dialog",
        Role::Document => "document",
        Role::Figure => "figure",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Link => "link",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::Splitter => "separator",
        Role::Switch => "switch",
        Role::Tab => "tab",
        Role::TabList => "tablist",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::Tooltip => "tooltip",
        _ => return None,
    })
}

/// A screen reader does not look inside a control.
fn holds_others(role: Role) -> bool {
    use Role::{Alert, Dialog, Document, Figure, TabList, Tooltip};
    matches!(role, Alert | Dialog | Document | Figure | TabList | Tooltip)
}
