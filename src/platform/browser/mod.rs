//! The platform of the web page: what is written is downloaded, what is read was handed over by the
//! user, the settings are in the browser's storage, and work is done between frames.

pub mod host;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, Wake, Waker};
use std::time::Duration;

use super::{Entry, Failure, MAX_FILE_BYTES, Platform, Wanted, Work, too_large};
use crate::document::{about_file, homework::lms::Values, lesson::is_lesson};
use crate::export::zip;
use crate::text::Message;

/// Its files are the keys in the browser's storage. No other name has a folder.
const SETTINGS_FOLDER: &str = "mathslate";
/// Holds the last lesson's name and then its text, so that it outlives a reload.
const LESSON_KEY: &str = "mathslate/own-lesson";
/// Files that are handed over together make a folder in this one, until the next are.
const BATCHES: &str = "handed-over";
/// For how long after a file has changed the page wakes up for those who are waiting.
const WATCHFUL_MILLISECONDS: f64 = 1000.0;

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, File>> = RefCell::default();
    static BATCH: RefCell<PathBuf> = RefCell::default();
    static CHANGES: Cell<u128> = Cell::default();
    static LAST_CHANGE: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    static CHOICE: RefCell<Poll<Option<PathBuf>>> = const { RefCell::new(Poll::Pending) };
    static RUNNING: RefCell<Vec<Work<()>>> = RefCell::default();
}

struct File {
    /// `None` if it was too large to take.
    bytes: Option<Vec<u8>>,
    version: u128,
}

/// A page has one thread, whose variables hold all the state.
pub struct Browser;

impl Browser {
    pub const MOST_FILE_BYTES: u64 = MAX_FILE_BYTES;

    pub fn recall_lesson() {
        let stored = host::stored(LESSON_KEY).unwrap_or_default();
        if let Some((name, text)) = stored.split_once('\n') {
            Self::keep(name, Some(text.into()));
        }
    }

    /// Makes a file readable under the name that is returned. Only lessons are ever read twice.
    pub fn keep(name: &str, bytes: Option<Vec<u8>>) -> PathBuf {
        let name = plain_name(name.as_ref());
        let text = bytes.as_deref().filter(|_| is_lesson(&name));
        if let Some(text) = text.and_then(|it| str::from_utf8(it).ok()) {
            // Without room, it lasts as long as the page does.
            host::store(LESSON_KEY, &format!("{}\n{text}", name.display()));
        }
        CHANGES.set(CHANGES.get() + 1);
        LAST_CHANGE.set(host::now());
        FILES.with_borrow_mut(|files| {
            files.retain(|name, _| is_lesson(name) || name.starts_with(BATCHES));
            let version = CHANGES.get();
            files.insert(name.clone(), File { bytes, version });
        });
        name
    }

    /// Starts a folder, in place of the last, and returns its name.
    pub fn start_batch(name: &str) -> PathBuf {
        FILES.with_borrow_mut(|files| files.retain(|name, _| !name.starts_with(BATCHES)));
        let folder = Path::new(BATCHES).join(plain_name(name.as_ref()));
        BATCH.set(folder.clone());
        folder
    }

    pub fn add_to_batch(name: &str, bytes: Option<Vec<u8>>) {
        let name = BATCH.with_borrow(|folder| folder.join(plain_name(name.as_ref())));
        FILES.with_borrow_mut(|files| files.insert(name, File { bytes, version: 0 }));
    }

    pub fn answer_chooser(chosen: Option<PathBuf>) {
        CHOICE.set(Poll::Ready(chosen));
    }

    /// Does a slice of each job, and says whether any has another to do at once.
    pub fn work_a_slice() -> bool {
        let is_woken = Arc::<Woken>::default();
        let waker = Waker::from(Arc::clone(&is_woken));
        let mut running = RUNNING.take();
        running.retain_mut(|it| (it.as_mut().poll(&mut Context::from_waker(&waker))).is_pending());
        RUNNING.with_borrow_mut(|begun| begun.append(&mut running));
        is_woken.0.load(Relaxed)
    }
}

#[derive(Default)]
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Relaxed);
    }
}

impl Platform for Browser {
    fn look_up(&self, name: &Path) -> Option<Entry> {
        if name.as_os_str().is_empty() || BATCH.with_borrow(|it| it == name) {
            return Some(Entry::Folder);
        }
        let version = match storage_key(name) {
            Some(key) => crc32fast::hash(host::stored(key)?.as_bytes()).into(),
            None => FILES.with_borrow(|files| Some(files.get(name)?.version))?,
        };
        Some(Entry::File([version, 0]))
    }

    fn read(&self, name: &Path) -> Result<Vec<u8>, Failure> {
        let found = match storage_key(name) {
            Some(key) => host::stored(key).map(|text| Some(text.into_bytes())),
            None => FILES.with_borrow(|files| Some(files.get(name)?.bytes.clone())),
        };
        let bytes = found.ok_or_else(|| Message::new("file-missing"));
        let bytes = bytes.and_then(|it| it.ok_or_else(too_large));
        Ok(bytes.map_err(|cause| about_file("file-cannot-read", name).with("cause", cause))?)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
        let is_in = |name: &&PathBuf| name.parent() == Some(folder);
        Ok(FILES.with_borrow(|files| files.keys().filter(is_in).cloned().collect()))
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> Result<(), Failure> {
        if let Some(key) = storage_key(name) {
            let is_stored = host::store(key, &String::from_utf8_lossy(bytes));
            let is_full = || Failure::System(Message::new("files-storage-full"));
            return is_stored.then_some(()).ok_or_else(is_full);
        }
        let text = name.to_string_lossy();
        host::download(&text, bytes);
        if is_lesson(name) {
            Self::keep(&text, Some(bytes.to_vec()));
        }
        Ok(())
    }

    fn create_folder(&self, _: &Path) -> Result<(), Failure> {
        Ok(())
    }

    fn write_folder(&self, name: &Path, files: &[(String, Vec<u8>)]) -> Result<(), Failure> {
        let refusal = || about_file("file-cannot-write", name).with("cause", too_large());
        self.write(name, &zip(files).ok_or_else(refusal)?)
    }

    fn has_folders(&self) -> bool {
        false
    }

    fn full_name(&self, _: &Path, typed: &Path) -> PathBuf {
        plain_name(typed)
    }

    fn documents_folder(&self) -> PathBuf {
        PathBuf::new()
    }

    fn settings_folder(&self) -> Option<PathBuf> {
        host::has_storage().then(|| SETTINGS_FOLDER.into())
    }

    fn choose(&self, _: PathBuf, wanted: Wanted) -> Work<Result<Option<PathBuf>, Message>> {
        CHOICE.set(Poll::Pending);
        match wanted {
            Wanted::Existing(extensions) => host::choose(&format!(".{}", extensions.join(",."))),
            // A phone cannot choose a folder, but can choose all that is in one.
            Wanted::Folder => host::choose_several(),
            Wanted::New(_) => CHOICE.set(Poll::Ready(None)),
        }
        Box::pin(poll_fn(|_| CHOICE.replace(Poll::Pending).map(Ok)))
    }

    fn now(&self) -> Duration {
        Duration::from_millis(host::date() as u64)
    }

    /// A browser's clock is too coarse for a class that starts together.
    fn fresh_seed(&self) -> u32 {
        ((host::random() * f64::from(u32::MAX)) as u32).max(1)
    }

    /// Files change only when the user hands one over. Until then the page sleeps, and the wait
    /// lasts until something else wakes it.
    fn wait(&self, time: Duration) -> Work<()> {
        let end = host::now() + time.as_secs_f64() * 1e3;
        Box::pin(poll_fn(move |_| match host::now() {
            now if now >= end => Poll::Ready(()),
            now => {
                if now < LAST_CHANGE.get() + WATCHFUL_MILLISECONDS {
                    host::repaint_in(end - now);
                }
                Poll::Pending
            }
        }))
    }

    fn start(&self, begin: Box<dyn FnOnce() -> Work<()> + Send>) {
        let work = begin();
        RUNNING.with_borrow_mut(|running| running.push(work));
    }

    fn open_address(&self, address: &str) -> bool {
        host::open_address(address);
        true
    }

    fn page_address(&self) -> Option<String> {
        host::address()
    }

    fn lms_read(&self, element: &str) -> Option<String> {
        host::lms_read(element)
    }

    fn lms_write(&self, needed: &Values, optional: &Values) -> bool {
        let refusals = |values: &Values| {
            values
                .iter()
                .filter(|(element, value)| !host::lms_set(element, value))
                .count()
        };
        refusals(optional);
        (refusals(needed) == 0) & host::lms_commit()
    }

    fn player(&self) -> Result<Vec<u8>, Failure> {
        Ok(host::source().into_bytes())
    }
}

fn storage_key(name: &Path) -> Option<&str> {
    let is_setting = name.parent() == Some(SETTINGS_FOLDER.as_ref());
    name.to_str().filter(|_| is_setting)
}

fn plain_name(name: &Path) -> PathBuf {
    let name = name.to_string_lossy();
    name.replace(['/', '\\', '\n'], "-").into()
}
