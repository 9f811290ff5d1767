//! The random user as a student with a handout, and as a teacher who stays in the dialogs.

use egui::{Event, Key, Modifiers, vec2};
use mathslate::document::homework::Record;
use mathslate::text::Lang;

use super::{TYPED, User, new_user, setting};
use crate::homework::{LESSON, link_to, stored::FILES};

impl User {
    /// Presses and types, with no key that leaves a dialog.
    fn poke(&mut self) {
        let target = self.on_something();
        match self.rng.u8(..20) {
            0 => {
                self.size =
                    self.pick(&[vec2(1024.0, 700.0), vec2(360.0, 640.0), vec2(150.0, 90.0)]);
            }
            1 => self.app.lang = self.pick(&Lang::ALL),
            _ => self.drag(target, &[]),
        }
        self.frame(Vec::new());
        if self.ctx.text_edit_focused() {
            let text = self.pick(&TYPED).to_owned();
            self.frame(vec![Event::Text(text)]);
            self.key(Key::Enter, Modifiers::NONE);
        }
    }

    fn is_in_dialog(&self) -> bool {
        self.ctx.memory(|memory| memory.top_modal_layer().is_some())
    }
}

#[test]
fn a_random_student_never_changes_a_question_that_is_over() {
    let (mut user, link) = (new_user(), link_to(LESSON));
    let (mut last, mut settled) = (None::<Record>, 0);
    for number in 0..setting("STRESS_MOVES", 300) {
        if number % 60 == 0 {
            user.app.open_link(&link);
        }
        while user.app.lessons.is_checking() {
            user.frame(Vec::new());
        }
        match number % 10 {
            0 => user.key(Key::N, Modifiers::NONE),
            1 => user.key(Key::Escape, Modifiers::NONE),
            _ => user.poke(),
        }
        let now = user.app.lessons.homework().unwrap().record().clone();
        for (place, mark) in last
            .iter()
            .filter(|it| it.seed == now.seed)
            .flat_map(Record::questions)
        {
            if mark.standing.grade().is_some() {
                assert_eq!(now.marks[place].as_ref(), Some(mark));
                settled += 1;
            }
        }
        last = Some(now);
    }
    assert!(settled > 0);
}

#[test]
fn a_random_teacher_hands_out_and_reads_results() {
    let mut user = new_user();
    let mut in_dialogs = 0;
    for _ in 0..setting("STRESS_MOVES", 300) {
        if !user.is_in_dialog() && user.rng.bool() {
            user.app.ask_to_hand_out();
        } else if user.rng.u8(..12) == 0 {
            user.key(Key::Escape, Modifiers::NONE);
            user.frame(Vec::new());
            let (_, text) = user.pick(&FILES);
            user.frame(vec![Event::Paste(text.to_owned())]);
        }
        user.frame(Vec::new());
        in_dialogs += u32::from(user.is_in_dialog());
        user.poke();
    }
    assert!(in_dialogs > 0);
}
