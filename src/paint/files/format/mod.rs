//! The `.recreio` file: a ZIP archive of `drawing.json` and the pictures, as they came.

mod contents;
mod error;
mod pictures;
mod stored;
#[cfg(test)]
mod tests;

use std::io::{self, Cursor, Read, Write};
use std::sync::Arc;

use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub(crate) use self::contents::StoredContents;
pub(crate) use self::error::FormatError;
pub(crate) use self::pictures::{Pictures, picture_name};
use self::stored::{StoredDrawing, VERSION};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::limits::{self, Limit};
use crate::paint::model::picture::Picture;

/// The media type of a drawing, which is also the archive's first entry.
pub(crate) const MIME_TYPE: &str = "application/x-recreio";

/// The name of the entry that describes the drawing.
pub(crate) const DESCRIPTION: &str = "drawing.json";

/// The most bytes that a description may unpack to. No drawing within the limits needs as many.
const MAX_DESCRIPTION: usize = 256 << 20;

/// The most lists that a description has for each point that it counts for: the point, and its step.
const LISTS_PER_POINT: usize = 2;

/// Whether `bytes` start as an archive does.
pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The description of `drawing`. Pictures that are not yet in `pictures` are added at its end.
pub(crate) fn describe(drawing: &Drawing, pictures: &mut Pictures) -> Result<Vec<u8>, FormatError> {
    // Never write what could not be read back.
    limits::check(drawing)?;
    let json = serde_json::to_vec(&StoredDrawing::of(drawing, pictures))
        .map_err(|_| FormatError::Damaged)?;
    (json.len() <= MAX_DESCRIPTION)
        .then_some(json)
        .ok_or(Limit::Points.into())
}

/// The drawing that `json` describes, and its pictures, whose bytes `load` gives by name.
pub(crate) fn interpret(
    json: &[u8],
    load: impl FnMut(&str) -> Result<Vec<u8>, FormatError>,
) -> Result<StoredContents, FormatError> {
    /// The one field that every version has.
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let Header { version } = serde_json::from_slice(json).map_err(|_| FormatError::Damaged)?;
    if version > VERSION {
        return Err(FormatError::Newer(version));
    }
    // Counted before any is read, since each takes many times its few bytes in memory.
    let lists = json.iter().filter(|&&byte| byte == b'[').count();
    Limit::Points.check(lists / LISTS_PER_POINT)?;
    let stored: StoredDrawing = serde_json::from_slice(json).map_err(|_| FormatError::Damaged)?;
    let contents = stored.into_contents(load)?;
    limits::check(&contents.drawing)?;
    Ok(contents)
}

/// `drawing` as a file.
pub(crate) fn write(drawing: &Drawing) -> Result<Vec<u8>, FormatError> {
    let mut pictures = Pictures::new();
    let json = describe(drawing, &mut pictures)?;
    pack(&json, &pictures).map_err(|_| Limit::PictureBytes.into())
}

/// The archive of a description and its pictures.
fn pack(json: &[u8], pictures: &[Arc<Picture>]) -> io::Result<Vec<u8>> {
    let plain = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // First and plain, so that the desktop can tell the type from the first bytes.
    archive.start_file("mimetype", plain)?;
    archive.write_all(MIME_TYPE.as_bytes())?;
    archive.start_file(
        DESCRIPTION,
        plain.compression_method(CompressionMethod::Deflated),
    )?;
    archive.write_all(json)?;
    for (index, picture) in pictures.iter().enumerate() {
        archive.start_file(picture_name(index), plain)?;
        archive.write_all(&picture.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The drawing in a file's `bytes`.
pub(crate) fn read(bytes: &[u8]) -> Result<StoredContents, FormatError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FormatError::Damaged)?;
    if archive.index_for_name(DESCRIPTION).is_none() {
        return Err(FormatError::NotADrawing);
    }
    let json = unpack(&mut archive, DESCRIPTION, MAX_DESCRIPTION, Limit::Points)?;
    let mut allowance = Limit::PictureBytes.max();
    interpret(&json, |name| {
        let bytes = unpack(&mut archive, name, allowance, Limit::PictureBytes)?;
        allowance -= bytes.len();
        Ok(bytes)
    })
}

/// The entry called `name`. One that is longer than `allowance` is over `limit`.
fn unpack(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    name: &str,
    allowance: usize,
    limit: Limit,
) -> Result<Vec<u8>, FormatError> {
    let entry = archive.by_name(name).map_err(|_| FormatError::Damaged)?;
    let declared = entry.size();
    if declared > allowance as u64 {
        return Err(limit.into());
    }
    // The declared size may be a lie, so read just past it; reaching the end checks the checksum.
    let mut bytes = Vec::new();
    match entry.take(declared + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 == declared => Ok(bytes),
        _ => Err(FormatError::Damaged),
    }
}
