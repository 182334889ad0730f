//! The character encodings that a class list can come in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use oem_cp::code_table::DECODING_TABLE_CP850;

use crate::error::{Result, error};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    /// One that web browsers know.
    Standard(&'static encoding_rs::Encoding),
    /// Code page 850, which Excel's "CSV (MS-DOS)" uses.
    Dos,
}

impl Encoding {
    /// The names that the staff's screen offers.
    pub const USUAL: [&str; 4] = ["mac-roman", "dos", "windows-1252", "utf-8"];

    pub fn parse(name: &str) -> Result<Self> {
        let label = name.trim().to_lowercase();
        match label.replace(['-', '_', ' '], "").as_str() {
            "dos" | "msdos" | "850" | "cp850" | "ibm850" => Ok(Self::Dos),
            "macroman" => Ok(Self::Standard(encoding_rs::MACINTOSH)),
            _ => encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
                .map(Self::Standard)
                .ok_or_else(|| error!(Usage, "encoding-unknown", text = name, names = Self::USUAL.join(", "))),
        }
    }

    /// Without the hint `es`, some short Spanish lists are taken for Polish.
    pub(super) fn guess(bytes: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Self::Standard(detector.guess(Some(b"es"), Utf8Detection::Allow))
    }

    /// A byte-order mark overrules a standard encoding.
    pub(super) fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Standard(encoding) => encoding.decode(bytes).0.into_owned(),
            Self::Dos => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850),
        }
    }
}
