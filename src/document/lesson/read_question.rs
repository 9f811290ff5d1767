//! Reading a `question` block.

use super::condition::Condition;
use super::expression::Expression;
use super::fields::{Field, Fields, about, names, unquoted};
use super::prose::Reader;
use super::reference::{Among, Reference, Results};
use super::tolerance::Tolerance;
use super::{Goal, Prediction, Prose, Question, Reply, Slip, Task};
use crate::document::{Problem, Problems};
use crate::scene::{Answer, Hidden, Kind, Measures, Setup, Values, find_by_name};
use crate::text::{Message, Unit};

pub const MAX_OPTIONS: usize = 8;
const MAX_CONDITIONS: usize = 20;
const MAX_DECIMALS: usize = 12;

/// What an answer is read and written as.
const FORMS: [(&str, Unit); 8] = [
    ("plain", Unit::Plain),
    ("time", Unit::TimeOfDay),
    ("duration", Unit::Hours),
    ("weekday", Unit::Weekday),
    ("degrees", Unit::Degrees),
    ("bearing", Unit::Compass),
    ("direction", Unit::Direction),
    ("radians", Unit::Radians),
];

pub const FOR_ALL: [&str; 5] = ["ask", "hint", "explanation", "hide", "guess"];
const FOR_NUMBERS: [&str; 8] = [
    "predict",
    "tolerance",
    "unit",
    "decimals",
    "form",
    "skill",
    "slip",
    "reply",
];
const FOR_CHOICES: [&str; 3] = ["right", "wrong", "reply"];
const FOR_GOALS: [&str; 2] = ["goal", "solution"];

pub struct QuestionReader<'a> {
    pub prose: &'a Reader,
    /// What the question hides is added to it.
    pub setup: &'a mut Setup,
    pub results: &'a Results,
    pub problems: &'a mut Vec<Problem>,
}

impl QuestionReader<'_> {
    /// `text` starts on the line after `line`.
    pub fn read(mut self, text: &str, line: usize) -> Option<Question> {
        let fields = fields(text, line, self.problems);
        let ask = fields
            .required("ask", self.problems)
            .map(|it| self.words(it));
        let [hint, explanation] = ["hint", "explanation"].map(|key| {
            let field = fields.optional(key, self.problems);
            field.map(|field| self.words(field)).unwrap_or_default()
        });
        if let Some(field) = fields.optional("hide", self.problems) {
            self.read_hidden(field);
        }
        let guess = fields.optional("guess", self.problems).and_then(|field| {
            let flags = [
                ("true", true),
                ("yes", true),
                ("false", false),
                ("no", false),
            ];
            self.noted(
                field,
                find_by_name(unquoted(&field.value), flags, |it| it.0, "unknown-choice"),
            )
        });
        let task = self.task(&fields);
        Some(Question {
            ask: ask?,
            hint,
            explanation,
            task: task?,
            is_guess: guess.is_some_and(|it| it.1),
            line,
        })
    }

    fn task(&mut self, fields: &Fields) -> Option<Task> {
        let particular = || {
            fields
                .all
                .iter()
                .filter(|field| !FOR_ALL.contains(&field.key))
        };
        let Some(first) = particular().next() else {
            self.problems
                .note(fields.line, Message::new("lesson-no-task"));
            return None;
        };
        let (keys, task): (&[_], _) = if FOR_NUMBERS.contains(&first.key) && first.key != "reply" {
            (&FOR_NUMBERS, self.prediction(fields).map(Task::Predict))
        } else if FOR_CHOICES.contains(&first.key) {
            (&FOR_CHOICES, Some(Task::Choose(self.options(fields))))
        } else {
            (&FOR_GOALS, Some(Task::Reach(self.goal(fields))))
        };
        for stray in particular().filter(|field| !keys.contains(&field.key)) {
            let cause = about("lesson-mixed-tasks", stray.key).with("other", first.key);
            self.problems.note(stray.line, cause);
        }
        task
    }

    fn prediction(&mut self, fields: &Fields) -> Option<Prediction> {
        let form = fields.optional("form", self.problems).and_then(|field| {
            let form = find_by_name(
                unquoted(&field.value),
                FORMS,
                |it| it.0,
                "skill-unknown-form",
            );
            self.noted(field, form)
        });
        let suffix = fields.optional("unit", self.problems);
        let (unit, suffix) = match (form, suffix.map(|it| unquoted(&it.value))) {
            (None, None) => self.units_of_result(fields),
            (form, suffix) => (
                form.map_or_else(|| unit_of(&self.setup.values), |it| it.1),
                suffix.unwrap_or_default(),
            ),
        };
        let tolerance = (fields.optional("tolerance", self.problems))
            .and_then(|it| self.noted(it, Tolerance::read(unquoted(&it.value), unit, suffix)));
        let decimals = fields
            .optional("decimals", self.problems)
            .and_then(|field| {
                let count = unquoted(&field.value)
                    .parse()
                    .ok()
                    .filter(|it| *it <= MAX_DECIMALS);
                let bad = Message::new("value-not-whole-in-range")
                    .with("min", 0)
                    .with("max", MAX_DECIMALS);
                self.noted(field, count.ok_or(bad))
            });
        let is_skill = fields.optional("skill", self.problems).is_some();
        let slips = self.slips(fields);
        let field = fields.required("predict", self.problems)?;
        let answer = self.expression(field, unquoted(&field.value))?;
        answer.results().for_each(|name| self.hide(name));
        let is_given = |it: &&&Answer| (it.is_given)(&self.setup.values);
        let mut givens = self.setup.scene.results.iter().filter(is_given);
        let alone = answer.as_result().map(ToString::to_string);
        if let Some(given) = givens.find(|it| Some(it.name) == alone.as_deref()) {
            let cause = Message::new("lesson-predicts-given").with("name", given.name);
            self.problems.note(field.line, cause);
        }
        Some(Prediction {
            answer,
            tolerance: tolerance.or(decimals.map(Tolerance::to_decimals)),
            decimals,
            slips,
            is_skill,
            unit,
            suffix: suffix.to_owned(),
            checked: None,
        })
    }

    /// With what to show after the field.
    fn units_of_result(&self, fields: &Fields) -> (Unit, &'static str) {
        let asked = fields.optional("predict", &mut Vec::new());
        let is_it = |it: &&&Answer| asked.is_some_and(|asked| unquoted(&asked.value) == it.name);
        let result = self.setup.scene.results.iter().find(is_it);
        let unit = match (result.map(|it| it.measures), unit_of(&self.setup.values)) {
            (Some(Measures::In(unit)), _) => unit,
            (Some(Measures::Way), Unit::TimeOfDay) => Unit::Hours,
            (Some(Measures::Way), Unit::Weekday) => Unit::Days,
            (_, unit) => return (unit, ""),
        };
        (unit, unit.symbol())
    }

    fn expression(&mut self, field: &Field, text: &str) -> Option<Expression> {
        self.noted(
            field,
            Expression::read(text, &self.setup.values, self.results),
        )
    }

    fn slips(&mut self, fields: &Fields) -> Vec<Slip> {
        let mut slips = Vec::new();
        let paired = fields
            .all
            .iter()
            .filter(|it| ["slip", "reply"].contains(&it.key));
        let mut rest = paired.peekable();
        while let Some(field) = rest.next() {
            let reply = rest.next_if(|next| field.key == "slip" && next.key == "reply");
            let Some((reply, (name, sum))) = reply.zip(field.value.split_once('=')) else {
                self.problems
                    .note(field.line, Message::new("lesson-bad-slip"));
                continue;
            };
            let (name, reply) = (name.trim().to_owned(), self.words(reply));
            slips.extend(self.expression(field, sum).map(|leads_to| Slip {
                name,
                leads_to,
                reply,
            }));
        }
        slips
    }

    fn options(&mut self, fields: &Fields) -> Vec<(Prose, Reply)> {
        fields.required("right", self.problems);
        let mut options = Vec::new();
        let mut rest = fields
            .all
            .iter()
            .filter(|it| FOR_CHOICES.contains(&it.key))
            .peekable();
        while let Some(field) = rest.next() {
            let reply = rest.next_if(|next| field.key == "wrong" && next.key == "reply");
            match (field.key, reply) {
                ("right", _) => options.push((self.option(field), Reply::Right)),
                ("wrong", reply) => {
                    let reply = reply.map(|it| self.words(it)).unwrap_or_default();
                    options.push((self.option(field), Reply::Wrong(reply)));
                }
                _ => self
                    .problems
                    .note(field.line, Message::new("lesson-unpaired-reply")),
            }
        }
        if !(1..MAX_OPTIONS).contains(&fields.each("wrong").count()) {
            let cause = Message::new("lesson-option-count").with("limit", MAX_OPTIONS - 1);
            self.problems.note(fields.line, cause);
        }
        options
    }

    /// An option is one line: `12.` or `> 0` there starts no list or remark.
    fn option(&mut self, field: &Field) -> Prose {
        let mut text = field.value.trim_start().to_owned();
        let digits = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
        if text[digits..].starts_with(['.', ')', '>', '-', '+', '#']) {
            text.insert(digits, '\\');
        }
        let option = self.prose.text(&text, field.line, self.problems);
        self.prose.expect_words(&option, field.line);
        option
    }

    fn goal(&mut self, fields: &Fields) -> Goal {
        for key in FOR_GOALS
            .into_iter()
            .filter(|key| fields.each(key).next().is_none())
        {
            self.problems
                .note(fields.line, about("lesson-missing-field", key));
        }
        if let Some(extra) = fields.each("goal").nth(MAX_CONDITIONS) {
            self.problems.push(
                extra.problem(Message::new("lesson-long-goal").with("limit", MAX_CONDITIONS)),
            );
        }
        let mut solution = self.setup.values.clone();
        let unit = unit_of(&solution);
        let mut conditions = Vec::new();
        for field in fields.each("goal").take(MAX_CONDITIONS) {
            let condition = Condition::read(&field.value, unit, &solution, self.results);
            conditions.extend(self.noted(field, condition));
        }
        for field in fields.each("solution") {
            for line in field
                .value
                .split(['\n', ';'])
                .filter(|line| !line.trim().is_empty())
            {
                self.noted(field, assign(line, &mut solution));
            }
        }
        Goal {
            conditions,
            solution,
        }
    }

    fn read_hidden(&mut self, field: &Field) {
        for name in names(unquoted(&field.value)) {
            let known = self.results.keys().map(String::as_str).chain(["all"]);
            match self.noted(
                field,
                find_by_name(name, known, |name| name, "setup-unknown-result"),
            ) {
                Some("all") => self.setup.view.hidden = Hidden::Everything,
                Some(name) => self.hide(name),
                None => {}
            }
        }
    }

    fn hide(&mut self, name: &str) {
        let hidden = &mut self.setup.view.hidden;
        *hidden = std::mem::take(hidden).and(&Hidden::Results(vec![name.to_owned()]));
    }

    fn words(&mut self, field: &Field) -> Prose {
        self.prose.text(&field.value, field.line, self.problems)
    }

    fn noted<T>(&mut self, field: &Field, outcome: Result<T, Message>) -> Option<T> {
        outcome
            .map_err(|cause| self.problems.push(field.problem(cause)))
            .ok()
    }
}

fn fields(text: &str, line: usize, problems: &mut Vec<Problem>) -> Fields {
    Fields::read(text, line, &all_keys(), problems)
}

pub fn all_keys() -> Vec<&'static str> {
    [&FOR_ALL[..], &FOR_NUMBERS, &FOR_CHOICES[..2], &FOR_GOALS].concat()
}

/// What the `skill:` line of a question block says. Its mistakes are found when it is read whole.
pub fn skill_id(text: &str) -> Option<String> {
    let fields = fields(text, 0, &mut Vec::new());
    let field = fields.each("skill").next()?;
    Some(unquoted(&field.value).to_lowercase())
}

/// Whether a question's text names a scene's values or results.
pub fn needs_scene(question: &str) -> bool {
    let mut fields = question.lines().filter_map(|it| it.split_once(':'));
    fields.any(|(key, value)| match key.trim().to_lowercase().as_str() {
        "goal" | "solution" | "hide" => true,
        "predict" => super::expression::number(unquoted(value)).is_err(),
        _ => false,
    })
}

fn assign(line: &str, values: &mut Values) -> Result<(), Message> {
    let (name, text) = line
        .split_once('=')
        .ok_or_else(|| Message::new("lesson-bad-solution"))?;
    Reference::read(name, Among::Values, values, &Results::new())?.set(unquoted(text), values)
}

/// An angle is in the unit of the scene's fields.
fn unit_of(values: &Values) -> Unit {
    let mut units = values.iter().filter_map(|(param, _)| match &param.kind {
        Kind::Number(kind) => Some((kind.unit)(values)),
        _ => None,
    });
    units.find(|unit| unit.is_on_a_dial()).unwrap_or_default()
}
