//! From the stored angle to the speed that it really turns at.

use super::{FREEZE, MOTION, Storage, run::Run};
use crate::scene::{Formula, Mood, Page, Phrase, Slot};

/// An error in the speed below this many percent cannot be seen.
const UNNOTICED_PERCENT: f64 = 0.5;

const DURATIONS: [(f64, &str); 4] = [
    (365.25 * 86_400.0, "cyclic-duration.years"),
    (86_400.0, "cyclic-duration.days"),
    (3600.0, "cyclic-duration.hours"),
    (60.0, "cyclic-duration.minutes"),
];

pub fn page(run: &Run) -> Page {
    let slots = run.slots();
    let phrase = |key| Phrase::with(key, slots.clone());
    let formula = |template: &'static str| Formula::new(template, slots.clone());
    let (mood, headline) = match run.excess() {
        _ if run.is_frozen() => (Mood::Bad, "cyclic-spinner.frozen"),
        UNNOTICED_PERCENT.. => (Mood::Bad, "cyclic-spinner.fast"),
        excess if excess <= -UNNOTICED_PERCENT => (Mood::Bad, "cyclic-spinner.slow"),
        _ if run.spinner.step == 1.0 => (Mood::Plain, "cyclic-spinner.counting"),
        _ => (Mood::Plain, "cyclic-spinner.fine"),
    };
    let mut page = Page::new(mood, phrase(headline).reveals(MOTION));
    page.readout(
        phrase("cyclic-drift.speed"),
        formula(r"@actual #=actual\ \text{rad/s}"),
    );
    page.readout(phrase("cyclic-drift.directions"), formula("#directions"));

    let step = match run.storage {
        Storage::Radians => r"@step = \frac{@omega}{@f} #~ \frac{#omega}{#f} #=step",
        Storage::Turns => r"@step = \frac{@omega}{2\pi @f} #~ \frac{#omega}{2\pi \cdot #f} #=step",
        Storage::Degrees => {
            r"@step = \frac{180\,@omega}{\pi @f} #~ \frac{180 \cdot #omega}{\pi \cdot #f} #=step"
        }
    };
    page.step(phrase("cyclic-drift.step"), [formula(step)]);
    if run.angle() == 0.0 {
        page.step(
            phrase("cyclic-drift.zero"),
            [formula(r"#theta + #step \to #next")],
        );
    } else {
        page.step(
            phrase("cyclic-drift.gap"),
            [formula("@g = 2^{@e - #bits} = 2^{#e - #bits} #=g")],
        );
        page.step(
            phrase("cyclic-drift.round"),
            [
                formula(
                    r"@added = \operatorname{round}(@step / @g)\,@g #~ #whole \cdot #g #=added",
                ),
                formula(r"#theta + #step \to #next"),
            ],
        );
    }
    page.step(
        phrase("cyclic-drift.actual"),
        [formula(
            r"@actual = @omega\,\frac{@added}{@step} #~ #omega \cdot \frac{#added}{#step} #=actual",
        )],
    );
    page.note(Mood::Plain, freezing(run));
    page
}

fn freezing(run: &Run) -> Phrase {
    let seconds = run.seconds_to_freeze();
    // A unit is used from five of it on, which also spares the singular.
    let (length, unit) = (DURATIONS.into_iter())
        .find(|(length, _)| seconds >= 5.0 * length)
        .unwrap_or(DURATIONS[3]);
    let slots = [
        Slot::number("turns", run.in_turns(run.freeze.angle)),
        Slot::number("duration", seconds / length).digits(3),
        Slot::words("unit", unit),
    ];
    Phrase::with("cyclic-drift.freeze", slots).reveals(FREEZE)
}
