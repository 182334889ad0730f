//! The rows that a sheet of an `.xlsx` hides, of which `calamine` says nothing.

use std::io::{BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// By its local name, whatever its prefix.
fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|found| found.key.local_name().as_ref() == name)?;
    found.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok().map(Into::into)
}

/// A part that is missing or damaged has no tags from there on.
fn each_tag(archive: &mut Archive<'_>, part: &str, name: &str, mut visit: impl FnMut(&BytesStart<'_>)) {
    let Ok(part) = archive.by_name(part) else { return };
    let mut reader = Reader::from_reader(BufReader::new(part));
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == name => visit(&tag),
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
        buffer.clear();
    }
}

fn part_of(archive: &mut Archive<'_>, sheet: &str) -> Option<String> {
    let mut relation = None;
    each_tag(archive, "xl/workbook.xml", "sheet", |tag| {
        if attribute(tag, "name").as_deref() == Some(sheet) {
            relation = attribute(tag, "id");
        }
    });
    let mut target = None;
    each_tag(archive, "xl/_rels/workbook.xml.rels", "Relationship", |tag| {
        if attribute(tag, "Id") == relation {
            target = attribute(tag, "Target");
        }
    });
    let target = target?;
    Some(target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from))
}

/// From 0.
pub fn of_sheet(archive: &mut Archive<'_>, sheet: &str) -> Vec<usize> {
    let mut hidden = Vec::new();
    let Some(part) = part_of(archive, sheet) else { return hidden };
    let mut number = 0usize;
    each_tag(archive, &part, "row", |tag| {
        number = attribute(tag, "r").and_then(|given| given.parse().ok()).unwrap_or(number.saturating_add(1));
        if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
            hidden.extend(number.checked_sub(1));
        }
    });
    hidden
}
