//! Where in the form a line of the file is, so that a mistake can be shown there.

use super::{Draft, FieldName};
use crate::document::Problem;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Spot {
    LessonTitle,
    Title,
    Text,
    Field(FieldName),
    /// The range of the value with this key.
    Range(String),
    /// A block that the form has no field for.
    Block(String),
    /// Before the first step.
    Opening,
}

/// A mistake or a warning.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub step: Option<usize>,
    pub spot: Spot,
    pub cause: Message,
    /// The start of its line, for where the form does not show that.
    pub quotation: String,
    pub is_mistake: bool,
}

const MOST_QUOTED: usize = 60;

impl Draft {
    /// For a problem that was found in [`Self::text`].
    pub fn remark(&self, problem: Problem, is_mistake: bool) -> Remark {
        let line = problem.line.saturating_sub(1);
        let step = self
            .outline
            .sections
            .iter()
            .rposition(|it| it.lines.start <= line);
        let is_title = self
            .header_lines("title")
            .is_some_and(|it| it.contains(&line));
        let quoted = self.lines.get(line).map_or("", |it| it.trim());
        Remark {
            step,
            spot: match step {
                Some(step) => self.spot(step, line),
                None if is_title => Spot::LessonTitle,
                None => Spot::Opening,
            },
            cause: problem.cause,
            quotation: quoted.chars().take(MOST_QUOTED).collect(),
            is_mistake,
        }
    }

    /// Takes out what the form has no other way to mend.
    pub fn remove(&mut self, step: usize, spot: &Spot) {
        self.leaving(self.step_count(), |draft| {
            match spot {
                Spot::Field(name) => draft.remove_field(step, *name),
                Spot::Block(name) => draft.remove_block(step, name),
                _ => {}
            }
            Some(())
        });
    }

    fn spot(&self, step: usize, line: usize) -> Spot {
        let section = &self.outline.sections[step];
        let Some(block) = section.blocks.iter().find(|it| it.lines.contains(&line)) else {
            return if section.heading.contains(&line) {
                Spot::Title
            } else {
                Spot::Text
            };
        };
        let fields = self.fields(step);
        // What is wrong with a question as a whole is nearly always its answer.
        let is_whole = block.name == "question" && line == block.lines.start;
        let field = fields
            .iter()
            .position(|it| it.lines.contains(&line) || (is_whole && it.key == "predict"));
        match (field, self.line(line).split_once('=')) {
            (Some(place), _) => {
                let key = Some(Self::OPTION).filter(|it| fields[place].goes_by(it));
                let key = key.unwrap_or(fields[place].key);
                Spot::Field((
                    key,
                    fields[..place].iter().filter(|it| it.goes_by(key)).count(),
                ))
            }
            (None, Some((key, _)))
                if block.name == "vary" && self.spread(step, key.trim()).is_some() =>
            {
                Spot::Range(key.trim().to_owned())
            }
            _ => Spot::Block(block.name.clone()),
        }
    }
}
