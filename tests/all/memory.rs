//! A platform with no disk, no clock and no threads, as a browser will be.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::task::{Context, Waker};
use std::time::Duration;

use mathslate::app::App;
use mathslate::document::homework::lms::Values;
use mathslate::platform::{Entry, Failure, Platform, Wanted, Work};
use mathslate::scene::Setup;
use mathslate::scene::slices::end_slice;
use mathslate::text::{Lang, Message};

type Begin = Box<dyn FnOnce() -> Work<()> + Send>;

/// Several windows can share one. Its one folder is `/`.
#[derive(Default)]
pub struct Memory {
    /// Each with the number of times that it was written.
    files: Mutex<BTreeMap<PathBuf, (Vec<u8>, u128)>>,
    waiting: Mutex<Vec<Begin>>,
    has_settings: bool,
    /// Its clock, which moves on whenever it is read.
    pub seconds: AtomicU64,
    /// A larger file cannot be written.
    pub most_bytes: Mutex<Option<usize>>,
    /// The elements of an LMS's data model, if it is in one.
    pub lms: Mutex<Option<BTreeMap<String, String>>>,
    /// Where it is hosted, if it is.
    pub address: Mutex<Option<String>>,
    /// The addresses that a browser was asked to show.
    pub opened: Mutex<Vec<String>>,
    /// What its chooser will answer next. Without that, it has none.
    pub choice: Mutex<Option<Result<Option<PathBuf>, Message>>>,
    pub loses_drops: AtomicBool,
}

impl Memory {
    pub fn with_settings() -> Arc<Self> {
        Arc::new(Self {
            has_settings: true,
            ..Self::default()
        })
    }

    pub fn app_showing(self: &Arc<Self>, setup: Setup, lang: Lang) -> App {
        let mut app = App::new(self.clone(), lang);
        app.session.load(setup);
        app
    }

    pub fn put(&self, name: &str, text: &str) {
        self.write(name.as_ref(), text.as_bytes()).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name.as_ref()).unwrap()).unwrap()
    }

    /// Takes on the work that has been started, and does one slice of each piece.
    pub fn run_a_slice(&self, running: &mut Vec<Work<()>>) {
        let waiting = std::mem::take(&mut *self.waiting.lock().unwrap());
        running.extend(waiting.into_iter().map(|begin| begin()));
        let context = &mut Context::from_waker(Waker::noop());
        running.retain_mut(|work| work.as_mut().poll(context).is_pending());
    }
}

impl Platform for Memory {
    fn look_up(&self, name: &Path) -> Option<Entry> {
        if name == Path::new("/") {
            return Some(Entry::Folder);
        }
        let files = self.files.lock().unwrap();
        files.get(name).map(|(_, times)| Entry::File([*times, 0]))
    }

    fn read(&self, name: &Path) -> Result<Vec<u8>, Failure> {
        let found = self.files.lock().unwrap().get(name).cloned();
        Ok(found.ok_or_else(|| Message::new("file-missing"))?.0)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
        let files = self.files.lock().unwrap();
        Ok(files
            .keys()
            .filter(|it| it.parent() == Some(folder))
            .cloned()
            .collect())
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> Result<(), Failure> {
        if self
            .most_bytes
            .lock()
            .unwrap()
            .is_some_and(|it| bytes.len() > it)
        {
            return Err(Failure::System(Message::new("file-disk-full")));
        }
        let mut files = self.files.lock().unwrap();
        let file = files.entry(name.to_owned()).or_default();
        *file = (bytes.to_vec(), file.1 + 1);
        Ok(())
    }

    fn create_folder(&self, _: &Path) -> Result<(), Failure> {
        Ok(())
    }

    fn full_name(&self, folder: &Path, typed: &Path) -> PathBuf {
        folder.join(typed)
    }

    fn documents_folder(&self) -> PathBuf {
        "/".into()
    }

    fn settings_folder(&self) -> Option<PathBuf> {
        self.has_settings.then(|| "/".into())
    }

    fn choose(&self, _: PathBuf, _: Wanted) -> Work<Result<Option<PathBuf>, Message>> {
        let choice = self.choice.lock().unwrap().take();
        Box::pin(async { choice.unwrap_or_else(|| Err(Message::new("files-no-chooser"))) })
    }

    fn takes_drops(&self) -> bool {
        !self.loses_drops.load(Relaxed)
    }

    fn now(&self) -> Duration {
        Duration::from_secs(self.seconds.fetch_add(1, Relaxed))
    }

    fn wait(&self, _: Duration) -> Work<()> {
        Box::pin(end_slice())
    }

    fn start(&self, begin: Begin) {
        self.waiting.lock().unwrap().push(begin);
    }

    fn open_address(&self, address: &str) -> bool {
        self.opened.lock().unwrap().push(address.to_owned());
        true
    }

    fn page_address(&self) -> Option<String> {
        self.address.lock().unwrap().clone()
    }

    fn lms_read(&self, element: &str) -> Option<String> {
        let lms = self.lms.lock().unwrap().clone()?;
        let count = lms.keys().filter(|it| it.ends_with(".result")).count();
        Some(match element {
            "cmi.interactions._count" => count.to_string(),
            _ => lms.get(element).cloned().unwrap_or_default(),
        })
    }

    fn lms_write(&self, needed: &Values, optional: &Values) -> bool {
        let mut lms = self.lms.lock().unwrap();
        let values = needed.iter().chain(optional).cloned();
        lms.as_mut().map(|it| it.extend(values)).is_some()
    }

    fn player(&self) -> Result<Vec<u8>, Failure> {
        let page = self.read("/mathslate.html".as_ref());
        page.map_err(|_| Failure::System(Message::new("page-not-built")))
    }
}
