//! What moves by itself: the timeline, and a sweeping slider.

use super::Session;
use super::controls::Target;
use crate::scene::{Kind, Slider, Stride, Timeline, TimelineKind, Value, round_to};

/// From one end of a slider to the other.
const SWEEP_SECONDS: f64 = 6.0;
/// A step between two stages takes no longer than this, however slow the play.
const GLIDE_SECONDS: f64 = 0.7;

pub struct Playback {
    pub speed: f64,
    motion: Option<Motion>,
}

struct Motion {
    /// Finer than the timeline's value, which is rounded.
    position: f64,
    /// The stage that one step glides to. Play has none, and runs to the end.
    goal: Option<f64>,
}

pub struct Sweep {
    pub target: Target,
    slider: Slider,
    /// From 0 to 1 on the way up the slider, and from 1 to 2 on the way back.
    phase: f64,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            speed: 1.0,
            motion: None,
        }
    }
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.motion
            .as_ref()
            .is_some_and(|motion| motion.goal.is_none())
    }

    pub fn pause(&mut self) {
        self.motion = None;
    }
}

impl Sweep {
    pub fn new(target: Target, slider: Slider, from: f64) -> Self {
        Self {
            target,
            slider,
            phase: slider.position(from),
        }
    }
}

impl Session {
    pub(super) fn timeline(&self) -> Option<&'static Timeline> {
        let timeline = self.scene().timeline.as_ref();
        timeline.filter(|it| (it.field.param.shown)(self.values()))
    }

    /// Where the timeline is and where it ends, if the page has anything to play.
    pub fn time_and_end(&self) -> Option<(f64, f64)> {
        let timeline = self.timeline()?;
        let end = match (&timeline.kind, &timeline.field.param.kind) {
            (TimelineKind::Clock { .. }, Kind::Number(number)) => number.valid[1],
            _ => self.page().last_step? as f64,
        };
        (end > 0.0).then(|| (self.values().get(timeline.field).min(end), end))
    }

    /// The range to scrub through.
    pub fn timeline_slider(&self) -> Option<Slider> {
        let (timeline, (time, end)) = (self.timeline()?, self.time_and_end()?);
        Some(match (&timeline.kind, &timeline.field.param.kind) {
            (TimelineKind::Clock { .. }, Kind::Number(number)) => {
                let slider = number.slider(self.values());
                let doublings = (time / slider.max).log2().ceil().max(0.0);
                Slider::new(0.0, end.min(slider.max * doublings.exp2()), slider.stride)
            }
            (TimelineKind::Stages, _) => Slider::new(0.0, end, Stride::Of(0.05)),
            _ => Slider::new(0.0, end, Stride::Of(1.0)),
        })
    }

    /// Pauses, and moves the timeline.
    pub fn scrub_to(&mut self, time: f64) {
        self.playback.pause();
        self.set_time(time);
    }

    fn set_time(&mut self, time: f64) {
        if let Some(timeline) = self.timeline() {
            self.animated_values().set(timeline.field, time);
        }
    }

    /// At the end, play starts again from the beginning.
    pub fn toggle_play(&mut self) {
        if self.playback.is_playing() {
            self.playback.pause();
        } else if let Some((time, end)) = self.time_and_end() {
            let position = if time < end { time } else { 0.0 };
            self.set_time(position);
            self.playback.motion = Some(Motion {
                position,
                goal: None,
            });
        }
    }

    /// Takes one step forward (+1) or back (−1).
    pub fn step(&mut self, direction: f64) {
        let (Some(timeline), Some((time, end))) = (self.timeline(), self.time_and_end()) else {
            return;
        };
        let stride = match timeline.kind {
            TimelineKind::Clock { stride } => stride(self.values()),
            _ => 1.0,
        };
        let from = self
            .playback
            .motion
            .as_ref()
            .and_then(|motion| motion.goal)
            .unwrap_or(time);
        // The next multiple of the stride, allowing for the rounding of the one that it is on.
        let next = (direction * from / stride + 1e-6).floor() + 1.0;
        let goal = (direction * next * stride).clamp(0.0, end);
        match timeline.kind {
            TimelineKind::Stages => {
                self.playback.motion = Some(Motion {
                    position: time,
                    goal: Some(goal),
                });
            }
            _ => self.scrub_to(goal),
        }
    }

    /// Lets time pass. Nothing runs ahead of a page that is still computing.
    pub fn advance(&mut self, seconds: f64) {
        if self.page().computing.is_none() {
            self.advance_timeline(seconds);
            self.advance_sweep(seconds);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.playback.motion.is_some() || self.sweep.is_some()
    }

    fn advance_timeline(&mut self, seconds: f64) {
        let (Some(timeline), Some((_, end)), Some(mut motion)) = (
            self.timeline(),
            self.time_and_end(),
            self.playback.motion.take(),
        ) else {
            return;
        };
        let pace = match motion.goal {
            Some(_) => timeline.pace.max(1.0 / GLIDE_SECONDS),
            None => timeline.pace * self.playback.speed,
        };
        let goal = motion.goal.unwrap_or(end).min(end);
        let reach = pace * seconds;
        if (goal - motion.position).abs() <= reach {
            return self.set_time(goal);
        }
        motion.position += reach.copysign(goal - motion.position);
        self.set_time(match timeline.kind {
            TimelineKind::Steps => motion.position.floor(),
            _ => round_to(motion.position, 0.001),
        });
        self.playback.motion = Some(motion);
    }

    fn advance_sweep(&mut self, seconds: f64) {
        if let Some(sweep) = &mut self.sweep {
            sweep.phase = (sweep.phase + seconds / SWEEP_SECONDS) % 2.0;
            let (target, number) = (
                sweep.target,
                sweep.slider.number_at(1.0 - (sweep.phase - 1.0).abs()),
            );
            target.put(self.animated_values(), Value::Number(number));
        }
    }
}
