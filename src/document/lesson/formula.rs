//! A lesson's formulas: checked, and given the colours that their symbols have in the scene.

use ratex_types::DisplayItem;

use super::{environments, letters, materials};
use crate::scene::{Formula, Page, Quantity, Scene, Shape, Tex, Text, find_by_name};
use crate::text::tex::{argument, tokens};
use crate::text::{Lang, Message};

const MAX_LENGTH: usize = 2000;

/// Macros would let a short formula grow without bound, and a picture is another file.
const REFUSED: [&str; 10] = [
    r"\def",
    r"\edef",
    r"\gdef",
    r"\xdef",
    r"\let",
    r"\futurelet",
    r"\newcommand",
    r"\renewcommand",
    r"\providecommand",
    r"\includegraphics",
];

/// Some others take their number of columns from the source, and would fill the memory with them.
const ENVIRONMENTS: [&str; 11] = [
    "aligned",
    "array",
    "bmatrix",
    "cases",
    "dcases",
    "gathered",
    "matrix",
    "pmatrix",
    "rcases",
    "smallmatrix",
    "vmatrix",
];

/// What follows one of these is a name or an index, whose letters are not symbols.
const NAMING: [&str; 6] = [
    "_",
    r"\text",
    r"\math",
    r"\operatorname",
    r"\begin",
    r"\end",
];

/// The symbols of a scene, longest first.
#[derive(Default)]
pub struct Symbols(Vec<(Vec<&'static str>, &'static Quantity)>);

impl Symbols {
    pub fn of(scene: &Scene, page: &Page) -> Self {
        let marks = page.figures.iter().flat_map(|figure| &figure.marks);
        let labels = marks.filter_map(|mark| match &mark.shape {
            Shape::Label(label) => match &label.text {
                Text::Formula(formula) => Some(formula),
                Text::Phrase(_) => None,
            },
            _ => None,
        });
        let formulas = (page.steps.iter().flat_map(|step| &step.formulas))
            .chain(page.readouts.iter().map(|readout| &readout.formula))
            .chain(labels);
        let in_formulas = formulas
            .flat_map(|formula| &formula.slots)
            .map(|slot| slot.quantity);
        let in_controls = scene.params.iter().map(|param| param.quantity);

        let mut symbols = Self::default();
        for quantity in in_controls.chain(in_formulas).flatten() {
            let tokens = tokens(quantity.tex);
            if !tokens.is_empty() && symbols.0.iter().all(|(_, known)| known.key != quantity.key) {
                symbols.0.push((tokens, quantity));
            }
        }
        symbols
            .0
            .sort_by_key(|(tokens, _)| std::cmp::Reverse(tokens.len()));
        symbols
    }

    /// # Errors
    /// If the source is not TeX that can be set.
    pub fn tex(&self, source: &str, lang: Lang) -> Result<Tex, Message> {
        if source.chars().nth(MAX_LENGTH).is_some() {
            return Err(Message::new("lesson-formula-too-long").with("limit", MAX_LENGTH));
        }
        let source = &*environments::as_inner(source);
        let tokens = tokens(source);
        if let Some(command) = tokens.iter().find(|token| REFUSED.contains(token)) {
            return Err(Message::new("lesson-formula-refused").with("command", *command));
        }
        for (at, _) in tokens
            .iter()
            .enumerate()
            .filter(|(_, token)| **token == r"\begin")
        {
            let argument = argument(&tokens[at + 1..]).concat();
            let name = argument
                .trim()
                .trim_start_matches('{')
                .trim_end_matches('}');
            find_by_name(
                name,
                ENVIRONMENTS,
                |name| name,
                "lesson-unknown-environment",
            )?;
        }
        if let Err(error) = ratex_parser::parse(source) {
            let start: String = source.trim().chars().take(40).collect();
            return Err(Message::new("lesson-bad-formula")
                .with("formula", start.replace('\n', " "))
                .with("detail", error.message));
        }
        // These two signs mean something else in a template.
        let coloured = (!source.contains(['@', '#'])).then(|| self.formula(&tokens).tex(lang));
        // A letter may be no symbol after all, as in the unit of `\kern 1em`.
        Ok(coloured
            .filter(|tex| ratex_parser::parse(&tex.marked).is_ok())
            .unwrap_or_else(|| Tex::literal(source)))
    }

    fn formula(&self, mut rest: &[&str]) -> Formula {
        let mut template = String::new();
        while let Some(&first) = rest.first() {
            let starts_here = |(symbol, _): &&(Vec<&str>, _)| {
                rest.starts_with(symbol) && rest.get(symbol.len()) != Some(&"_")
            };
            let length = if let Some((symbol, quantity)) = self.0.iter().find(starts_here) {
                template.extend(["@", quantity.key, " "]);
                symbol.len()
            } else {
                let names = NAMING.iter().any(|naming| first.starts_with(naming));
                let length = 1 + if names { argument(&rest[1..]).len() } else { 0 };
                template.extend(rest[..length].iter().copied());
                length
            };
            rest = &rest[length..];
        }
        Formula::new(
            template,
            self.0.iter().map(|(_, quantity)| quantity.symbol()),
        )
    }
}

/// What will not show of a formula that can be read.
pub fn warnings(source: &str, tex: &Tex) -> impl Iterator<Item = Message> {
    let is_coloured = |it: &&str| [r"\color", r"\textcolor", r"\colorbox"].contains(it);
    let colour = (tokens(source).iter().any(is_coloured)).then(|| Message::new("notes-colour"));
    // Most signs that the text's fonts lack are set from other faces, or from other signs.
    let nodes = source
        .contains(letters::is_missing)
        .then(|| ratex_parser::parse(&tex.plain));
    let items = nodes.and_then(Result::ok).map(|nodes| {
        let boxes = ratex_layout::layout(&nodes, &ratex_layout::LayoutOptions::default());
        ratex_layout::to_display_list(&boxes).items
    });
    let missing = items.into_iter().flatten().filter_map(|item| match item {
        DisplayItem::GlyphPath {
            font, char_code, ..
        } if !font.starts_with("Size") => {
            let face = ratex_font::FontId::parse(&font).unwrap_or(ratex_font::FontId::MainRegular);
            Some(ratex_font::katex_ttf_glyph_char(face, char_code))
        }
        _ => None,
    });
    let missing = missing.filter(|it| letters::is_missing(*it) && source.contains(*it));
    colour.into_iter().chain(materials::about_missing(missing))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Tone;

    static A: Quantity = Quantity::new("a", "a", Tone::Purple);
    static X1: Quantity = Quantity::new("x1", "x_1", Tone::Blue);

    fn tex(source: &str, lang: Lang) -> Result<Tex, Message> {
        Symbols([&X1, &A].map(|it| (tokens(it.tex), it)).into()).tex(source, lang)
    }

    #[test]
    fn symbols_take_their_colours_but_names_and_indices_do_not() {
        let source = r"\frac{2a}{x_1^2} + \text{a rope} + \tan x_a + \mathbf a + a_0 + x_2";
        assert_eq!(tex(source, Lang::English).unwrap().quantities, [&A, &X1]);
    }

    #[test]
    fn a_spanish_lesson_gets_spanish_function_names() {
        assert_eq!(
            tex(r"\sinh t", Lang::Spanish).unwrap().plain,
            r"\operatorname{senh} t"
        );
    }

    #[test]
    fn an_environment_cannot_ask_for_endless_columns() {
        let set = |name: &str, body: &str| {
            tex(
                &format!(r"\begin{{{name}}}{body}\end{{{name}}}"),
                Lang::English,
            )
        };
        assert!(set("aligned", r"a &= 1 \\ &= 2").is_ok());
        let refusal = set("alignedat", "{999999999}a")
            .unwrap_err()
            .text(Lang::English);
        assert!(
            refusal.contains("alignedat") && refusal.contains("cases"),
            "{refusal}"
        );
    }

    #[test]
    fn what_cannot_be_set_is_refused() {
        let refusal = |source: &str| tex(source, Lang::English).unwrap_err().key();
        assert_eq!(refusal(r"\frak{1}{2} \nosuch"), "lesson-bad-formula");
        assert_eq!(
            refusal(&format!("{}x{}", "{".repeat(900), "}".repeat(900))),
            "lesson-bad-formula"
        );
        assert_eq!(
            refusal(&"x".repeat(MAX_LENGTH + 1)),
            "lesson-formula-too-long"
        );
        assert_eq!(refusal(r"\def\b{\b\b}\b"), "lesson-formula-refused");
        assert_eq!(
            refusal(r"\includegraphics{notes.png}"),
            "lesson-formula-refused"
        );
    }
}
