//! The worked solution as LaTeX. It needs only the packages amsmath and amssymb.

mod characters;

use ratex_font::{Group, get_math_symbol};

pub(super) use self::characters::missing_characters;
use self::characters::{escaped, escaped_formula};
use crate::{
    scene::{Formula, Page, Phrase, Slot, Span, Table},
    text::{
        Lang,
        tex::{argument, tokens},
    },
};

/// A `tabular` cannot go on to the next page, so a longer table is set as several.
const MOST_ROWS: usize = 25;

/// For pasting into a document.
pub(super) fn fragment(page: &Page, lang: Lang) -> String {
    let words = |phrase: &Phrase| sentence(&phrase.spans(lang));
    // Unlike a displayed formula, this kind breaks at its relations when it is too wide.
    let formula =
        |formula: &Formula| format!(r"$\displaystyle {}$", tidied(&formula.tex(lang).plain));

    let mut lines = vec![words(&page.headline.phrase), String::new()];
    lines.extend(page.givens(lang).map(|givens| sentence(&givens) + "\n"));
    let on_stage = page.tables.iter().filter(|it| it.is_on_stage);
    lines.extend(on_stage.map(|it| table(it, lang)));
    if !page.steps.is_empty() {
        lines.push(r"\begin{enumerate}\raggedright".to_owned());
        for step in &page.steps {
            lines.push(format!(r"  \item{{}} {}", words(&step.caption)));
            lines.extend(
                step.formulas
                    .iter()
                    .map(|it| format!(r"    \par {}", formula(it))),
            );
        }
        lines.extend([r"\end{enumerate}".to_owned(), String::new()]);
    }
    for readout in &page.readouts {
        lines.push(format!(
            "{}: {}\n",
            words(&readout.caption),
            formula(&readout.formula)
        ));
    }
    lines.extend(page.notes.iter().map(|note| words(&note.phrase) + "\n"));
    lines.join("\n").trim_end().to_owned() + "\n"
}

pub(super) fn document(page: &Page, title: &str, lang: Lang) -> String {
    [
        r"\documentclass{article}",
        r"\usepackage{amsmath,amssymb}",
        r"\addtolength{\textwidth}{4cm}",
        r"\addtolength{\oddsidemargin}{-2cm}",
        r"\setlength{\parindent}{0pt}",
        r"\setlength{\parskip}{1ex}",
        r"\begin{document}",
        &format!(r"\section*{{{}}}", escaped(title, None)),
        &fragment(page, lang),
        "\\end{document}\n",
    ]
    .join("\n")
}

fn table(table: &Table, lang: Lang) -> String {
    // The group keeps a bracket or a star from being read as part of the `\\` before it.
    let row = |cells: Vec<String>| match cells.join(" & ") {
        row if row.starts_with(['[', '*']) => format!("  {{}}{row} \\\\\n"),
        row => format!("  {row} \\\\\n"),
    };
    let cell = |slot: &Slot| match slot.numeral() {
        Some(numeral) => format!("${}$", tidied(&numeral.tex(lang))),
        None => escaped(&slot.plain(lang), None),
    };
    let headings = table.columns.iter().map(|it| it.heading.spans(lang));
    let headings = row(headings.map(|it| sentence(&it)).collect());
    let columns = "r".repeat(table.columns.len());
    let tabular = |rows: &[Vec<Slot>]| {
        let rows = rows.iter().map(|it| row(it.iter().map(cell).collect()));
        [
            format!("\\begin{{center}}\\small\\begin{{tabular}}{{{columns}}}\n"),
            format!("{headings}  \\hline\n"),
            rows.collect(),
            "\\end{tabular}\\end{center}\n".to_owned(),
        ]
        .concat()
    };
    table.rows.chunks(MOST_ROWS).map(tabular).collect()
}

pub(super) fn sentence(spans: &[Span]) -> String {
    let mut before = None;
    let span = |span: &Span| {
        let mut words = |text: &str| {
            let source = escaped(text, before);
            before = text.chars().last().or(before);
            source
        };
        match span {
            Span::Math(tex) if tex.plain.trim().is_empty() => String::new(),
            Span::Math(tex) => {
                before = Some('$');
                format!("${}$", tidied(&tex.plain))
            }
            Span::Words(text) | Span::Number(text, _) | Span::Styled(text, _) => words(text),
            Span::Break => words(" "),
            Span::Strong(text) => format!(r"\textbf{{{}}}", words(text)),
            Span::Emphasis(text) => format!(r"\emph{{{}}}", words(text)),
            Span::Code(text) => format!(r"\texttt{{{}}}", words(text)),
        }
    };
    spans.iter().map(span).collect()
}

/// Without the braces that each slot leaves around a plain number or symbol, for whoever edits it.
fn tidied(tex: &str) -> String {
    let tokens = tokens(tex);
    let mut kept = vec![true; tokens.len()];
    for open in (0..tokens.len()).filter(|&at| tokens[at] == "{") {
        let close = open + argument(&tokens[open..]).len() - 1;
        let is_written = |it: &&&str| **it != " ";
        let mut earlier = tokens[..open].iter().rev().filter(is_written).copied();
        let before = earlier.next();
        let after = tokens[close + 1..].iter().find(is_written).copied();
        let is_argument = before.is_some_and(|it| {
            matches!(it, "}" | "]" | "^" | "_") || it.starts_with('\\') && !is_symbol(it)
        });
        if let [_, inside @ .., "}"] = &tokens[open..=close]
            && !is_argument
            && (before == Some("{") || earlier.next().is_none_or(|it| !it.ends_with("frac")))
            && is_plain(inside)
            && (inside.len() == 1 || !matches!(after, Some("^" | "_" | "'")))
        {
            (kept[open], kept[close]) = (false, false);
        }
    }
    let (mut tidy, mut before) = (String::new(), "");
    for (token, _) in tokens.into_iter().zip(kept).filter(|it| it.1) {
        let ends_in_command = before.starts_with('\\') && before.ends_with(char::is_alphabetic);
        if ends_in_command && token.starts_with(char::is_alphabetic) {
            tidy.push(' ');
        }
        tidy.push_str(token);
        before = token;
    }
    escaped_formula(&tidy)
}

fn is_symbol(command: &str) -> bool {
    get_math_symbol(command).is_some_and(|it| it.group != Group::AccentToken)
}

/// With no sign whose spacing the braces decide.
fn is_plain(tokens: &[&str]) -> bool {
    let is_letter = |it: &str| {
        get_math_symbol(it).is_some_and(|it| matches!(it.group, Group::MathOrd | Group::TextOrd))
    };
    let mut depth = 0;
    let is_plain = |&token: &&str| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth > 0
            || matches!(token, "}" | " " | "." | "_" | r"\," | r"\text" | r"\mathbf")
            || token.bytes().all(|it| it.is_ascii_alphanumeric())
            || token.starts_with('\\') && is_letter(token)
    };
    !tokens.is_empty() && tokens.iter().all(is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_idle_braces_go() {
        for (tex, tidy) in [
            (
                r"{a}_{{0}} = \frac{{h}}{2}\cosh{z}^{12}",
                r"a_{0} = \frac{h}{2}\cosh{z}^{12}",
            ),
            (
                r"{\Delta x}\approx{3{,}6}\cdot{a}",
                r"\Delta x\approx3{,}6\cdot a",
            ),
            (r"{x_1}^2-{-3}+\hat{ab}{}", r"{x_1}^2-{-3}+\hat{ab}{}"),
            (r"\frac h{2a}", r"\frac h{2a}"),
        ] {
            assert_eq!(tidied(tex), tidy);
        }
    }
}
