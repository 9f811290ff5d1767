//! A lesson's table. One that is too wide is set smaller, and then in parts, one under another.

use egui::{Rangef, Rect, Shape, Vec2, vec2};

use super::{Passages, Setter};
use crate::document::lesson::{Align, Cell};
use crate::draw::Type;

/// Of the text's size, to try in turn. The last is for a table that has to be parted anyway.
const SIZES: [f32; 4] = [0.95, 0.85, 0.76, 0.88];
const PADDING_EMS: Vec2 = vec2(0.5, 0.25);
/// A page may end in a row that is higher.
const HIGHEST_SOLID_ROW: f32 = 300.0;

impl<'a> Setter<'a, '_> {
    pub(super) fn table(&mut self, rows: &'a [Vec<Cell>], left: f32, right: f32) {
        let (outer, room) = ((self.style, self.em), right - left);
        let mut needs = Vec::new();
        for size in SIZES {
            (self.style.size, self.em) = (size * outer.0.size, size * outer.1);
            needs = self.needs(rows, room);
            if needs.iter().map(|it| it.min).sum::<f32>() <= room {
                break;
            }
        }
        for (number, columns) in parts(&needs, room).iter().enumerate() {
            if number > 0 {
                self.set.size.y += 0.6 * self.em;
            }
            let needs: Vec<_> = columns.iter().map(|it| needs[*it]).collect();
            let columns: Vec<_> = columns.iter().copied().zip(widths(&needs, room)).collect();
            self.grid(rows, &columns, left);
        }
        (self.style, self.em) = outer;
    }

    fn style_of(&self, cell: &Cell) -> Type {
        Type {
            strong: self.style.strong || cell.is_heading,
            ..self.style
        }
    }

    /// Of each column: the width of its longest word, and that at which nothing wraps.
    fn needs(&self, rows: &[Vec<Cell>], room: f32) -> Vec<Rangef> {
        let padding = 2.0 * PADDING_EMS.x * self.em;
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut needs = vec![Rangef::point(padding + self.em); count];
        for row in rows {
            for (cell, need) in row.iter().zip(&mut needs) {
                let mut trial = Setter {
                    style: self.style_of(cell),
                    needs: Rangef::point(0.0),
                    set: Passages::blank(room),
                    ..*self
                };
                trial.prose(&cell.prose.0, 0.0, (room - padding).max(1.0));
                need.min = need.min.max(trial.needs.min.ceil() + padding);
                need.max = need.max.max(trial.needs.max.ceil() + padding).max(need.min);
            }
        }
        needs
    }

    /// Those columns, each with its width.
    fn grid(&mut self, rows: &'a [Vec<Cell>], columns: &[(usize, f32)], left: f32) {
        let (palette, padding) = (self.look.palette(), PADDING_EMS * self.em);
        let (start, mut washes, mut rules) = (self.set.size.y, Vec::new(), Vec::new());
        let across = Rangef::new(left, left + columns.iter().map(|it| it.1).sum::<f32>());
        let (under, stroke) = (
            self.set.grounds.len(),
            (1.0, palette.edge.gamma_multiply(0.6)),
        );
        for row in rows {
            let (top, mut x, mut headings) = (self.set.size.y, left, Vec::new());
            let mut bottom = top + self.em;
            for &(column, width) in columns {
                if let Some(cell) = row.get(column) {
                    let outer = self.style;
                    (self.style, self.align) = (self.style_of(cell), cell.align);
                    self.set.size.y = top + padding.y;
                    self.prose(&cell.prose.0, x + padding.x, x + width - padding.x);
                    (self.style, self.align) = (outer, Align::Left);
                    bottom = bottom.max(self.set.size.y + padding.y);
                    headings.extend(cell.is_heading.then_some(x..=x + width));
                }
                x += width;
            }
            let down = Rangef::new(top, bottom.round());
            let wash = |it| Shape::rect_filled(Rect::from_x_y_ranges(it, down), 0.0, palette.faint);
            washes.extend(headings.into_iter().map(wash));
            rules.push(Shape::hline(across, top, stroke));
            self.set
                .solid
                .extend((down.span() < HIGHEST_SOLID_ROW).then_some(down));
            self.set.size.y = down.max;
        }
        let down = Rangef::new(start, self.set.size.y);
        rules.push(Shape::hline(across, down.max, stroke));
        let mut x = left;
        for width in [0.0].into_iter().chain(columns.iter().map(|it| it.1)) {
            x += width;
            rules.push(Shape::vline(x, down, stroke));
        }
        self.set
            .grounds
            .splice(under..under, washes.into_iter().chain(rules));
    }
}

/// The columns of each part. Each starts with the first column, which names the rows.
fn parts(needs: &[Rangef], room: f32) -> Vec<Vec<usize>> {
    let mut parts: Vec<Vec<usize>> = Vec::new();
    for (column, need) in needs.iter().enumerate() {
        let taken = |part: &[usize]| part.iter().map(|it| needs[*it].min).sum::<f32>();
        match parts.last_mut() {
            None => parts.push(vec![column]),
            Some(part) if part.len() < 2 || taken(part) + need.min <= room => part.push(column),
            Some(_) => parts.push(vec![0, column]),
        }
    }
    parts
}

/// What room is left after the longest words goes to the columns that wrap, as much as each does.
fn widths(needs: &[Rangef], room: f32) -> Vec<f32> {
    let least: f32 = needs.iter().map(|it| it.min).sum();
    let wanted: f32 = needs.iter().map(|it| it.span()).sum();
    let granted = ((room - least) / wanted.max(1.0)).clamp(0.0, 1.0);
    let squeeze = (room.max(1.0) / least.max(1.0)).min(1.0);
    let width = |it: &Rangef| squeeze * it.min + granted * it.span();
    needs.iter().map(width).collect()
}
