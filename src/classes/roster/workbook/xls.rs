//! Excel 97's `.xls`, by the records of [MS-XLS]. `calamine` gives no number formats for it, so ids would lose their zeros.

use std::collections::HashMap;

use super::number;
use super::sheets::{Sheets, damaged, encrypted};
use crate::error::Result;

const FORMULA: u16 = 0x06;
const END: u16 = 0x0a;
const PASSWORD: u16 = 0x2f;
const CONTINUATION: u16 = 0x3c;
const SHEET: u16 = 0x85;
const SHORT_NUMBERS: u16 = 0xbd;
const STYLE: u16 = 0xe0;
const MERGED_CELLS: u16 = 0xe5;
const STRINGS: u16 = 0xfc;
const SHARED_LABEL: u16 = 0xfd;
const NUMBER: u16 = 0x203;
const LABEL: u16 = 0x204;
const FORMULA_TEXT: u16 = 0x207;
const ROW: u16 = 0x208;
const SHORT_NUMBER: u16 = 0x27e;
const FORMAT: u16 = 0x41e;
const BEGINNING: u16 = 0x809;
/// Among a row's flags.
const HAS_NO_HEIGHT: usize = 0x20;

/// A record's bytes, with those of the records that continue it.
struct Record<'a> {
    kind: u16,
    bytes: &'a [u8],
    continuations: std::vec::IntoIter<&'a [u8]>,
}

fn split_record(stream: &[u8]) -> Option<(u16, &[u8], &[u8])> {
    let (&[kind_low, kind_high, low, high], rest) = stream.split_first_chunk()?;
    let (bytes, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
    Some((u16::from_le_bytes([kind_low, kind_high]), bytes, rest))
}

impl<'a> Record<'a> {
    fn take(stream: &mut &'a [u8]) -> Result<Self> {
        let (kind, bytes, mut rest) = split_record(stream).ok_or_else(|| damaged(()))?;
        let mut continuations = Vec::new();
        while let Some((CONTINUATION, more, after)) = split_record(rest) {
            continuations.push(more);
            rest = after;
        }
        *stream = rest;
        Ok(Self { kind, bytes, continuations: continuations.into_iter() })
    }

    fn is_spent(&self) -> bool {
        self.bytes.is_empty() && self.continuations.len() == 0
    }

    fn byte(&mut self) -> Result<u8> {
        loop {
            match self.bytes.split_off_first() {
                Some(&byte) => return Ok(byte),
                None => self.bytes = self.continuations.next().ok_or_else(|| damaged(()))?,
            }
        }
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.byte()?;
        }
        Ok(bytes)
    }

    fn short(&mut self) -> Result<usize> {
        Ok(u16::from_le_bytes(self.array()?).into())
    }

    fn long(&mut self) -> Result<u32> {
        Ok(u32::from_le_bytes(self.array()?))
    }

    fn string(&mut self) -> Result<String> {
        let length = self.short()?;
        self.letters(length)
    }

    /// Each takes one byte or two, and a continuation says which again.
    fn letters(&mut self, length: usize) -> Result<String> {
        let mut flags = self.byte()?;
        let fonts = if flags & 8 == 0 { 0 } else { 4 * self.short()? as u64 };
        let phonetics = if flags & 4 == 0 { 0 } else { self.long()?.into() };
        let mut units = Vec::new();
        for _ in 0..length {
            if self.bytes.is_empty() {
                flags = self.byte()?;
            }
            units.push(if flags & 1 == 0 { self.byte()?.into() } else { u16::from_le_bytes(self.array()?) });
        }
        for _ in 0..fonts + phonetics {
            self.byte()?;
        }
        Ok(String::from_utf16_lossy(&units))
    }

    /// An "RK" number: a whole one or a float's upper bits, either of them perhaps in hundredths.
    fn short_number(&mut self) -> Result<f64> {
        let bits = self.long()?;
        let value = match bits & 2 {
            0 => f64::from_bits(u64::from(bits & !3) << 32),
            _ => f64::from(bits.cast_signed() >> 2),
        };
        Ok(if bits & 1 == 0 { value } else { value / 100.0 })
    }
}

/// What the sheets refer to.
#[derive(Default)]
struct Globals {
    /// Where each visible worksheet begins, and its name.
    sheets: Vec<(usize, String)>,
    strings: Vec<String>,
    formats: HashMap<usize, String>,
    /// Each style's format.
    styles: Vec<usize>,
}

pub fn read(stream: &[u8], sheets: &mut Sheets) -> Result<()> {
    let globals = Globals::read(stream)?;
    let mut read_up_to = 0;
    for (start, name) in &globals.sheets {
        // Sheets that overlap would have the same bytes read again and again.
        let mut rest = stream.get(*start..).filter(|_| *start >= read_up_to).ok_or_else(|| damaged(()))?;
        sheets.begin(name)?;
        globals.read_sheet(&mut rest, sheets)?;
        read_up_to = stream.len() - rest.len();
    }
    Ok(())
}

impl Globals {
    fn read(mut stream: &[u8]) -> Result<Self> {
        let mut globals = Self::default();
        loop {
            let mut record = Record::take(&mut stream)?;
            match record.kind {
                PASSWORD => return Err(encrypted()),
                FORMAT => drop(globals.formats.insert(record.short()?, record.string()?)),
                STYLE => globals.styles.push(record.long()? as usize >> 16),
                SHEET => {
                    let start = record.long()?;
                    let [hiding, kind, length] = record.array()?;
                    let name = record.letters(length.into())?;
                    globals.sheets.extend((hiding & 3 == 0 && kind == 0).then_some((start as usize, name)));
                }
                STRINGS => {
                    let _counts: [u8; 8] = record.array()?;
                    while !record.is_spent() {
                        globals.strings.push(record.string()?);
                    }
                }
                END => break,
                _ => {}
            }
        }
        globals.sheets.sort();
        Ok(globals)
    }

    fn shown(&self, value: f64, style: usize) -> String {
        let format = self.styles.get(style).and_then(|format| self.formats.get(format));
        number::shown(value, format.map_or("", String::as_str))
    }

    fn read_sheet(&self, stream: &mut &[u8], sheets: &mut Sheets) -> Result<()> {
        // A chart begins and ends inside its sheet. A formula's text comes in a later record.
        let mut depth = 0;
        let mut last_cell = (0, 0);
        loop {
            let mut record = Record::take(stream)?;
            match record.kind {
                BEGINNING => depth += 1,
                END if depth <= 1 => return Ok(()),
                END => depth -= 1,
                _ if depth != 1 => {}
                ROW => {
                    let row = record.short()?;
                    let _extent: [u8; 10] = record.array()?;
                    if record.short()? & HAS_NO_HEIGHT != 0 {
                        sheets.hide(row..row + 1)?;
                    }
                }
                MERGED_CELLS => {
                    for _ in 0..record.short()? {
                        let [first_row, last_row, column, _] =
                            [record.short()?, record.short()?, record.short()?, record.short()?];
                        sheets.merge(first_row..last_row + 1, column)?;
                    }
                }
                FORMULA_TEXT => sheets.put(last_cell.0, last_cell.1, &record.string()?)?,
                SHARED_LABEL | LABEL | NUMBER | SHORT_NUMBER | SHORT_NUMBERS | FORMULA => {
                    last_cell = (record.short()?, record.short()?);
                    self.read_cells(record, last_cell, sheets)?;
                }
                _ => {}
            }
        }
    }

    fn read_cells(&self, mut record: Record<'_>, (row, first): (usize, usize), sheets: &mut Sheets) -> Result<()> {
        let count = if record.kind == SHORT_NUMBERS { record.bytes.len() / 6 } else { 1 };
        for column in first..first + count {
            let style = record.short()?;
            let shown = match record.kind {
                SHARED_LABEL => self.strings.get(record.long()? as usize).ok_or_else(|| damaged(()))?.clone(),
                LABEL => record.string()?,
                SHORT_NUMBER | SHORT_NUMBERS => self.shown(record.short_number()?, style),
                // A formula whose result is no number holds a NaN.
                _ => match f64::from_le_bytes(record.array()?) {
                    value if value.is_nan() => continue,
                    value => self.shown(value, style),
                },
            };
            sheets.put(row, column, &shown)?;
        }
        Ok(())
    }
}
