//! Several files as one. They are compressed already, so they are only stored.

const VERSION_NEEDED: u16 = 20;
const NAMES_ARE_UTF8: u16 = 1 << 11;
/// 1 January 1980, the first that the format has.
const DATE: u16 = 1 << 5 | 1;

/// `None` if they pass the format's limits.
pub fn zip(files: &[(String, Vec<u8>)]) -> Option<Vec<u8>> {
    let short = |number: usize| u16::try_from(number).ok().map(u16::to_le_bytes);
    let long = |number: usize| u32::try_from(number).ok().map(u32::to_le_bytes);
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes) in files {
        let (name, size, start) = (name.as_bytes(), long(bytes.len())?, long(archive.len())?);
        let how = [VERSION_NEEDED, NAMES_ARE_UTF8, 0, 0, DATE].map(u16::to_le_bytes);
        let (how, check) = (how.as_flattened(), crc32fast::hash(bytes).to_le_bytes());
        let header = [how, &check, &size, &size, &short(name.len())?, &[0; 2]].concat();
        archive.extend([b"PK\x03\x04".as_slice(), &header, name, bytes].concat());
        let made_by = &how[..2];
        directory.extend([b"PK\x01\x02", made_by, &header, &[0; 10], &start, name].concat());
    }
    let (count, size) = (short(files.len())?, long(directory.len())?);
    let start = long(archive.len())?;
    archive.extend(directory);
    let end = b"PK\x05\x06\0\0\0\0".as_slice();
    archive.extend([end, &count, &count, &size, &start, &[0; 2]].concat());
    Some(archive)
}
