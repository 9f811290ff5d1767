//! What a screen reader needs beyond the names of the controls: news, languages and tabs.

use std::collections::HashMap;

use egui::accesskit::{Live, Node, NodeId, Role, Toggled};
use egui::{Context, FullOutput, Id, Response, Ui, UiBuilder};

use crate::text::Lang;

/// Has the label read out when it appears, and whenever its words change.
pub fn announce(label: &Response) {
    (label.ctx).accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// Has the label read out once for each `occasion`, even if its words are those of the last.
pub fn announce_once(ui: &mut Ui, occasion: Id, label: impl FnOnce(&mut Ui) -> Response) {
    announce(
        &ui.scope_builder(UiBuilder::new().scope_id(occasion), label)
            .inner,
    );
}

/// All that is in the window has its language, unless it names another.
pub fn describe_window(ctx: &Context, lang: Lang, title: impl FnOnce() -> String) {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| {
        window.set_language(lang.code());
        window.set_label(title());
    });
}

/// Mends the tree that egui has made, for the desktop and the web page alike.
pub struct Finisher;

impl egui::Plugin for Finisher {
    fn debug_name(&self) -> &'static str {
        "screen reader"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if let Some(tree) = &mut output.platform_output.accesskit_update {
            select_tabs(&mut tree.nodes);
            list_tabs(&mut tree.nodes);
            add_text_runs(&mut tree.nodes);
        }
    }
}

/// egui calls whatever is selected checked.
fn select_tabs(nodes: &mut [(NodeId, Node)]) {
    for (_, tab) in nodes.iter_mut().filter(|(_, it)| it.role() == Role::Tab) {
        tab.set_selected(tab.toggled() == Some(Toggled::True));
        tab.clear_toggled();
    }
}

/// Puts each row of tabs in a list, without which no system reports a change of selection.
fn list_tabs(nodes: &mut Vec<(NodeId, Node)>) {
    let tabs = nodes.iter().filter(|(_, it)| it.role() == Role::Tab);
    let tabs: HashMap<_, _> = tabs.map(|(id, it)| (*id, it.bounds())).collect();
    // Each button has a container to itself.
    let holders = nodes.iter().filter_map(|(id, node)| match node.children() {
        [only] => Some((*id, *tabs.get(only)?)),
        _ => None,
    });
    let holders: HashMap<_, _> = holders.collect();
    let is_tab = |id: &NodeId| holders.contains_key(id);
    let mut lists = Vec::new();
    for (_, parent) in nodes
        .iter_mut()
        .filter(|(_, it)| it.children().iter().any(is_tab))
    {
        let mut children = Vec::new();
        for row in parent.children().chunk_by(|a, b| is_tab(a) && is_tab(b)) {
            if !is_tab(&row[0]) {
                children.push(row[0]);
                continue;
            }
            let (id, mut list) = (part_of(row[0]), Node::new(Role::TabList));
            list.set_children(row);
            let places = row.iter().filter_map(|it| holders[it]);
            list.set_bounds(places.reduce(|a, b| a.union(b)).unwrap_or_default());
            children.push(id);
            lists.push((id, list));
        }
        parent.set_children(children);
    }
    nodes.extend(lists);
}

/// Linux and macOS tell the language only of a run of text, which a typeset label lacks.
fn add_text_runs(nodes: &mut Vec<(NodeId, Node)>) {
    let mut runs = Vec::new();
    for (id, label) in nodes.iter_mut() {
        if label.role() == Role::Label
            && label.language().is_some()
            && label.children().is_empty()
            && let Some(words) = label.value()
        {
            let mut run = Node::new(Role::TextRun);
            let lengths: Vec<_> = words.chars().map(|it| it.len_utf8() as u8).collect();
            run.set_character_lengths(lengths);
            run.set_value(words);
            label.push_child(part_of(*id));
            runs.push((part_of(*id), run));
        }
    }
    nodes.extend(runs);
}

fn part_of(node: NodeId) -> NodeId {
    Id::unique(("added for a screen reader", node.0)).accesskit_id()
}
