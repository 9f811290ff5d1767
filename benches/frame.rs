//! The CPU cost of a frame, from input to tessellated shapes, at 1920 × 1080.
//!
//! It reports percentiles, which `divan` does not, since a frame's budget is about the slow ones.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, vec2};
use mathslate::app::App;
use mathslate::platform::Desktop;
use mathslate::scene::{Scene, Setup};
use mathslate::text::Lang;
use mathslate::topics;

const SCREEN: Vec2 = vec2(1920.0, 1080.0);
const FRAMES_PER_SLIDER: u16 = 240;

struct Window {
    ctx: Context,
    app: App,
    frames: u32,
}

impl Window {
    fn new(setup: Setup) -> Self {
        let mut app = App::new(Arc::new(Desktop::default()), Lang::English);
        app.session.load(setup);
        let ctx = Context::default();
        app.prepare(&ctx);
        Self {
            ctx,
            app,
            frames: 0,
        }
    }

    fn frame(&mut self, events: Vec<Event>) -> (Duration, egui::PlatformOutput) {
        self.frames += 1;
        let zoom = self.app.zoom_for(SCREEN);
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN / zoom)),
            time: Some(f64::from(self.frames) / 60.0),
            events,
            ..RawInput::default()
        };
        input
            .viewports
            .entry(input.viewport_id)
            .or_default()
            .native_pixels_per_point = Some(zoom);
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.ui(ui));
        black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        let cost = start.elapsed();
        output.textures_delta.clear();
        (cost, output.platform_output)
    }

    /// Found as a screen reader would, which is then switched off again.
    fn sliders(&mut self) -> Vec<Rect> {
        self.frame(Vec::new());
        self.ctx.enable_accesskit();
        let tree = self.frame(Vec::new()).1.accesskit_update;
        self.ctx.disable_accesskit();
        let nodes = tree.into_iter().flat_map(|tree| tree.nodes);
        let sliders = nodes.filter(|(_, node)| node.role() == Role::Slider);
        let rect = |it: egui::accesskit::Rect| {
            Rect::from_x_y_ranges(it.x0 as f32..=it.x1 as f32, it.y0 as f32..=it.y1 as f32)
        };
        let mut sliders: Vec<_> = sliders
            .filter_map(|(_, node)| node.bounds())
            .map(rect)
            .collect();
        sliders.retain(|slider| self.ctx.content_rect().contains_rect(*slider));
        sliders.sort_by(|a, b| a.top().total_cmp(&b.top()));
        sliders
    }

    /// From one end to the other, a little further each frame.
    fn drag_along(&mut self, slider: Rect) -> Vec<Duration> {
        let at =
            |frame: u16| slider.lerp_inside([f32::from(frame) / f32::from(FRAMES_PER_SLIDER), 0.5]);
        let button = |frame, pressed| Event::PointerButton {
            pos: at(frame),
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let before = self.app.session.values().clone();
        let mut has_moved = false;
        self.frame(vec![Event::PointerMoved(at(1)), button(1, true)]);
        let mut costs = Vec::new();
        for frame in 1..=FRAMES_PER_SLIDER {
            costs.push(self.frame(vec![Event::PointerMoved(at(frame))]).0);
            has_moved |= *self.app.session.values() != before;
        }
        self.frame(vec![button(FRAMES_PER_SLIDER, false)]);
        assert!(has_moved, "the drag missed its slider");
        costs
    }

    fn play(&mut self, frames: usize) -> Vec<Duration> {
        self.frame(Vec::new());
        self.app.session.toggle_play();
        (0..frames).map(|_| self.frame(Vec::new()).0).collect()
    }
}

fn report(name: &str, mut costs: Vec<Duration>) {
    costs.sort();
    let percentile = |percent: usize| costs[(costs.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    println!(
        "{name:<44}{:>7}{:>9.2}{:>9.2}{:>9.2}",
        costs.len(),
        percentile(50),
        percentile(99),
        percentile(100)
    );
}

fn dragging_each_slider(scene: &'static Scene) -> Vec<Duration> {
    let mut window = Window::new(Setup::new(scene));
    let mut costs = Vec::new();
    for slider in window.sliders() {
        costs.extend(window.drag_along(slider));
        window.app.session.load(Setup::new(scene));
        window.frame(Vec::new());
    }
    costs
}

/// An elastic gas on a square grid, as dense whatever the number of balls.
fn gas(side: usize) -> Setup {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut speed = || rng.i32(-100..=100);
    let ball = |index: usize| {
        let (x, y) = (index % side * 30 + 15, index / side * 30 + 15);
        format!(
            "{{x={x},y={y},vx={},vy={},radius=6,mass=1}}",
            speed(),
            speed()
        )
    };
    let balls: Vec<_> = (0..side * side).map(ball).collect();
    let text = format!(
        "format=1\nscene='collisions/arena'\n[values]\nwidth={0}\nheight={0}\nballs=[{1}]",
        side * 30,
        balls.join(",")
    );
    mathslate::document::read_setup(&text).expect("the gas is a valid setup")
}

fn main() {
    let filter = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    println!(
        "{:<44}{:>7}{:>9}{:>9}{:>9}",
        "milliseconds a frame", "frames", "median", "99th", "worst"
    );
    for scene in topics::scenes().filter(|scene| scene.id.contains(&filter)) {
        report(
            &format!("{}, dragging", scene.id),
            dragging_each_slider(scene),
        );
    }
    for side in [5, 10, 15, 22]
        .into_iter()
        .filter(|side| format!("collisions/arena {}", side * side).contains(&filter))
    {
        report(
            &format!("collisions/arena, {} balls playing", side * side),
            Window::new(gas(side)).play(600),
        );
    }
}
