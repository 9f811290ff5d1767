//! Work on another thread, so that the window stays live.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use egui::Context;

use crate::text::Message;

pub struct Job<T>(Receiver<Result<T, Message>>);

impl<T: Send + 'static> Job<T> {
    /// The window is repainted when the work ends.
    pub fn start(
        ctx: &Context,
        work: impl FnOnce() -> Result<T, Message> + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        // A thread that cannot start drops its sender, which `outcome` reports.
        _ = thread::Builder::new().spawn(move || {
            _ = sender.send(work());
            ctx.request_repaint();
        });
        Self(receiver)
    }

    /// `None` while the work goes on. Drop the job once it has answered.
    pub fn outcome(&self) -> Option<Result<T, Message>> {
        match self.0.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Message::new("files-stopped"))),
        }
    }
}
