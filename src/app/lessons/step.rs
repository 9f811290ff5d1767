//! The panel while a lesson plays: where we are, the step, and the way on.

use std::sync::Arc;

use egui::{Align2, CursorIcon, FontId, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::parts;
use super::player::Player;
use super::question;
use crate::app::commands::Command;
use crate::app::widgets::{Button, ButtonStyle, button, focus_ring, fold};
use crate::document::lesson::{Grade, Progress, Prose, Step};
use crate::draw::{Block, Look, Type, prose, spoken};
use crate::scene::{Scene, Span};
use crate::text::{Lang, Message};

/// More steps than this make segments too thin to press, so the bar shows those near the present one.
const MOST_SEGMENTS: usize = 16;

pub struct View<'a, F> {
    /// The scene on the stage.
    pub open: &'a Scene,
    /// Of a practice question.
    pub seed: Option<u64>,
    /// Adds what is to stand under the question.
    pub controls: F,
    /// Is given what a button in the text asks of the rest of the window.
    pub asked: &'a mut Option<Command>,
}

/// The step, over a foot that `way_on` fills. That is told whether the question has just been settled.
pub fn show<T>(
    ui: &mut Ui,
    look: &Look,
    player: &mut Player,
    view: View<impl FnOnce(&mut Ui)>,
    way_on: impl FnOnce(&mut Ui, &mut Player, bool) -> T,
) -> T {
    let View {
        open,
        seed,
        controls,
        asked,
    } = view;
    let lesson = Arc::clone(player.lesson());
    let look = &look.voiced(lesson.lang);
    let (place, was_waiting) = (player.place(), player.is_waiting());
    let step = &player.shared_step();
    let mut foot = parts::scrolled(
        ui,
        (&lesson.id, seed.map_or(place, |it| it as usize)),
        32.0,
        |ui| {
            let palette = look.palette();
            if place == 0 && seed.is_none() {
                if lesson.opens_with_goal {
                    let style = Type::new(15.0, palette.ink);
                    ui.push_id("goal", |ui| prose(ui, look, &lesson.goal, style));
                    ui.add_space(6.0);
                }
                assumptions(ui, look, &lesson.assumes);
            }
            let style = Type::new(20.0, palette.ink).strong();
            Block::new(ui, look, step.title.spans(), style, ui.available_width()).show(ui, look);
            ui.push_id("text", |ui| {
                if step.has_scene
                    && open != step.setup.scene
                    && button(ui, look, "lesson-return", ButtonStyle::Primary).clicked()
                {
                    player.go_to(place);
                }
                *asked = super::text::show(ui, look, &step.text, Type::new(15.0, palette.ink));
            });
            ui.push_id("question", |ui| {
                asking(ui, look, player, step, seed.is_some() || step.is_practice());
            });
            ui.push_id("controls", controls);
            if !step.notes.is_empty() {
                notes(ui, look, step);
            }
        },
    );
    let just_settled = was_waiting && !player.is_waiting();
    foot.horizontal_centered(|ui| way_on(ui, player, just_settled))
        .inner
}

fn assumptions(ui: &mut Ui, look: &Look, assumes: &Prose) {
    if !assumes.is_empty() {
        let mut spans = vec![Span::Strong(look.lang.text("lesson-assumes") + " ")];
        spans.extend(assumes.spans());
        let style = Type::new(13.5, look.palette().muted);
        Block::new(ui, look, spans, style, ui.available_width()).show(ui, look);
    }
}

fn asking(ui: &mut Ui, look: &Look, player: &mut Player, step: &Step, is_practice: bool) {
    // Read before the card can change it, so that it matches what the card shows.
    let attempt = player.attempt();
    let said = (
        attempt.outcome,
        attempt.hinted,
        (attempt.slip, attempt.working.len()),
        attempt.picked.last().copied(),
        attempt.unreadable.is_some(),
    );
    match &step.question {
        Some(question) => question::card(ui, look, player, question, is_practice),
        None if player.is_waiting()
            && button(ui, look, "lesson-reveal", ButtonStyle::Primary).clicked() =>
        {
            player.reveal();
        }
        None => {}
    }
    // What the card has just said may be below the edge.
    let id = ui.make_persistent_id("said");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, said), said));
    if before != said && said != Default::default() {
        let card = ui.min_rect();
        let top = card
            .top()
            .max(card.bottom() - ui.clip_rect().height() + 20.0);
        ui.scroll_to_rect(card.with_min_y(top), None);
    }
}

fn notes(ui: &mut Ui, look: &Look, step: &Step) {
    // One switch for all steps: a teacher who prepares a class reads them all.
    let id = Id::unique("lesson-notes");
    let was_open = ui.data(|data| data.get_temp(id)) == Some(true);
    if fold(ui, look, "lesson-notes", id) {
        prose(ui, look, &step.notes, Type::new(14.0, look.palette().muted));
        if !was_open {
            ui.scroll_to_cursor(None);
        }
    }
}

/// One for each step, to show which are done and to jump to any. They are too small for a finger.
pub fn segments(ui: &mut Ui, look: &Look, player: &mut Player, progress: &Progress) {
    let (palette, lesson) = (look.palette(), &Arc::clone(player.lesson()));
    let (sense, role) = if look.touch {
        (Sense::hover(), Role::Label)
    } else {
        (Sense::click(), Role::Button)
    };
    let place = Message::new("lesson-place")
        .with("number", player.place() + 1)
        .with("steps", lesson.steps.len());
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), 20.0));
    let (words, font) = (place.text(look.lang), FontId::proportional(13.5));
    let words = ui.painter().text(
        whole.right_center(),
        Align2::RIGHT_CENTER,
        words,
        font,
        palette.muted,
    );
    let row = whole.with_max_x(words.left() - 10.0);

    let count = lesson.steps.len().min(MOST_SEGMENTS);
    let first = player
        .place()
        .saturating_sub(count / 2)
        .min(lesson.steps.len() - count);
    let width = (row.width() + 4.0) / count as f32;
    for (place, step) in lesson.steps.iter().enumerate().skip(first).take(count) {
        let corner = row.min + vec2((place - first) as f32 * width, 0.0);
        let rect = Rect::from_min_size(corner, vec2((width - 4.0).max(1.0), row.height()));
        let is_here = place == player.place() && !player.is_finished;
        let grade = progress.grade(lesson, step);
        let name = || segment_name(place, step, grade, look.lang);
        let response = ui.interact(rect, id.with(place), sense);
        response.widget_info(|| WidgetInfo::selected(role, true, is_here, name()));

        let thickness = if is_here || response.hovered() {
            9.0
        } else {
            5.0
        };
        let bar = Rect::from_center_size(rect.center(), vec2(rect.width(), thickness));
        let colour = if is_here {
            palette.accent
        } else {
            parts::grade_colour(look, grade)
        };
        // Hollow as well, so that colour is not the only sign of an answer that was only shown.
        let fill = if grade == Some(Grade::Shown) && !is_here {
            palette.paper
        } else {
            colour
        };
        ui.painter()
            .rect(bar, 4.0, fill, (1.3, colour), egui::StrokeKind::Inside);
        focus_ring(ui, look, &response, rect);
        if response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_ui(|ui| _ = ui.label(name()))
            .clicked()
        {
            player.go_to(place);
        }
    }
}

fn segment_name(place: usize, step: &Step, grade: Option<Grade>, lang: Lang) -> String {
    Message::new(if grade.is_some() {
        "lesson-step-graded"
    } else {
        "lesson-step"
    })
    .with("grade", parts::grade_name(grade))
    .with("number", place + 1)
    .with("title", spoken(&step.title.spans(), lang))
    .text(lang)
}

pub fn back_and_next(ui: &mut Ui, look: &Look, player: &mut Player, take_focus: bool) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let back = Button::new(look.lang.text("lesson-back")).style(ButtonStyle::Outlined);
    if back.enabled(player.place() > 0).show(ui, look).clicked() {
        player.go_back();
    }
    let restore = Button::new(look.lang.text("lesson-restore")).small();
    let help = look.lang.text("lesson-restore.help");
    if restore.show(ui, look).on_hover_text(help).clicked() {
        player.restore();
    }

    let key = if player.is_at_end() {
        "lesson-finish"
    } else {
        "lesson-next"
    };
    let style = if player.is_waiting() {
        ButtonStyle::Outlined
    } else {
        ButtonStyle::Primary
    };
    if parts::next_button(ui, look, key, style, take_focus) {
        if player.is_at_end() {
            player.is_finished = true;
        } else {
            player.go_to(player.place() + 1);
        }
    }
}
