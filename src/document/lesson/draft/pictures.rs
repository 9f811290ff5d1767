//! Embedded pictures. Each is defined on a line at the end of the file, out of the way of the words.

use super::Draft;
use super::words::one_line;
use crate::document::MAX_TEXT_BYTES;
use crate::text::Message;

const LABEL: &str = "picture-";
const BEFORE_DATA: &str = ";base64,";
/// No field has room for more of a picture's data.
const MOST_SHOWN: usize = 40;

impl Draft {
    /// Shows the picture with that `data:` address at the end of a step's text.
    ///
    /// # Errors
    /// If the file would be too large to open again.
    pub fn add_picture(&mut self, step: usize, name: &str, address: &str) -> Result<(), Message> {
        let file = self.file();
        if file.len() + address.len() + 1000 > MAX_TEXT_BYTES {
            let megabytes = MAX_TEXT_BYTES / 1_000_000;
            return Err(Message::new("editor-no-room").with("megabytes", megabytes));
        }
        let mut labels = (1..=usize::MAX).map(|number| format!("[{LABEL}{number}]"));
        let is_free = |label: &String| self.lines.iter().all(|it| !it.contains(label));
        let label = labels.find(is_free).unwrap_or_default();
        let name = one_line(&name.replace(|it: char| !it.is_alphanumeric(), " "));
        let is_added = self.leaving(self.step_count(), |draft| {
            let text = format!("{}\n\n![{name}]{label}", draft.step_text(step));
            draft.set_step_text(step, &text);
            draft.put_apart(
                draft.lines.len(),
                vec![draft.ended(&format!("{label}: {address}"))],
            );
            Some(())
        });
        is_added
            .then_some(())
            .ok_or_else(|| Message::new("lesson-block-open"))
    }

    /// For a place that has room only for the words.
    pub fn without_pictures(&self) -> Self {
        let mut draft = self.clone();
        draft.lines.retain(|it| defined_picture(it).is_none());
        draft.survey();
        draft
    }

    /// The lines of those added here that nothing shows any more. They stay in the draft, since a
    /// picture that was cut may yet be pasted.
    pub(super) fn unused_pictures(&self) -> Vec<usize> {
        let pictures = &self.outline.pictures;
        let words = (0..self.lines.len()).filter(|it| !pictures.contains(it));
        let words: String = words.map(|it| self.line(it)).collect();
        let is_unused =
            |label: &str| label.starts_with(LABEL) && !words.contains(&format!("[{label}]"));
        let unused = pictures.iter().copied();
        unused
            .filter(|it| defined_picture(self.line(*it)).is_some_and(is_unused))
            .collect()
    }

    /// Undoes [`abridged`].
    pub(super) fn unabridged(&self, line: &str) -> String {
        let mut line = line.to_owned();
        if line.contains(BEFORE_DATA) {
            for data in self.lines.iter().flat_map(|it| long_data(it)) {
                line = line.replace(&stand_in(data), data);
            }
        }
        line
    }
}

/// Its label.
pub fn defined_picture(line: &str) -> Option<&str> {
    let (label, address) = line.strip_prefix('[')?.split_once("]:")?;
    address
        .trim_start_matches([' ', '<'])
        .starts_with("data:")
        .then_some(label)
}

/// With a few characters in place of the data of each picture that is embedded in mid-line.
pub fn abridged(line: &str) -> String {
    long_data(line).fold(line.to_owned(), |line, data| {
        line.replace(data, &stand_in(data))
    })
}

fn long_data(line: &str) -> impl Iterator<Item = &str> {
    let is_data = |it: char| it.is_ascii_alphanumeric() || "+/=".contains(it);
    let data = line.split(BEFORE_DATA).skip(1);
    let data = data.filter_map(move |rest| rest.split(|it| !is_data(it)).next());
    data.filter(|it| it.len() > MOST_SHOWN)
}

fn stand_in(data: &str) -> String {
    format!("…{:08x}", crc32fast::hash(data.as_bytes()))
}
