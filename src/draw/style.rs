//! egui's own widgets, dressed in a theme.

use egui::{
    Context, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Visuals, vec2,
};

use super::{Theme, fonts};

/// Gives a new context the fonts and the theme. Call it before the context's first pass.
pub fn install(ctx: &Context, theme: Theme) {
    ctx.set_fonts(fonts::definitions());
    apply_theme(ctx, theme);
}

pub fn apply_theme(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::Dark => egui::Theme::Dark,
        _ => egui::Theme::Light,
    });
    ctx.all_styles_mut(|style| {
        set_sizes(style);
        style.visuals = visuals(theme);
    });
}

fn set_sizes(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Body, FontId::proportional(15.0)),
        (TextStyle::Button, FontId::proportional(15.0)),
        (TextStyle::Monospace, FontId::monospace(15.0)),
        (
            TextStyle::Heading,
            FontId::new(20.0, fonts::strong_family()),
        ),
    ]);
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(30.0, 28.0);
    spacing.window_margin = Margin::same(18);
    spacing.menu_margin = Margin::same(8);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 11.0;
    spacing.icon_spacing = 8.0;
    spacing.combo_height = 520.0;
    spacing.tooltip_width = 340.0;
    // A bar that shows only under the pointer hides that there is more to see.
    spacing.scroll = egui::style::ScrollStyle::thin();
    spacing.scroll.kinetic.rubber_band = false;
    // egui panics at a press beside the handle of a bar that is shorter than this.
    spacing.scroll.handle_min_length = 0.0;
    spacing.scroll.floating_width = 5.0;
    spacing.scroll.floating_allocated_width = 8.0;
    spacing.scroll.foreground_color = true;
    spacing.scroll.dormant_background_opacity = 0.0;
    spacing.scroll.dormant_handle_opacity = 0.3;
    spacing.scroll.active_handle_opacity = 0.4;
}

fn visuals(theme: Theme) -> Visuals {
    let palette = theme.palette();
    let mut visuals = match theme {
        Theme::Dark => Visuals::dark(),
        _ => Visuals::light(),
    };
    let hairline = match theme {
        Theme::Contrast => Stroke::new(1.5, palette.edge),
        _ => Stroke::new(1.0, palette.faint),
    };
    let soft_edge = Stroke::new(
        hairline.width,
        hairline.color.lerp_to_gamma(palette.edge, 0.5),
    );
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, palette.panel, hairline),
        (&mut widgets.inactive, palette.paper, soft_edge),
        (
            &mut widgets.hovered,
            palette.wash(palette.accent),
            Stroke::new(1.0, palette.accent),
        ),
        (
            &mut widgets.open,
            palette.wash(palette.accent),
            Stroke::new(1.0, palette.accent),
        ),
        // Also the look of whatever has the keyboard's focus.
        (
            &mut widgets.active,
            palette.wash(palette.accent),
            Stroke::new(2.0, palette.accent),
        ),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = edge;
        widget.fg_stroke = Stroke::new(1.8, palette.ink);
        widget.corner_radius = CornerRadius::same(7);
        widget.expansion = 0.0;
    }
    let shadow = Shadow {
        offset: [0, 6],
        blur: 22,
        spread: 0,
        color: egui::Color32::from_black_alpha(44),
    };
    visuals.selection.bg_fill = palette.paper.lerp_to_gamma(palette.accent, 0.2);
    visuals.selection.stroke = Stroke::new(2.0, palette.accent);
    visuals.weak_text_color = Some(palette.muted);
    visuals.hyperlink_color = palette.accent;
    visuals.faint_bg_color = palette.panel;
    visuals.extreme_bg_color = palette.paper;
    visuals.error_fg_color = palette.bad;
    visuals.warn_fg_color = palette.bad;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.paper;
    visuals.window_stroke = soft_edge;
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    visuals
}

#[test]
fn a_press_anywhere_on_a_very_short_scroll_bar_does_no_harm() {
    use egui::{Event, Modifiers, PointerButton, RawInput, Rect, ScrollArea, pos2, vec2};
    let ctx = Context::default();
    install(&ctx, Theme::Light);
    let frame = |events| {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(100.0, 100.0))),
            events,
            ..RawInput::default()
        };
        let mut offset = 0.0;
        let output = ctx.run_ui(input, |ui| {
            ui.set_max_width(80.0);
            let short = ScrollArea::vertical()
                .max_height(10.0)
                .min_scrolled_height(0.0);
            let shown = short
                .auto_shrink(false)
                .show(ui, |ui| ui.allocate_space(vec2(50.0, 100.0)));
            offset = shown.state.clamped_offset().y;
        });
        output.drop_without_applying_deltas();
        offset
    };
    let mut farthest = 0.0_f32;
    for (x, y) in (68_u8..86).flat_map(|x| (0_u8..16).map(move |y| (x, y))) {
        let pos = pos2(x.into(), y.into());
        for pressed in [true, false] {
            let button = Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            frame(vec![Event::PointerMoved(pos), button]);
            farthest = farthest.max(frame(Vec::new()));
        }
    }
    assert!(farthest > 45.0, "{farthest}");
}
