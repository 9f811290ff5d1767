//! Each stage's formulas, and the sentence over the figure.

use super::{Attempt, CANDIDATES, CHECK, OTHER, Working};
use crate::math::catenary::{ByAcosh, BySubstitution, Check, Curve, LEVEL_GUARD};
use crate::scene::{Formula, Mood, Page, Phrase, Reveals, Slot, Step};
use crate::topics::catenary::ends::Given;
use crate::topics::catenary::symbols::{A, P, Sheet, plain_or_overflow, position, without_noise};

const FITS: Reveals = &["fits"];
const OFFSET: Reveals = &["p", "other_p"];

/// The numbers that an attempt got as far as.
pub(super) fn sheet(given: &Given, attempt: &Attempt) -> Sheet {
    let sheet = match (attempt.placed, attempt.a) {
        (Some(graph), _) => given.sheet.and_graph(&given.rope, graph),
        (None, a) => given.sheet.and(a.map(|a| A.is(a))),
    };
    sheet.and(
        attempt
            .rejected
            .map(|graph| position(&OTHER, graph.p, given.rope.span())),
    )
}

pub(super) fn page(given: &Given, curve: &Curve, attempt: &Attempt, stage: usize) -> Page {
    let sheet = sheet(given, attempt);
    let mut steps = Vec::new();
    if attempt.a.is_some() {
        steps.push(sheet.step(
            "catenary-stage-shape",
            &[r"y = @a \cosh\frac{x}{@a} \qquad {@a #=a}"],
        ));
    }
    let failure = match &attempt.working {
        Working::NoScale => Some(sheet.phrase("catenary-no-p.scale")),
        Working::Acosh(found) => by_acosh(&mut steps, &sheet, given, found),
        Working::Substitution(found) => by_substitution(&mut steps, &sheet, found),
        Working::Atanh => {
            by_atanh(
                &mut steps,
                &sheet.and([Slot::number("m", curve.m()).reveals(OFFSET)]),
            );
            None
        }
    };
    if let Some(graph) = attempt.placed {
        steps.extend([
            sheet.step("catenary-stage-slide", &[r"y = @a \cosh\frac{x - @p}{@a} #~ #a \cosh\frac{x #-p}{#a}"]),
            sheet.step(
                "catenary-stage-lift",
                &[r"@q = @yl - @a \cosh\frac{@xl - @p}{@a} #~ #yl - #a \cosh\frac{#xl #-p}{#a} #=q"],
            ),
            check_step(&sheet, given, graph.check(&given.rope)),
        ]);
    }

    let current = stage.min(steps.len().saturating_sub(1));
    let mut page = match attempt.placed {
        None if stage >= CANDIDATES || steps.is_empty() => {
            let why = failure.unwrap_or_else(|| sheet.phrase("catenary-no-p.overflow"));
            Page::new(Mood::Bad, why.reveals(FITS))
        }
        Some(_) if stage == CHECK => {
            let (mood, key) = match (attempt.fits(curve), attempt.is_robust()) {
                (true, _) => (Mood::Good, "catenary-placed"),
                (false, true) => (Mood::Plain, "catenary-placed.too-fine"),
                (false, false) => (Mood::Bad, "catenary-placed.misses"),
            };
            Page::new(mood, sheet.phrase(key).reveals(FITS))
        }
        _ => Page::new(Mood::Plain, sheet.phrase(headline(attempt, current))),
    };
    if attempt.placed.is_some() {
        page.readout(
            Phrase::new("catenary-shift"),
            sheet.formula(r"@p #=p \qquad {@q #=q}"),
        );
    }
    let numbered = |(number, step): (usize, Step)| step.numbered(number, current);
    page.steps = steps.into_iter().enumerate().map(numbered).collect();
    page
}

fn headline(attempt: &Attempt, stage: usize) -> &'static str {
    match (stage, &attempt.working) {
        (0, _) => "catenary-telling.shape",
        (1, Working::Acosh(_)) => "catenary-telling.stretch",
        (1, _) => "catenary-telling.stretch-and-rise",
        (2, Working::Substitution(_)) => "catenary-telling.quadratic",
        (2, _) => "catenary-telling.middle",
        (3, Working::Acosh(found)) if found.guarded => "catenary-telling.guarded",
        (3, Working::Acosh(_)) => "catenary-telling.candidates",
        (3, _) => "catenary-telling.one",
        (4, _) => "catenary-telling.slide",
        _ => "catenary-telling.lift",
    }
}

/// Each `by_` function adds the three stages that find p, and says why there is none, if so.
fn by_acosh(
    steps: &mut Vec<Step>,
    sheet: &Sheet,
    given: &Given,
    found: &ByAcosh,
) -> Option<Phrase> {
    let sheet = sheet.and([
        plain_or_overflow("ratio", found.argument).digits(6),
        plain_or_overflow("shortfall", found.shortfall).digits(2),
        plain_or_overflow("offset", found.offset).reveals(OFFSET),
        Slot::number("guard", LEVEL_GUARD),
    ]);
    let ratio = match found.shortfall {
        Some(_) => r"\cosh\frac{@xm - @p}{@a} = \frac{@s}{2@a \sinh(@h/2@a)} #~ 1 - #shortfall",
        None => r"\cosh\frac{@xm - @p}{@a} = \frac{@s}{2@a \sinh(@h/2@a)} #=ratio",
    };
    steps.extend([
        sheet.step(
            "catenary-stage-length",
            &[r"@s = @a \sinh\frac{@xr - @p}{@a} - @a \sinh\frac{@xl - @p}{@a} #=s"],
        ),
        sheet.step(
            "catenary-stage-identity",
            &[
                r"\sinh A - \sinh B = 2 \cosh\frac{A + B}{2} \sinh\frac{A - B}{2}",
                ratio,
            ],
        ),
    ]);
    if found.guarded {
        let working = [r"|@v| < #guard \quad\Rightarrow\quad {@p = @xm #=xm}"];
        let mut step = sheet.step("catenary-stage-guard", &working);
        step.formulas[0].reveals = &["p"];
        steps.push(step);
        return None;
    }
    let Some(p) = found.p else {
        let working = match found.shortfall {
            Some(_) => r"@p = @xm \pm @a \operatorname{acosh}(1 - #shortfall)",
            None => r"@p = @xm \pm @a \operatorname{acosh}(#ratio)",
        };
        steps.push(sheet.step("catenary-stage-no-p", &[working]));
        return found.shortfall.map(|_| {
            let level = given.rope.rise().abs() < LEVEL_GUARD;
            sheet.phrase(if level {
                "catenary-no-p.level"
            } else {
                "catenary-no-p.poor"
            })
        });
    };
    let sheet = sheet.and([position(&P, p, given.rope.span())]);
    let (caption, pick) = if given.rope.rise() < 0.0 {
        ("catenary-stage-candidates.right", "@p #~ #xm + #offset #=p")
    } else {
        ("catenary-stage-candidates", "@p #~ #xm - #offset #=p")
    };
    let both = r"@p = @xm \pm @a \operatorname{acosh}(#ratio) #~ #xm \pm #offset";
    // Which sign is taken gives p away.
    let formulas = [sheet.formula(both), sheet.formula(pick).reveals(OFFSET)];
    steps.push(Step::new(sheet.phrase(caption).reveals(OFFSET), formulas));
    None
}

fn by_substitution(steps: &mut Vec<Step>, sheet: &Sheet, found: &BySubstitution) -> Option<Phrase> {
    let [square, linear, constant] = found.coefficients;
    let sheet = sheet.and([
        plain_or_overflow("exponent", found.exponent).digits(3),
        plain_or_overflow("square", square),
        plain_or_overflow("linear", linear),
        plain_or_overflow("constant", constant),
        plain_or_overflow("positive", found.positive_root).reveals(OFFSET),
        plain_or_overflow("negative", found.negative_root),
    ]);
    steps.extend([
        sheet.step(
            "catenary-stage-subtract",
            &[r"@v = @a \cosh\frac{@xr - @p}{@a} - @a \cosh\frac{@xl - @p}{@a} #=v"],
        ),
        sheet.step(
            "catenary-stage-quadratic",
            &[
                r"E = e^{@p/@a} \qquad {AE^2 + BE + C = 0}",
                "A = e^{-@xr/@a} - e^{-@xl/@a} #=square",
                "B = -2@v/@a #=linear",
                "C = e^{@xr/@a} - e^{@xl/@a} #=constant",
            ],
        ),
    ]);
    let root = r"E = \frac{-B \pm \sqrt{B^2 - 4AC}}{2A}";
    if found.p.is_some() {
        let p = r"@p = @a \ln E #~ #a \ln #(positive) #=p";
        steps.push(sheet.step(
            "catenary-stage-root",
            &[root, r"E #=negative \qquad {E #=positive}", p],
        ));
        return None;
    }
    steps.push(sheet.step("catenary-stage-no-p.root", &[root]));
    let overflowed = found.coefficients.contains(&None);
    Some(sheet.phrase(if overflowed {
        "catenary-no-p.far"
    } else {
        "catenary-no-p.digits"
    }))
}

fn by_atanh(steps: &mut Vec<Step>, sheet: &Sheet) {
    steps.extend([
        sheet.step(
            "catenary-stage-products",
            &[
                r"m = \frac{@xm - @p}{@a} \qquad {z = \frac{@h}{2@a}}",
                r"@v = 2@a \sinh m \sinh z #=v",
                r"@s = 2@a \cosh m \sinh z #=s",
            ],
        ),
        sheet.step(
            "catenary-stage-divide",
            &[
                r"\tanh m = \frac{@v}{@s}",
                r"m #~ \operatorname{atanh}\frac{#v}{#s} #=m",
            ],
        ),
        sheet.step(
            "catenary-stage-atanh",
            &[r"@p = @xm - @a m #~ #xm - #a \cdot #(m) #=p"],
        ),
    ]);
}

fn check_step(sheet: &Sheet, given: &Given, check: Check) -> Step {
    // The check is of the picture, so what is too small to see is written as 0.
    let seen = |key, number: Option<f64>| {
        let size = 1e7 * given.rope.length();
        plain_or_overflow(key, number.map(|number| without_noise(number, size))).reveals(FITS)
    };
    let sheet = sheet.and([
        seen("left", check.left_y),
        seen("right", check.right_y),
        seen("along", check.length),
    ]);
    let lines = [
        [
            r"y(@xl) #=left = @yl \;\checkmark",
            r"y(@xl) #=left \ne #yl",
        ],
        [
            r"y(@xr) #=right = @yr \;\checkmark",
            r"y(@xr) #=right \ne #yr",
        ],
        [
            r"@a \sinh\frac{@xr - @p}{@a} - @a \sinh\frac{@xl - @p}{@a} #=along = @s \;\checkmark",
            r"@a \sinh\frac{@xr - @p}{@a} - @a \sinh\frac{@xl - @p}{@a} #=along \ne #s",
        ],
    ];
    let line = |([good, bad], passes): ([&'static str; 2], bool)| -> Formula {
        sheet.formula(if passes { good } else { bad }).reveals(FITS)
    };
    Step::new(
        Phrase::new("catenary-stage-check"),
        lines.into_iter().zip(check.passes).map(line),
    )
}
