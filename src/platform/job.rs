//! Work in the background, so that the window stays live.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::Platform;
use crate::scene::slices::{Report, as_long_as};
use crate::text::Message;

/// Dropping it stops the work.
pub struct Job<T> {
    outcome: Receiver<Result<T, Message>>,
    status: Arc<Status>,
}

#[derive(Default)]
struct Status {
    thousandths_done: AtomicU32,
    is_cancelled: AtomicBool,
}

impl<T> Job<T> {
    /// The window is repainted when the work ends.
    pub fn start(
        platform: &Arc<dyn Platform>,
        ctx: &egui::Context,
        work: impl AsyncFnOnce(&dyn Platform, Report<'_>) -> Result<T, Message> + Send + 'static,
    ) -> Self
    where
        T: Send + 'static,
    {
        let ((sender, outcome), status) = (mpsc::channel(), Arc::<Status>::default());
        let (owned, shared, ctx) = (Arc::clone(platform), Arc::clone(&status), ctx.clone());
        let run = async move || {
            let report = |done: f32| shared.thousandths_done.store((1e3 * done) as u32, Relaxed);
            let is_wanted = || !shared.is_cancelled.load(Relaxed);
            let outcome = as_long_as(is_wanted, work(&*owned, &report)).await;
            _ = sender.send(outcome.unwrap_or_else(|| Err(Message::new("export-cancelled"))));
            ctx.request_repaint();
        };
        platform.start(Box::new(move || Box::pin(run())));
        Self { outcome, status }
    }

    /// `None` while the work goes on. Drop the job once it has answered.
    pub fn outcome(&self) -> Option<Result<T, Message>> {
        match self.outcome.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Message::new("files-stopped"))),
        }
    }

    /// Only where the work has a thread of its own.
    pub fn wait_for_end(self) {
        _ = self.outcome.recv();
    }

    pub fn fraction_done(&self) -> f32 {
        self.status.thousandths_done.load(Relaxed) as f32 / 1e3
    }

    /// The work stops at the end of its present slice.
    pub fn cancel(&self) {
        self.status.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.status.is_cancelled.load(Relaxed)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
