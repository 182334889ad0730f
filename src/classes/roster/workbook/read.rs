//! Telling a workbook's kind by its bytes, and unpacking it within the limit.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::sheets::{Sheet, Sheets, UNPACKED_BYTES, damaged, encrypted, too_large};
use super::{ods, xls, xlsx};
use crate::error::Result;

const MAX_PARTS: usize = 2000;

/// The visible sheets that hold something. `None` if the file is no workbook.
pub fn sheets(file: &[u8]) -> Result<Option<Vec<Sheet>>> {
    let mut sheets = Sheets::default();
    if file.starts_with(b"PK\x03\x04") {
        read_zipped(file, &mut sheets)?;
    } else if file.starts_with(b"\xd0\xcf\x11\xe0") {
        read_compound(file, &mut sheets)?;
    } else if has_remains_of_a_zip(file) {
        return Err(damaged(()));
    } else {
        return Ok(None);
    }
    sheets.finish().map(Some)
}

/// The marks of an archive's parts and of its directory, which no text holds.
fn has_remains_of_a_zip(file: &[u8]) -> bool {
    file.windows(4).any(|mark| matches!(mark, b"PK\x01\x02" | b"PK\x03\x04" | b"PK\x05\x06"))
}

/// A logo unpacks to more than any list does, and nothing reads it.
fn without_pictures(file: &[u8]) -> Result<Vec<u8>> {
    const FOLDERS: [&str; 4] = ["xl/media/", "xl/embeddings/", "Pictures/", "Thumbnails/"];
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    if archive.len() > MAX_PARTS {
        return Err(too_large());
    }
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut copied = 0u64;
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).map_err(damaged)?;
        if part.encrypted() {
            return Err(encrypted());
        }
        if !FOLDERS.iter().any(|folder| part.name_raw().starts_with(folder.as_bytes())) {
            // Parts that overlap would have the same bytes copied again and again.
            copied = copied.saturating_add(part.compressed_size());
            if copied > file.len() as u64 {
                return Err(too_large());
            }
            copy.raw_copy_file(part).map_err(damaged)?;
        }
    }
    Ok(copy.finish().map_err(damaged)?.into_inner())
}

fn read_zipped(file: &[u8], sheets: &mut Sheets) -> Result<()> {
    let file = &without_pictures(file)?[..];
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let largest_part = require_small(&mut archive)?;
    let mut part = |name: &str| {
        let mut bytes = Vec::new();
        archive.by_name(name).ok()?.read_to_end(&mut bytes).ok().map(|_| bytes)
    };
    let Some(manifest) = part("META-INF/manifest.xml") else { return xlsx::read(file, largest_part, sheets) };
    if String::from_utf8_lossy(&manifest).contains("encryption-data") {
        return Err(encrypted());
    }
    let content = part("content.xml").ok_or_else(|| damaged(()))?;
    ods::read(str::from_utf8(&content).map_err(damaged)?, sheets)
}

/// An archive can lie about its sizes, so each part is unpacked and counted. Returns the size of the largest.
fn require_small(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<usize> {
    let mut left = UNPACKED_BYTES;
    let mut largest = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let mut bytes = Vec::new();
        part.take(left as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        left = left.checked_sub(bytes.len()).ok_or_else(too_large)?;
        largest = largest.max(bytes.len());
        xlsx::require_few_styles(&bytes)?;
    }
    Ok(largest)
}

/// The container of `.xls`, and also of an `.xlsx` with a password.
fn read_compound(file: &[u8], sheets: &mut Sheets) -> Result<()> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(damaged)?;
    if container.exists("/EncryptedPackage") {
        return Err(encrypted());
    }
    let mut stream = Vec::new();
    let workbook = container.open_stream("/Workbook").map_err(damaged)?;
    workbook.take(file.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
    xls::read(&stream, sheets)
}
