//! A setup from a setup file or an exported picture.

use std::path::Path;

use super::disk::{self, Failure};
use crate::{
    document::{decode, read_setup},
    export::embedded_setup,
    scene::Setup,
};

/// # Errors
/// If the file cannot be read or holds no valid setup. The message names the file and the lines.
pub fn open_setup(path: &Path) -> Result<Setup, Failure> {
    let bytes = disk::read(path)?;
    let text = embedded_setup(&bytes)
        .and_then(|embedded| decode(embedded.as_ref().map_or(&bytes, |text| text.as_bytes())))
        .map_err(|cause| disk::in_file(path, cause))?;
    read_setup(&text).map_err(|problems| disk::at_lines(path, &problems).into())
}
