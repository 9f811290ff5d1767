//! Students by questions. Only what is in view is drawn, and the names and headings stay in it.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Role, ScrollArea, Sense, Shape, Stroke, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use crate::document::homework::{Class, Mark, Standing, Student};
use crate::draw::{Look, strong_family};
use crate::scene::Tone;
use crate::text::{Lang, Message};

const ROW_HEIGHT: f32 = 30.0;
const NAME_WIDTHS: [f32; 2] = [104.0, 180.0];
const SCORE_WIDTH: f32 = 54.0;
const COLUMN_WIDTHS: [f32; 2] = [32.0, 170.0];
/// A column this wide has its question's title over it, and one this wide words beside its signs.
const TITLED_WIDTH: f32 = 76.0;
const WORDED_WIDTH: f32 = 122.0;
const SIGN_RADIUS: f32 = 9.0;

struct Table<'a> {
    look: &'a Look,
    class: &'a Class,
    /// The places of the questions' steps.
    places: Vec<usize>,
    name_width: f32,
    column_width: f32,
    head_height: f32,
}

/// It scrolls if it needs more than that height.
pub fn show(ui: &mut Ui, look: &Look, class: &Class, height: f32) {
    let (places, room): (Vec<_>, _) = (class.questions().collect(), ui.available_width() - 12.0);
    let name_width = (0.27 * room).clamp(NAME_WIDTHS[0], NAME_WIDTHS[1]);
    let share = (room - name_width - SCORE_WIDTH) / places.len().max(1) as f32;
    let column_width = share.clamp(COLUMN_WIDTHS[0], COLUMN_WIDTHS[1]).floor();
    let is_titled = column_width >= TITLED_WIDTH && !class.outline.lesson.is_empty();
    let table = Table {
        look,
        class,
        places,
        name_width,
        column_width,
        head_height: if is_titled { 44.0 } else { ROW_HEIGHT },
    };
    if column_width < WORDED_WIDTH {
        key(ui, look);
    }
    let area = ScrollArea::new([true, height.is_finite()]).id_salt("table");
    let area = area.max_height(height).auto_shrink([false, true]);
    area.min_scrolled_height(height.min(table.size().y))
        .show_viewport(ui, |ui, view| table.show(ui, view));
}

impl Table<'_> {
    /// With a last row of totals.
    fn size(&self) -> Vec2 {
        let rows = (self.class.students.len() + 1) as f32;
        vec2(
            self.left_of(self.places.len()),
            self.head_height + rows * ROW_HEIGHT + 8.0,
        )
    }

    fn left_of(&self, column: usize) -> f32 {
        self.name_width + SCORE_WIDTH + column as f32 * self.column_width
    }

    fn show(&self, ui: &mut Ui, view: Rect) {
        let (_, whole) = ui.allocate_space(self.size());
        let row_at = |top: f32, height| {
            Rect::from_min_size(whole.min + vec2(0.0, top), vec2(whole.width(), height))
        };
        let body_row = |row: usize| row_at(self.head_height + row as f32 * ROW_HEIGHT, ROW_HEIGHT);
        for (row, student) in self.class.students.iter().enumerate() {
            if ui.is_rect_visible(body_row(row)) {
                self.student(ui, (row, student), body_row(row), view.left());
            }
        }
        self.totals(ui, body_row(self.class.students.len()), view.left());
        self.head(
            ui,
            row_at(view.top().max(0.0), self.head_height),
            view.left(),
        );
    }

    /// Those in view, each with the place of its step.
    fn cells(&self, ui: &Ui, row: Rect) -> Vec<(usize, Rect)> {
        let cell = |(column, place): (usize, &usize)| {
            let corner = row.min + vec2(self.left_of(column), 0.0);
            (
                *place,
                Rect::from_min_size(corner, vec2(self.column_width, row.height())),
            )
        };
        let cells = self.places.iter().enumerate().map(cell);
        cells
            .filter(|(_, cell)| ui.is_rect_visible(*cell))
            .collect()
    }

    /// The first two columns, over whatever has scrolled under them.
    fn lead(
        &self,
        ui: &Ui,
        (row, scrolled): (Rect, f32),
        fill: Color32,
        words: [&str; 2],
        is_strong: bool,
    ) {
        let row = row.translate(vec2(scrolled.max(0.0), 0.0));
        let lead = row.with_max_x(row.left() + self.left_of(0));
        ui.painter().rect_filled(lead, 0.0, fill);
        let (name, score) = lead.split_left_right_at_x(lead.left() + self.name_width);
        let (ink, font) = self.pen(is_strong);
        write(
            ui.painter(),
            name.shrink2(vec2(6.0, 0.0)),
            words[0],
            font.clone(),
            ink,
        );
        let at = score.right_center() - vec2(10.0, 0.0);
        ui.painter()
            .text(at, Align2::RIGHT_CENTER, words[1], font, ink);
    }

    fn pen(&self, is_strong: bool) -> (Color32, FontId) {
        let palette = self.look.palette();
        if is_strong {
            (palette.muted, FontId::new(13.0, strong_family()))
        } else {
            (palette.ink, FontId::proportional(14.5))
        }
    }

    /// Where a cell's sign or number is centred, when it has no words that start at its left.
    fn middle(&self, cell: Rect) -> Pos2 {
        if self.column_width >= TITLED_WIDTH {
            cell.left_center() + vec2(SIGN_RADIUS + 6.0, 0.0)
        } else {
            cell.center()
        }
    }

    fn head(&self, ui: &Ui, row: Rect, scrolled: f32) {
        let (lang, fill) = (self.look.lang, ui.visuals().window_fill);
        let (ink, font) = self.pen(true);
        ui.painter().rect_filled(row, 0.0, fill);
        for (place, cell) in self.cells(ui, row) {
            let heading = self.class.heading(place).text(lang);
            if self.head_height > ROW_HEIGHT {
                write(
                    ui.painter(),
                    cell.shrink2(vec2(6.0, 0.0)),
                    &heading,
                    font.clone(),
                    ink,
                );
            } else {
                ui.painter().text(
                    self.middle(cell),
                    Align2::CENTER_CENTER,
                    place + 1,
                    font.clone(),
                    ink,
                );
            }
            explain(ui, cell, (usize::MAX, place), || heading.clone());
        }
        self.lead(
            ui,
            (row, scrolled),
            fill,
            [&lang.text("class-student"), &lang.text("class-score")],
            true,
        );
        ui.painter()
            .hline(row.x_range(), row.bottom(), (1.0, self.look.palette().edge));
    }

    fn student(&self, ui: &Ui, (index, student): (usize, &Student), row: Rect, scrolled: f32) {
        let (lang, palette, record) = (self.look.lang, self.look.palette(), &student.record);
        let plain = ui.visuals().window_fill;
        let fill = if index % 2 == 1 {
            plain.lerp_to_gamma(palette.faint, 0.5)
        } else {
            plain
        };
        ui.painter().rect_filled(row, 0.0, fill);
        let score = record
            .score()
            .map(|it| Message::new("class-percent").with("score", it).text(lang));
        let score = score.unwrap_or_default();
        let lead = row.with_max_x(row.left() + scrolled + self.left_of(0));
        explain(ui, lead, (index, usize::MAX), || {
            format!("{} {score}", record.name)
        });
        for (place, cell) in self.cells(ui, row) {
            let Some(mark) = &record.marks[place] else {
                continue;
            };
            sign(ui.painter(), self.look, self.middle(cell), mark.standing);
            if self.column_width >= WORDED_WIDTH {
                let words = cell.with_min_x(cell.left() + 2.0 * SIGN_RADIUS + 12.0);
                let name = mark.standing.name().text(lang);
                write(
                    ui.painter(),
                    words,
                    &name,
                    FontId::proportional(13.5),
                    palette.ink,
                );
            }
            if cell.left() >= lead.right() - 1.0 {
                explain(ui, cell, (index, place), || {
                    self.about(&record.name, place, mark, lang)
                });
            }
        }
        self.lead(ui, (row, scrolled), fill, [&record.name, &score], false);
    }

    fn about(&self, name: &str, place: usize, mark: &Mark, lang: Lang) -> String {
        let cell = Message::new("class-cell")
            .with("name", name)
            .with("question", self.class.heading(place));
        let mut words = cell.with("standing", mark.standing.name()).text(lang);
        if let Some(mistake) = &mark.mistake {
            words.extend(["\n", &self.class.words_for(place, mistake).text(lang)]);
        }
        words
    }

    fn totals(&self, ui: &Ui, row: Rect, scrolled: f32) {
        let (lang, (ink, font)) = (self.look.lang, self.pen(true));
        for (place, cell) in self.cells(ui, row) {
            let marks = self
                .class
                .students
                .iter()
                .flat_map(|it| &it.record.marks[place]);
            let solved = marks.filter(|it| it.standing == Standing::Solved).count();
            ui.painter().text(
                self.middle(cell),
                Align2::CENTER_CENTER,
                solved,
                font.clone(),
                ink,
            );
            let total = Message::new("class-solved-by").with("question", self.class.heading(place));
            explain(ui, cell, (usize::MAX - 1, place), || {
                total.clone().with("count", solved).text(lang)
            });
        }
        let fill = ui.visuals().window_fill;
        self.lead(
            ui,
            (row, scrolled),
            fill,
            [&lang.text("class-solved-alone"), ""],
            true,
        );
        ui.painter()
            .hline(row.x_range(), row.top(), (1.0, self.look.palette().edge));
    }
}

/// For a screen reader, and for a pointer that rests there.
fn explain(ui: &Ui, rect: Rect, cell: (usize, usize), words: impl Fn() -> String) {
    let response = ui.interact(rect, ui.scope_id().with(cell), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
    response.on_hover_ui(|ui| _ = ui.label(words()));
}

/// From the left, on as many lines as fit, and cut short after them.
fn write(painter: &Painter, rect: Rect, words: &str, font: FontId, ink: Color32) {
    let max_rows = ((rect.height() / (1.25 * font.size)) as usize).max(1);
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, ink);
    job.wrap = TextWrapping {
        max_width: rect.width(),
        max_rows,
        break_anywhere: max_rows == 1,
        ..TextWrapping::default()
    };
    let galley = painter.layout_job(job);
    painter.galley(
        rect.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        ink,
    );
}

fn key(ui: &mut Ui, look: &Look) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(12.0, 2.0);
        for standing in Standing::BEST_FIRST {
            let (words, ink) = (standing.name().text(look.lang), look.palette().muted);
            let words = ui
                .painter()
                .layout_no_wrap(words, FontId::proportional(13.0), ink);
            let indent = 2.0 * SIGN_RADIUS + 5.0;
            let (_, rect) = ui.allocate_space(vec2(indent + words.size().x, 22.0));
            sign(
                ui.painter(),
                look,
                rect.left_center() + vec2(SIGN_RADIUS, 0.0),
                standing,
            );
            ui.painter().galley(
                rect.left_center() + vec2(indent, -words.size().y / 2.0),
                words,
                ink,
            );
        }
    });
}

/// A full disc with a tick, half a disc, a ring, a cross or a dash: no two differ only in colour.
fn sign(painter: &Painter, look: &Look, centre: Pos2, standing: Standing) {
    let palette = look.palette();
    let at = |x: f32, y: f32| pos2(centre.x + x * SIGN_RADIUS, centre.y + y * SIGN_RADIUS);
    match standing {
        Standing::Solved => {
            painter.circle_filled(centre, SIGN_RADIUS, palette.good);
            let tick = vec![at(-0.45, 0.02), at(-0.12, 0.36), at(0.47, -0.32)];
            painter.line(tick, Stroke::new(2.0, palette.paper));
        }
        Standing::Helped => {
            let colour = look.colour(Tone::Gold);
            let turn = |part: u8| std::f32::consts::PI * (0.5 + f32::from(part) / 12.0);
            let half = (0..=12).map(|part| centre + (SIGN_RADIUS - 1.0) * Vec2::angled(turn(part)));
            painter.add(Shape::convex_polygon(half.collect(), colour, Stroke::NONE));
            painter.circle_stroke(centre, SIGN_RADIUS - 2.0, (2.0, colour));
        }
        Standing::Shown => {
            _ = painter.circle_stroke(centre, SIGN_RADIUS - 2.0, (2.0, palette.muted));
        }
        Standing::Tried => {
            for side in [-0.6, 0.6] {
                painter.line_segment([at(-0.6, side), at(0.6, -side)], (2.2, palette.bad));
            }
        }
        Standing::NotReached => {
            _ = painter.line_segment([at(-0.5, 0.0), at(0.5, 0.0)], (1.5, palette.edge));
        }
    }
}
