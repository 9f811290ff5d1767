//! Asking for a file when there is nothing else to choose, and taking those that come unasked.

use std::path::Path;

use egui::Context;

use super::dialog::{FileDialog, Purpose};
use super::homework::{Parcel, stem_from};
use super::path_field::PathField;
use super::tasks::Order;
use crate::app::App;
use crate::listing::Game;
use crate::platform::{Job, Wanted};

impl App {
    pub(in crate::app) fn save_game(&mut self, ctx: &Context, game: &'static Game) {
        let path = self.free_name(&self.folder(), game.name, "html");
        if !self.platform.has_folders() {
            return self.start(ctx, Order::SaveGame(path, game, self.lang), None);
        }
        self.ask_system_first(ctx, Purpose::Game(game), &path, Wanted::New("html"));
    }

    /// `name` is what to suggest calling it.
    pub(in crate::app) fn save_parcel(&mut self, ctx: &Context, name: &str, parcel: Parcel) {
        let extension = parcel.extension();
        let path = self.free_name(&self.folder(), &stem_from(name), extension);
        if !self.platform.has_folders() {
            return self.start(ctx, Order::SaveParcel(path, parcel), None);
        }
        self.ask_system_first(ctx, Purpose::Parcel(parcel), &path, Wanted::New(extension));
    }

    pub(in crate::app) fn ask_for_results(&mut self, ctx: &Context) {
        if !self.platform.has_folders() {
            return self.choose_to_open(ctx, Wanted::Folder);
        }
        self.ask_system_first(
            ctx,
            Purpose::Results,
            &self.folder().join(""),
            Wanted::Folder,
        );
    }

    pub(super) fn choose_to_open(&mut self, ctx: &Context, wanted: Wanted) {
        let folder = self.folder();
        let job = Job::start(&self.platform, ctx, async move |platform, _| {
            platform.choose(folder, wanted).await
        });
        self.files.choosing = Some(job);
    }

    /// Our own dialog stands behind the system's, for a desktop that has none.
    pub(super) fn ask_system_first(
        &mut self,
        ctx: &Context,
        purpose: Purpose,
        path: &Path,
        wanted: Wanted,
    ) {
        let mut path = PathField::new(&self.platform, path, wanted);
        path.browse_first(ctx);
        self.files.toast = None;
        self.files.dialog = Some(FileDialog {
            purpose,
            setup: self.session.setup(),
            path,
        });
    }

    pub(super) fn take_dropped(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        let paths: Vec<_> = dropped.iter().map(|it| it.path().to_owned()).collect();
        let Some(first) = paths.first().cloned() else {
            return;
        };
        self.remember_folder_of(&first);
        let order = match self.order_for(first) {
            _ if self.homework.shows_class() => Order::ReadResults(paths),
            Order::Open(_) => Order::OpenDropped(paths),
            order => order,
        };
        self.start(ctx, order, None);
    }
}
