//! The card that asks a step's question and answers back.

use egui::{
    Align2, Color32, FontId, Frame, Key, Margin, Role, Stroke, TextEdit, Ui, WidgetInfo, pos2, vec2,
};

use super::attempt::{Attempt, Outcome};
use super::parts;
use super::player::Player;
use crate::app::widgets::{ButtonStyle, button, caption, field_margin, follow_focus, small_button};
use crate::app::{keypad, refusal::refusal, screen_reader::announce_once};
use crate::document::lesson::{Prediction, Prose, Question, Reply, Task};
use crate::draw::{Block, Look, Type, prose, spoken, strong_family};
use crate::scene::Span;
use crate::text::Message;

const TEXT_SIZE: f32 = 15.0;

pub fn card(ui: &mut Ui, look: &Look, player: &mut Player, question: &Question, is_practice: bool) {
    let palette = look.palette();
    let frame = Frame::new()
        .fill(palette.paper)
        .stroke(Stroke::new(
            1.0,
            palette.faint.lerp_to_gamma(palette.edge, 0.35),
        ))
        .corner_radius(10)
        .inner_margin(Margin::symmetric(12, 10));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        let kind = match question.task {
            _ if question.is_guess => "lesson-guess",
            _ if is_practice => "practice-question",
            Task::Predict(_) => "lesson-predict",
            Task::Choose(_) => "lesson-choose",
            Task::Reach(_) => "lesson-reach",
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        caption(ui, look.lang.text(kind), palette.accent);
        prose(ui, look, &question.ask, Type::new(TEXT_SIZE, palette.ink));
        match &question.task {
            Task::Predict(prediction) if player.is_waiting() => field(ui, look, player, prediction),
            Task::Choose(all) => options(ui, look, player, all),
            _ => {}
        }
        ui.push_id("response", |ui| {
            response(ui, look, player, question);
            if player.is_waiting() {
                ways_to_help(ui, look, player, question, is_practice);
            }
        });
    });
}

fn field(ui: &mut Ui, look: &Look, player: &mut Player, prediction: &Prediction) {
    ui.horizontal(|ui| {
        let name = look.lang.text("lesson-your-answer");
        let typed = &mut player.attempt_mut().typed;
        let edit = TextEdit::singleline(typed)
            .id_salt("answer")
            .hint_text(&name)
            .char_limit(400);
        let field = ui.add(edit.desired_width(118.0).margin(field_margin(ui, [8, 7])));
        let field = field.accessible_name(name);
        // The keypad would cover the question.
        if std::mem::take(&mut player.wants_focus) && !look.touch {
            field.request_focus();
        }
        follow_focus(&field);
        keypad::offer(ui, &field);
        if !prediction.suffix.is_empty() {
            ui.add(egui::Label::new(&prediction.suffix).truncate());
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if button(ui, look, "lesson-check", ButtonStyle::Primary).clicked() || entered {
            player.submit(look.lang);
            // The keypad would hide the reply.
            if entered && player.is_waiting() && !keypad::is_up(ui) {
                field.request_focus();
            }
        }
    });
    if let Some((typed, cause)) = &player.attempt().unreadable
        && let Some(picked) = refusal(ui, look, typed, cause)
    {
        player.attempt_mut().typed = picked;
        player.submit(look.lang);
    }
}

fn options(ui: &mut Ui, look: &Look, player: &mut Player, options: &[(Prose, Reply)]) {
    const INDENT: f32 = 34.0;
    let palette = look.palette();
    for (index, ((words, reply), letter)) in options.iter().zip('A'..).enumerate() {
        let picked = player.attempt().picked.contains(&index);
        let (sign, tint) = match reply {
            Reply::Right if !player.is_waiting() => ('✓', Some(palette.good)),
            Reply::Wrong(_) if picked && player.attempt().outcome == Outcome::Guessed => {
                (letter, Some(palette.edge))
            }
            Reply::Wrong(_) if picked => ('✗', Some(palette.bad)),
            _ => (letter, None),
        };
        let spans = words.spans();
        let style = Type::new(TEXT_SIZE, palette.ink);
        let block = Block::new(
            ui,
            look,
            &spans[..],
            style,
            ui.available_width() - INDENT - 8.0,
        );
        let name = || format!("{letter}. {}", spoken(&spans, look.voice()));
        let info = || WidgetInfo::selected(Role::RadioButton, true, picked, name());
        let button = parts::card(ui, look, block.size.y + 12.0, tint, info);
        look.mark_voice(&button);

        let (rect, font) = (button.rect, FontId::new(14.0, strong_family()));
        let centre = pos2(rect.left() + INDENT / 2.0, rect.center().y);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            sign,
            font,
            tint.unwrap_or(palette.muted),
        );
        let at = rect.left_center() + vec2(INDENT, -block.size.y / 2.0 - 1.0);
        block.paint(ui.painter(), look, at);
        if button.clicked() {
            player.pick(index);
        }
    }
}

/// The verdict, and the help or the explanation.
fn response(ui: &mut Ui, look: &Look, player: &Player, question: &Question) {
    let palette = look.palette();
    let attempt = player.attempt();
    let plain = Type::new(TEXT_SIZE, palette.ink);
    if let Some((verdict, colour)) = verdict(look, attempt, &question.task) {
        let style = Type::new(TEXT_SIZE, colour).strong();
        let spans = vec![Span::Words(verdict)];
        announce_once(ui, ui.scope_id().with(attempt.tries), |ui| {
            Block::new(ui, look, spans, style, ui.available_width()).show(ui, &look.unvoiced())
        });
    }
    let is_settled = attempt.outcome.is_settled();
    if is_settled && !question.explanation.is_empty() {
        prose(ui, look, &question.explanation, plain);
    }
    if let (Task::Choose(options), Some(&last)) = (&question.task, attempt.picked.last())
        && let Some((_, Reply::Wrong(reply))) = options.get(last)
        && !reply.is_empty()
    {
        if is_settled {
            let letter = String::from_iter(('A'..).nth(last));
            caption(
                ui,
                Message::new("lesson-why-not")
                    .with("letter", letter)
                    .text(look.lang),
                palette.muted,
            );
        }
        prose(ui, look, reply, plain);
    }
    if is_settled {
        return;
    }
    if let (Task::Predict(prediction), Some(slip)) = (&question.task, attempt.slip) {
        prose(ui, look, &prediction.slips[slip].reply, plain);
    }
    if attempt.hinted {
        caption(ui, look.lang.text("lesson-hint"), palette.muted);
        prose(ui, look, &question.hint, plain);
    }
    // Here too, since on a phone the worked solution is under another tab.
    let look = &look.unvoiced();
    let (width, mut captioned) = (ui.available_width(), None);
    for line in &attempt.working {
        if captioned.replace(line.caption.key) != Some(line.caption.key) {
            let style = Type::new(14.0, palette.muted);
            Block::new(ui, look, line.caption.spans(look.lang), style, width).show(ui, look);
        }
        for formula in &line.formulas {
            let spans = vec![Span::Math(formula.tex(look.lang))];
            Block::new(ui, look, spans, plain.display(), width).show(ui, look);
        }
    }
}

/// A hint, then the working line by line, then the answer. A lesson offers the answer at any time.
fn ways_to_help(
    ui: &mut Ui,
    look: &Look,
    player: &mut Player,
    question: &Question,
    is_practice: bool,
) {
    let hinted = player.attempt().hinted || question.hint.is_empty();
    let has_lines = player.lines_left > 0;
    ui.horizontal_wrapped(|ui| {
        if !hinted {
            if small_button(ui, look, "lesson-ask-hint").clicked() {
                player.attempt_mut().hinted = true;
                player.attempt_mut().count_help();
            }
        } else if has_lines {
            player.wants_line |= small_button(ui, look, "practice-line").clicked();
        }
        let reveal = match question.task {
            Task::Reach(_) => "lesson-show-me",
            _ => "lesson-reveal",
        };
        let is_offered =
            !is_practice || !player.attempt().working.is_empty() || (hinted && !has_lines);
        if is_offered && small_button(ui, look, reveal).clicked() {
            player.reveal();
        }
    });
}

pub fn verdict(look: &Look, attempt: &Attempt, task: &Task) -> Option<(String, Color32)> {
    let palette = look.palette();
    let (key, colour) = match (attempt.outcome, task) {
        (Outcome::Guessed, Task::Predict(_)) => ("lesson-guessed", palette.accent),
        (Outcome::Open | Outcome::Guessed, _) | (Outcome::Revealed, Task::Choose(_)) => {
            return None;
        }
        (Outcome::Missed, Task::Predict(_)) => ("lesson-missed-number", palette.bad),
        (Outcome::Missed, _) => ("lesson-missed", palette.bad),
        (Outcome::Right, Task::Predict(_)) => ("lesson-right-number", palette.good),
        (Outcome::Right, Task::Choose(_)) => ("lesson-right", palette.good),
        (Outcome::Right, Task::Reach(_)) => ("lesson-reached", palette.good),
        (Outcome::Revealed, Task::Predict(_)) => ("lesson-answer-is", palette.accent),
        (Outcome::Revealed, Task::Reach(_)) => ("lesson-one-way", palette.accent),
    };
    let mut message = Message::new(key);
    if let (Task::Predict(prediction), Some(key)) = (task, &attempt.key) {
        message = message.with("answer", prediction.written(key.answer, look.lang));
    }
    Some((message.text(look.lang), colour))
}
