//! Rows of named fields, written as an aligned table, CSV or JSON.

use crate::clock::{Millis, Zone};
use crate::i18n::Lang;
use crate::store::PlayId;
use crate::submissions::Status;
use crate::text;

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Table,
    Csv,
    Json,
    /// CSV for an Excel that writes decimals with a comma.
    Semicolon,
    /// `workbook.rs` writes it.
    Xlsx,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Text(String),
    Number(f64),
    /// A number that people read with a [`Self::Word`] after it.
    Noted(f64, &'static str),
    /// An array in JSON, and elsewhere separated by spaces.
    Numbers(Vec<i64>),
    /// An object, which only JSON is given.
    Fields(Vec<(String, Value)>),
    Bool(bool),
    Time(Millis),
    /// An English word for programs, which people read as the catalogue's `value-…`.
    Word(&'static str),
    /// A word, which a screen's grid shows as one symbol.
    Mark(Status),
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<bool> for Value {
    fn from(yes: bool) -> Self {
        Self::Bool(yes)
    }
}

impl From<PlayId> for Value {
    fn from(play: PlayId) -> Self {
        play.0.into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

macro_rules! numbers_are_values {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers_are_values!(u32, usize, i64, f64);

/// `row![a, b, …]`: anything that can be a [`Value`].
macro_rules! row {
    ($($value:expr),* $(,)?) => {
        vec![$($crate::command::Value::from($value)),*]
    };
}
pub(crate) use row;

fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

/// An apostrophe keeps a spreadsheet from running a cell. One that expects another separator cuts the text there.
fn without_formulas(text: &str) -> String {
    let mut safe = String::new();
    for piece in text.split_inclusive([',', ';', '\t', '\n', '\r']) {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@']) {
            safe.push('\'');
        }
        safe += piece;
    }
    safe
}

impl Value {
    pub fn seconds(length: Millis) -> Self {
        Self::Number(length as f64 / 1000.0)
    }

    /// Moves a second. A person rarely keeps up more than five or six.
    pub fn pace(moves: u32, elapsed: Millis) -> Self {
        Self::Number((f64::from(moves) * 10_000.0 / elapsed.max(1) as f64).round() / 10.0)
    }

    pub fn for_people(&self, lang: Lang, zone: Zone) -> String {
        match self {
            Self::Null | Self::Fields(_) => String::new(),
            Self::Text(words) => words.clone(),
            Self::Number(number) => number.to_string(),
            Self::Noted(number, word) => format!("{number} {}", Self::Word(word).for_people(lang, zone)),
            Self::Numbers(numbers) => spaced(numbers),
            Self::Bool(yes) => if *yes { lang.word("value-yes") } else { "" }.into(),
            Self::Time(instant) => zone.local(*instant),
            Self::Word(word) => lang.find(&format!("value-{word}")).unwrap_or(word).into(),
            Self::Mark(status) => lang.word(status.label()).into(),
        }
    }

    fn to_json(&self, zone: Zone) -> serde_json::Value {
        match self {
            Self::Null => serde_json::Value::Null,
            Self::Text(words) => words.as_str().into(),
            Self::Number(number) if number.fract() == 0.0 => (*number as i64).into(),
            Self::Number(number) => (*number).into(),
            Self::Noted(number, _) => Self::Number(*number).to_json(zone),
            Self::Numbers(numbers) => numbers.as_slice().into(),
            Self::Fields(fields) => fields.iter().map(|(name, value)| (name.clone(), value.to_json(zone))).collect(),
            Self::Bool(yes) => (*yes).into(),
            Self::Time(instant) => zone.rfc3339(*instant).into(),
            Self::Word(word) => (*word).into(),
            Self::Mark(status) => status.id().into(),
        }
    }

    fn to_csv(&self, format: Format, zone: Zone) -> String {
        match self {
            Self::Null | Self::Fields(_) => String::new(),
            Self::Text(words) => without_formulas(words),
            Self::Number(number) if format == Format::Semicolon => number.to_string().replace('.', ","),
            Self::Number(number) => number.to_string(),
            Self::Noted(number, _) => Self::Number(*number).to_csv(format, zone),
            Self::Numbers(numbers) => Self::Text(spaced(numbers)).to_csv(format, zone),
            Self::Bool(yes) => yes.to_string(),
            Self::Time(instant) => zone.rfc3339(*instant),
            Self::Word(word) => (*word).into(),
            Self::Mark(status) => status.id().into(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub fields: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    /// `fields` are separated by spaces.
    pub fn new(fields: &str, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        Self { fields: fields.split(' ').map(Into::into).collect(), rows: rows.into_iter().collect() }
    }

    pub fn without(mut self, field: &str) -> Self {
        if let Some(at) = self.fields.iter().position(|known| known == field) {
            self.fields.remove(at);
            self.rows.iter_mut().for_each(|row| drop(row.remove(at)));
        }
        self
    }

    pub fn headings(&self, lang: Lang) -> Vec<String> {
        self.fields
            .iter()
            .map(|field| lang.find(&format!("field-{}", field.replace('_', "-"))).unwrap_or(field).into())
            .collect()
    }

    /// Whether writing it takes long enough to keep someone waiting.
    pub fn is_long(&self) -> bool {
        self.rows.len() > 300
    }

    pub fn is_grid(&self) -> bool {
        self.rows.first().is_some_and(|row| row.iter().filter(|value| matches!(value, Value::Mark(_))).count() > 1)
    }

    /// Numbers line up on the right.
    pub fn numeric_columns(&self) -> Vec<bool> {
        (0..self.fields.len())
            .map(|at| self.rows.iter().any(|row| matches!(row.get(at), Some(Value::Number(_)))))
            .collect()
    }

    pub fn write(&self, writer: Writer) -> String {
        let mut writer = writer;
        writer.page(self) + writer.finish()
    }
}

/// Writes a table one page at a time. Every page has the same fields.
pub struct Writer {
    format: Format,
    lang: Lang,
    zone: Zone,
    /// Whether CSV starts with a byte-order mark, without which Excel garbles accents.
    for_excel: bool,
    quote_all: bool,
    started: bool,
    has_rows: bool,
    widths: Vec<usize>,
}

impl Writer {
    pub fn new(format: Format, lang: Lang, zone: Zone) -> Self {
        Self {
            format,
            lang,
            zone,
            for_excel: true,
            quote_all: false,
            started: false,
            has_rows: false,
            widths: Vec::new(),
        }
    }

    /// For CSV that a program is more likely to read than a person.
    pub fn without_mark(self) -> Self {
        Self { for_excel: self.format == Format::Semicolon, ..self }
    }

    pub fn quoting_all(self) -> Self {
        Self { quote_all: true, ..self }
    }

    pub fn page(&mut self, table: &Table) -> String {
        let page = match self.format {
            Format::Table => self.aligned(table),
            Format::Csv | Format::Semicolon | Format::Xlsx => self.csv(table),
            Format::Json => self.json(table),
        };
        self.started = true;
        self.has_rows |= !table.rows.is_empty();
        page
    }

    pub fn finish(self) -> &'static str {
        match self.format {
            Format::Json if self.has_rows => "\n]\n",
            Format::Json => "[]\n",
            _ => "",
        }
    }

    fn aligned(&mut self, table: &Table) -> String {
        let headings = (!self.has_rows && !table.rows.is_empty()).then(|| table.headings(self.lang));
        let rows =
            table.rows.iter().map(|row| row.iter().map(|value| value.for_people(self.lang, self.zone)).collect());
        let lines: Vec<Vec<String>> = headings.into_iter().chain(rows).collect();
        self.widths.resize(table.fields.len(), 0);
        for line in &lines {
            self.widths.iter_mut().zip(line).for_each(|(width, cell)| *width = text::width(cell).max(*width));
        }
        let numeric = table.numeric_columns();
        let align = |line: &Vec<String>| {
            let cells = line
                .iter()
                .zip(&self.widths)
                .zip(&numeric)
                .map(|((cell, width), right)| text::pad(cell, *width, *right));
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
        };
        lines.iter().map(align).collect()
    }

    fn csv(&self, table: &Table) -> String {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if self.format == Format::Semicolon { b';' } else { b',' })
            .quote_style(if self.quote_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary })
            .from_writer(Vec::from(if self.for_excel && !self.started { "\u{feff}" } else { "" }));
        let header: Option<Vec<Value>> =
            (!self.started).then(|| table.fields.iter().map(|field| field.as_str().into()).collect());
        for row in header.iter().chain(&table.rows) {
            // Writing rows of one length to memory can't fail.
            let _ = writer.write_record(row.iter().map(|value| value.to_csv(self.format, self.zone)));
        }
        String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }

    fn json(&self, table: &Table) -> String {
        let line = |(index, row): (usize, &Vec<Value>)| {
            let object = table.fields.iter().cloned().zip(row.iter().map(|value| value.to_json(self.zone)));
            let before = if index == 0 && !self.has_rows { "[" } else { "," };
            format!("{before}\n{}", serde_json::Value::Object(object.collect()))
        };
        table.rows.iter().enumerate().map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(table: &Table, format: Format) -> String {
        table.write(Writer::new(format, Lang::Es, Zone::default()))
    }

    #[test]
    fn wide_and_accented_names_line_up() {
        let table = Table::new("player score", [row!["小龍", 5u32], row!["Íñigo", 1024u32]]);
        assert_eq!(write(&table, Format::Table), "Alias  Puntaje\n小龍         5\nÍñigo     1024\n");
    }

    #[test]
    fn text_stays_text_under_either_separator() {
        let table = Table::new("a b", [row!["Ana;=1+1;", "Eva, @x"]]);
        assert_eq!(write(&table, Format::Csv), "\u{feff}a,b\nAna;'=1+1;,\"Eva,' @x\"\n");
        assert_eq!(write(&table, Format::Semicolon), "\u{feff}a;b\n\"Ana;'=1+1;\";Eva,' @x\n");
    }

    #[test]
    fn no_cell_runs_as_a_formula() {
        let table = Table::new("a b c d e", [row!["=1+1", "+1", "-1", "@x", 8.5]]);
        assert_eq!(write(&table, Format::Csv), "\u{feff}a,b,c,d,e\n'=1+1,'+1,'-1,'@x,8.5\n");
        assert_eq!(write(&table, Format::Semicolon), "\u{feff}a;b;c;d;e\n'=1+1;'+1;'-1;'@x;8,5\n");
    }
}
